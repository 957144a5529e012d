apiVersion: apps/v1
kind: Deployment
metadata:
  name: sixfold-replica
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: replica
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "50051"
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set variables that begin with SIXFOLD_, as options do.
      enableServiceLinks: false
      # The shutdown's delay and grace, and two seconds for the last replies.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: sixfold
          image: sixfold
          args: [serve]
          env:
            - name: SIXFOLD_SHUTDOWN_DELAY
              value: 5s
            - name: SIXFOLD_SHUTDOWN_GRACE
              value: 15s
            # Where queue/ has been set up, the replicas take jobs too.
            - name: SIXFOLD_QUEUE
              valueFrom:
                secretKeyRef: { name: sixfold-queue, key: url, optional: true }
          ports:
            - name: grpc
              containerPort: 50051
          # One worker for each CPU of the limit. docs/deployment.md works out the memory.
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
            limits:
              cpu: "2"
              memory: 2Gi
          readinessProbe:
            grpc:
              port: 50051
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            grpc:
              port: 50051
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
# Headless: its name resolves to every ready replica. A cluster IP would balance connections, and
# a gRPC client keeps all of its calls on one.
apiVersion: v1
kind: Service
metadata:
  name: sixfold-replicas
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: sixfold
    app.kubernetes.io/component: replica
  ports:
    - name: grpc
      port: 50051
      appProtocol: kubernetes.io/h2c
