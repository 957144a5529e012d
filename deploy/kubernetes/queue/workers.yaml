apiVersion: apps/v1
kind: Deployment
metadata:
  name: sixfold-worker
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set variables that begin with SIXFOLD_, as options do.
      enableServiceLinks: false
      # The shutdown's grace, and time to hand back the chunks that are left.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: sixfold
          image: sixfold
          args: [worker]
          env:
            - name: SIXFOLD_QUEUE
              valueFrom:
                secretKeyRef: { name: sixfold-queue, key: url }
            - { name: SIXFOLD_LISTEN, value: "0.0.0.0:9090" }
          ports:
            - { name: status, containerPort: 9090 }
          # One search for each CPU of the limit.
          resources:
            requests: { cpu: "2", memory: 512Mi }
            limits: { cpu: "2", memory: 1Gi }
          readinessProbe:
            httpGet: { path: /healthz, port: status }
          # A restart does not bring a broker back, so liveness does not ask about it.
          livenessProbe:
            tcpSocket: { port: status }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
# Every worker reports the depth of the whole queue, so the metrics adapter must take the maximum,
# not the sum. This is the rule for prometheus-adapter:
#
#   externalRules:
#     - seriesQuery: sixfold_batch_queued_chunks
#       resources: { overrides: { namespace: { resource: namespace } } }
#       metricsQuery: max(<<.Series>>{<<.LabelMatchers>>})
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: sixfold-worker
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: sixfold-worker
  # One has to stay, to report the depth.
  minReplicas: 1
  maxReplicas: 100
  metrics:
    - type: External
      external:
        metric:
          name: sixfold_batch_queued_chunks
        # A chunk is about a second on one core, so this is a minute's work for a pod.
        target:
          type: AverageValue
          averageValue: "120"
