apiVersion: v1
kind: Namespace
metadata:
  name: deskgym
  labels:
    pod-security.kubernetes.io/enforce: restricted
    deskgym/client: "true"
