# promtool test rules deploy/prometheus/alerts.test.yaml
rule_files: [alerts.yaml]

tests:
  - name: a busy but healthy fleet is quiet, even with a replica down
    interval: 1m
    input_series:
      - { series: 'sixfold_open_requests{job="kubernetes-pods",instance="a"}', values: 0x30 }
      - { series: 'sixfold_open_requests{job="kubernetes-pods",instance="b"}', values: 2x9 stale }
      - { series: 'sixfold_requests_total{method="Analyze",code="ok"}', values: 0+100x30 }
      - { series: 'sixfold_requests_total{method="Analyze",code="resource_exhausted"}', values: 0+1x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="interactive",le="0.256"}', values: 0+99x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="interactive",le="+Inf"}', values: 0+100x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="batch",le="4.096"}', values: 0x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="batch",le="+Inf"}', values: 0+900x30 }
      - { series: sixfold_panics_total, values: 3x30 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 25m, exp_samples: [] }

  - name: every alert fires
    interval: 1m
    input_series:
      - { series: 'sixfold_open_requests{job="kubernetes-pods",instance="a"}', values: 2x20 stale }
      - { series: 'sixfold_workers{job="kubernetes-pods",instance="a-worker"}', values: 2x30 }
      - { series: 'sixfold_requests_total{method="Check",code="ok"}', values: 0+1000x30 }
      - { series: 'sixfold_requests_total{method="Analyze",code="ok"}', values: 0+100x30 }
      - { series: 'sixfold_requests_total{method="Analyze",code="resource_exhausted"}', values: 0+10x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="interactive",le="1.024"}', values: 0+50x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="interactive",le="4.096"}', values: 0+100x30 }
      - { series: 'sixfold_queue_wait_seconds_bucket{priority="interactive",le="+Inf"}', values: 0+100x30 }
      - { series: sixfold_panics_total, values: 0x20 1x10 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples:
          - { labels: '{alertname="SixfoldDown"}', value: 1 }
          - { labels: '{alertname="SixfoldRefusingCalls"}', value: 1 }
          - { labels: '{alertname="SixfoldSlowQueue"}', value: 1 }
          - { labels: '{alertname="SixfoldSearchPanicked"}', value: 1 }
