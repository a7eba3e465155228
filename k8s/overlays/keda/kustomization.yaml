# Workers follow the length of the queue as well as their CPU. KEDA must be installed, in the namespace keda.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: deskgym
resources:
  - ../../base
  - scaling.yaml
patches:
  - patch: |
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: worker}
