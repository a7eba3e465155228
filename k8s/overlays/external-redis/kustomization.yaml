# Your own Redis, Sentinel or Cluster. The Secret has `redis-url` in place of `redis-password`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: deskgym
resources:
  - ../../base
patches:
  - target: {kind: Deployment, name: gateway|worker}
    patch: |
      - {op: test, path: /spec/template/spec/containers/0/env/1/name, value: DESKGYM_REDIS}
      - op: replace
        path: /spec/template/spec/containers/0/env/1
        value:
          name: DESKGYM_REDIS
          valueFrom:
            secretKeyRef: {name: deskgym, key: redis-url}
      - {op: test, path: /spec/template/spec/containers/0/env/0/name, value: REDIS_PASSWORD}
      - {op: remove, path: /spec/template/spec/containers/0/env/0}
  - target: {name: redis}  # Its StatefulSet, Service and NetworkPolicy.
    patch: |
      $patch: delete
      kind: any
      metadata: {name: redis}
