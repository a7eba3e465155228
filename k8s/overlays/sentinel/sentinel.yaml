apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: sentinel
spec:
  serviceName: sentinel
  replicas: 3
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: {app: sentinel}
  template:
    metadata:
      labels: {app: sentinel}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: sentinel}
      containers:
        - name: sentinel
          image: redis:8.2
          # It keeps nothing: it learns the primary from the others, and its id follows from its name,
          # so that a restart adds no voter.
          command:
            - bash
            - -c
            - |
              for peer in sentinel-{0..2}.sentinel; do
                primary=$(timeout 2 redis-cli -h $peer -p 26379 sentinel get-master-addr-by-name deskgym | head -1)
                [[ $primary == redis-?.redis ]] && break || primary=redis-0.redis
              done
              cat > sentinel.conf <<END
              requirepass $REDISCLI_AUTH
              sentinel myid $(echo "$HOSTNAME" | sha1sum | head -c 40)
              sentinel resolve-hostnames yes
              sentinel announce-hostnames yes
              sentinel announce-ip $HOSTNAME.sentinel
              sentinel monitor deskgym $primary 6379 2
              sentinel auth-pass deskgym $REDISCLI_AUTH
              sentinel down-after-milliseconds deskgym 5000
              sentinel failover-timeout deskgym 10000
              END
              exec redis-server sentinel.conf --sentinel "$@"
            - sentinel
          args: [--port, "26379"]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: deskgym, key: redis-password}
          workingDir: /data
          volumeMounts:
            - {name: data, mountPath: /data}
          ports:
            - {name: sentinel, containerPort: 26379}
          readinessProbe:
            exec:
              command: [redis-cli, -e, -p, "26379", ping]
            periodSeconds: 2
            timeoutSeconds: 5
          resources:
            requests: {cpu: 50m, memory: 32Mi}
            limits: {memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - {name: data, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: sentinel
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app: sentinel}
  ports:
    - {name: sentinel, port: 26379, targetPort: sentinel}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sentinel
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: sentinel}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: redis
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: redis}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: sentinel
spec:
  podSelector:
    matchExpressions:
      - {key: app, operator: In, values: [redis, sentinel]}
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app, operator: In, values: [gateway, worker, redis, sentinel]}
      ports:
        - port: 6379
        - port: 26379
