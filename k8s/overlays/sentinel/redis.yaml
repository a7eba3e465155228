apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  replicas: 3
  minReadySeconds: 20  # For a failover to end, and a replica to catch up, before a rollout goes on.
  template:
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: redis}
      containers:
        - name: redis
          # The base's arguments follow. Sentinel can leave two primaries for some seconds, but of three
          # servers only one can have a replica, so min-replicas-to-write lets only that one commit.
          # A primary that is cut off stops after min-replicas-max-lag, before Sentinel replaces it.
          command:
            - bash
            - -c
            - |
              for peer in sentinel-{0..2}.sentinel; do
                primary=$(timeout 2 redis-cli -h $peer -p 26379 sentinel get-master-addr-by-name deskgym | head -1)
                [[ $primary == redis-?.redis ]] && break || primary=redis-0.redis
              done
              [[ $primary == "$HOSTNAME.redis" ]] || set -- "$@" --replicaof "$primary" 6379
              exec redis-server "$@" --masterauth "$REDISCLI_AUTH" --replica-announce-ip "$HOSTNAME.redis" \
                --min-replicas-to-write 1 --min-replicas-max-lag 3
            - redis
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  publishNotReadyAddresses: true  # Sentinel must be able to name a server that is down.
