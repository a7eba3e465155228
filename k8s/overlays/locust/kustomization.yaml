# Distributed Locust, to apply beside the base or any other overlay. It needs a Secret named locust, with `token`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: deskgym
resources:
  - locust.yaml
