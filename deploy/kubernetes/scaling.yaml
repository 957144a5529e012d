apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: sixfold-replica
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: sixfold-replica
  minReplicas: 2
  # The proxy has places for 64, and a rollout needs spare ones.
  maxReplicas: 32
  metrics:
    # A busy worker is a busy CPU.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sixfold-replica
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: replica
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sixfold-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: proxy
