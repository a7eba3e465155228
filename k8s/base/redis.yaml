# One server and no disruption budget, which could only block a node's drain. Clients wait while it moves.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  replicas: 1
  selector:
    matchLabels: {app: redis}
  template:
    metadata:
      labels: {app: redis}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:8.2
          command: [redis-server]
          args:
            - --requirepass
            - $(REDISCLI_AUTH)
            - --protected-mode  # So that an empty password shuts everyone out, and does not let them in.
            - "yes"
            - --appendonly
            - "yes"
            - --save
            - ""
            - --maxmemory  # Half the container's limit: rewriting the log forks the process.
            - 2gb
            - --maxmemory-policy
            - noeviction
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: deskgym, key: redis-password}
          workingDir: /data
          volumeMounts:
            - {name: data, mountPath: /data}
          ports:
            - {name: redis, containerPort: 6379}
          livenessProbe:  # Not a PING, which fails for as long as the log takes to load.
            tcpSocket: {port: redis}
            failureThreshold: 6
          readinessProbe:
            exec:
              command: [redis-cli, -e, ping]
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  clusterIP: None
  selector: {app: redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
