apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: sixfold-broker
spec:
  replicas: 3
  serviceName: sixfold-broker
  # None is ready until two have met.
  podManagementPolicy: Parallel
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: broker
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: nats
          image: nats:2.10
          args: [--config, /etc/nats/nats.conf]
          env:
            - name: BROKER_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: PASSWORD
              valueFrom:
                secretKeyRef: { name: sixfold-queue, key: password }
            - name: BROKER_PASSWORD
              value: '"$(PASSWORD)"'
            - name: BROKER_ROUTES
              value: >-
                ["nats://sixfold:$(PASSWORD)@sixfold-broker-0.sixfold-broker:6222",
                "nats://sixfold:$(PASSWORD)@sixfold-broker-1.sixfold-broker:6222",
                "nats://sixfold:$(PASSWORD)@sixfold-broker-2.sixfold-broker:6222"]
          ports:
            - { name: client, containerPort: 4222 }
            - { name: cluster, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 2Gi }
          # Passes once the streams have caught up, so a rollout never takes a second node early.
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            periodSeconds: 30
          volumeMounts:
            - { name: config, mountPath: /etc/nats, readOnly: true }
            - { name: data, mountPath: /data }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: config
          configMap:
            name: sixfold-broker
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 20Gi
---
# The names by which the brokers find each other.
apiVersion: v1
kind: Service
metadata:
  name: sixfold-broker
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: sixfold
    app.kubernetes.io/component: broker
  ports:
    - { name: cluster, port: 6222 }
---
# What workers, submitters and replicas use.
apiVersion: v1
kind: Service
metadata:
  name: sixfold-queue
spec:
  selector:
    app.kubernetes.io/name: sixfold
    app.kubernetes.io/component: broker
  ports:
    - { name: client, port: 4222 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sixfold-broker
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: broker
---
# The password travels in the clear and monitoring asks for none, so only Sixfold's pods get in.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: sixfold-broker
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: broker
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: sixfold
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: [broker, worker, submitter, replica] }
