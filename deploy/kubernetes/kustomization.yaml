# Push the image, name it below, then: kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sixfold
resources:
  - namespace.yaml
  - replicas.yaml
  - scaling.yaml
  - proxy.yaml
  - ../proxy
images:
  - name: sixfold
    newName: sixfold
    newTag: 0.1.0
