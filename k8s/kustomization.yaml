# `kubectl apply -k k8s`. First set the image and the password here, and the host in ingress.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: weevil

resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - scaling.yaml
  - redis.yaml
  - network-policy.yaml

images:
  - name: weevil
    newName: weevil
    newTag: 1.1.0

# A generated name carries a hash of the contents, so a change here rolls the pods.
configMapGenerator:
  - name: settings
    literals:
      - REDIS_URL=redis://redis:6379
      # Keep serving while the ingress controller learns that the pod is going.
      - WEEVIL_STOP_DELAY=5
      # Narrow this to the network of your ingress controller's pods.
      - WEEVIL_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

secretGenerator:
  - name: redis
    literals:
      - password=change-me
