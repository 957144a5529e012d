# These go by the names of metrics alone, so the job that scrapes the replicas may have any name.
groups:
  - name: sixfold
    rules:
      - alert: SixfoldDown
        # Every replica has this metric and no worker has. A scrape that fails ends its series.
        expr: absent(sixfold_open_requests)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica answers.

      - alert: SixfoldRefusingCalls
        expr: |
          sum(rate(sixfold_requests_total{code="resource_exhausted"}[5m]))
            / sum(rate(sixfold_requests_total{method!~"Check|Watch"}[5m])) > 0.05
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Over 5% of calls meet a cap. The log names it; if it is max-queue, add replicas.

      - alert: SixfoldSlowQueue
        expr: |
          histogram_quantile(0.95,
            sum by (le) (rate(sixfold_queue_wait_seconds_bucket{priority="interactive"}[5m]))) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: One interactive call in twenty waits over a second for a worker. Add replicas.

      - alert: SixfoldSearchPanicked
        expr: increase(sixfold_panics_total[15m]) > 0
        labels:
          severity: warning
        annotations:
          summary: A search failed through a bug. The log has its place in the code.
