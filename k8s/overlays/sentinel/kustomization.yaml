# Three Redis servers, of which three Sentinels choose the primary.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: deskgym
resources:
  - ../../base
  - sentinel.yaml
patches:
  - path: redis.yaml
  - target: {kind: Deployment, name: gateway|worker}
    patch: |
      - {op: test, path: /spec/template/spec/containers/0/env/1/name, value: DESKGYM_REDIS}
      - op: replace
        path: /spec/template/spec/containers/0/env/1/value
        value: "redis+sentinel://:$(REDIS_PASSWORD)@\
          sentinel-0.sentinel:26379,sentinel-1.sentinel:26379,sentinel-2.sentinel:26379\
          /deskgym?sentinel_password=$(REDIS_PASSWORD)"
