# Nothing comes in but what is listed. Going out is free: models and an external Redis can be anywhere.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clients
spec:
  podSelector:
    matchExpressions:
      - {key: app, operator: In, values: [gateway, worker]}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {deskgym/client: "true"}
      ports:
        - port: 8000
        - port: 9100
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: {app: redis}
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app, operator: In, values: [gateway, worker]}
      ports:
        - port: 6379
