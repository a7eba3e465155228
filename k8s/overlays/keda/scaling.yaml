apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
  annotations:
    # Applying an overlay deletes nothing, so the base's autoscaler may exist. KEDA refuses to share a
    # workload with one, unless it is told to take it over, by this and its name below.
    scaledobject.keda.sh/transfer-hpa-ownership: "true"
spec:
  scaleTargetRef: {name: worker}
  advanced:
    horizontalPodAutoscalerConfig: {name: worker}
  minReplicaCount: 2
  maxReplicaCount: 32
  triggers:
    # Workers that keep up have their jobs in queues of their own, so CPU use holds their number steady.
    - type: cpu
      metricType: Utilization
      metadata: {value: "70"}
    # Once they fall behind, jobs pile up in the shared stream, and its length says by how much.
    # The slow stream is left out: its jobs wait for a model, which more workers would not speed up.
    - type: redis-streams
      metadata:
        address: redis.deskgym.svc:6379
        stream: "deskgym:{0}:queue:fast"
        streamLength: "4"
      authenticationRef: {name: redis}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: redis
spec:
  secretTargetRef:
    - {parameter: password, name: deskgym, key: redis-password}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: keda
spec:
  podSelector:
    matchLabels: {app: redis}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: keda}
      ports:
        - port: 6379
