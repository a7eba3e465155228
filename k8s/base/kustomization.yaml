# It needs a Secret named deskgym, with the keys `tokens` and `redis-password`. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: deskgym
resources:
  - namespace.yaml
  - gateway.yaml
  - worker.yaml
  - redis.yaml
  - network-policy.yaml
