# Push the image, name it below, then:
#   kubectl apply -f deploy/kubernetes/namespace.yaml
#   password=$(openssl rand -hex 24)
#   kubectl -n sixfold create secret generic sixfold-queue --from-literal=password=$password \
#     --from-literal=url=nats://sixfold:$password@sixfold-queue:4222
#   kubectl apply -k deploy/kubernetes/queue
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sixfold
resources:
  - broker.yaml
  - workers.yaml
configMapGenerator:
  - name: sixfold-broker
    files: [nats.conf]
images:
  - name: sixfold
    newName: sixfold
    newTag: 0.1.0
