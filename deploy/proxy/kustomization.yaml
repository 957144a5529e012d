# The same configuration serves Compose and Kubernetes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: sixfold-proxy
    files: [haproxy.cfg]
