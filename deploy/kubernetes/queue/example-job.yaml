# Evaluates /data/book.txt into /data/book.jsonl, on a volume named sixfold-data that you provide.
# Name your image below, then: kubectl apply -f deploy/kubernetes/queue/example-job.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: sixfold-example
  namespace: sixfold
spec:
  # A new pod resumes where the last one stopped. So delete this Job before cancelling its batch.
  backoffLimit: 10
  podFailurePolicy:
    rules:
      # Bad usage, or finished with some items refused: another try would end the same way.
      - action: FailJob
        onExitCodes:
          operator: In
          values: [2, 3]
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sixfold
        app.kubernetes.io/component: submitter
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: sixfold
          # The same version as the workers.
          image: sixfold:0.1.0
          args: [batch, /data/book.txt, -o, /data/book.jsonl, --nodes, 20k, --queue, "$(QUEUE)"]
          env:
            - name: QUEUE
              valueFrom:
                secretKeyRef: { name: sixfold-queue, key: url }
          resources:
            requests: { cpu: 250m, memory: 128Mi }
            limits: { memory: 512Mi }
          volumeMounts:
            - { name: data, mountPath: /data }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: sixfold-data
