# A gateway, two workers and Redis on one machine. docs/deployment.md has the steps.
name: deskgym

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-deskgym: &deskgym
  <<: *confined
  build: .
  stop_grace_period: 30s
  depends_on:
    redis: {condition: service_healthy}

x-redis-url: &redis-url redis://:${REDIS_PASSWORD:?try openssl rand -hex 16}@redis:6379/0

services:
  gateway:
    <<: *deskgym
    command: [gateway]
    environment:
      DESKGYM_REDIS: *redis-url
      DESKGYM_TOKENS: ${DESKGYM_TOKENS:?try openssl rand -hex 16}
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/ready')"]
      interval: 5s

  worker:
    <<: *deskgym
    command: [worker, --metrics-host=0.0.0.0, --metrics-port=9100]
    environment:
      DESKGYM_REDIS: *redis-url
    deploy: {replicas: 2}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/metrics')"]
      interval: 5s

  redis:
    <<: *confined
    image: redis:8.2
    user: "999:999"
    entrypoint: [redis-server]
    command:
      - --requirepass
      - ${REDIS_PASSWORD}
      - --appendonly
      - "yes"
      - --save
      - ""
      - --maxmemory
      - 2gb
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    working_dir: /data
    volumes: ["episodes:/data"]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 60s

volumes:
  episodes:
