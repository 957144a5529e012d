# Per-call balancing. Leave this out where a mesh or a gateway does it over sixfold-replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sixfold-proxy
spec:
  replicas: 2
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: sixfold
      app.kubernetes.io/component: proxy
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: haproxy
          image: haproxy:2.6
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: SIXFOLD_PROXY_LISTEN
              value: ":50051"
            # In full, because HAProxy uses no search domains.
            - name: SIXFOLD_REPLICAS
              value: sixfold-replicas.$(NAMESPACE).svc.cluster.local:50051
          ports:
            - name: grpc
              containerPort: 50051
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              memory: 512Mi
          # Passes once the proxy has found a replica.
          readinessProbe:
            httpGet:
              path: /healthz
              port: grpc
            periodSeconds: 2
          livenessProbe:
            tcpSocket:
              port: grpc
          lifecycle:
            # Go on accepting until the Service has dropped this pod.
            preStop:
              exec:
                command: [sleep, "5"]
          volumeMounts:
            - name: config
              mountPath: /usr/local/etc/haproxy
              readOnly: true
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: config
          configMap:
            name: sixfold-proxy
---
# What callers use.
apiVersion: v1
kind: Service
metadata:
  name: sixfold
spec:
  selector:
    app.kubernetes.io/name: sixfold
    app.kubernetes.io/component: proxy
  ports:
    - name: grpc
      port: 50051
      appProtocol: kubernetes.io/h2c
