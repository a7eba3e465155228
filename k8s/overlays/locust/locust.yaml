apiVersion: apps/v1
kind: Deployment
metadata:
  name: locust-master
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: locust-master}
  template:
    metadata:
      labels: {app: locust-master}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: locust-master
          image: deskgym-locust:local
          # The web page has no login, so only `kubectl port-forward` reaches it.
          args: [--master, --web-host=127.0.0.1, --host=http://deskgym:8000]
          ports:
            - {name: workers, containerPort: 5557}
          readinessProbe:
            tcpSocket: {port: workers}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: locust-master
spec:
  selector: {app: locust-master}
  ports:
    - {name: workers, port: 5557, targetPort: workers}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: locust-worker
spec:
  replicas: 4
  selector:
    matchLabels: {app: locust-worker}
  template:
    metadata:
      labels: {app: locust-worker}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: locust-worker
          image: deskgym-locust:local
          args: [--worker, --master-host=locust-master]
          env:
            - name: DESKGYM_TOKEN
              valueFrom:
                secretKeyRef: {name: locust, key: token}
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: locust-master
spec:
  podSelector:
    matchLabels: {app: locust-master}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: locust-worker}
      ports:
        - port: 5557
