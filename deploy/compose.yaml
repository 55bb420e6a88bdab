# Two replicas behind Traefik, on a Valkey that keeps every acknowledged guess.
# `docker compose up --build --wait` serves on port 8080; docs/redis.md shows a rolling deploy.
name: number-baseball

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  environment:
    BASEBALL_STORE: redis://valkey:6379
    # Traefik drops a client's own X-Forwarded-For and X-Forwarded-Prefix, and adds the address that it saw.
    BASEBALL_PROXY_HOPS: "1"
    # Above Traefik's 90 s, so that the proxy is the one to close an idle connection.
    BASEBALL_IDLE_TIMEOUT: 120s
    BASEBALL_LOG_FORMAT: json
  depends_on:
    valkey: { condition: service_healthy }

services:
  # Their health check is the image's own.
  replica-1: *replica
  replica-2: *replica

  proxy:
    image: traefik:v3.7
    restart: unless-stopped
    command:
      - --entrypoints.web.address=:8080
      - --entrypoints.traefik.address=127.0.0.1:8081
      - --providers.file.filename=/etc/traefik/routes.yaml
      - --ping
      - --global.checknewversion=false
    configs:
      - { source: routes, target: /etc/traefik/routes.yaml }
    ports: ["8080:8080"]
    healthcheck:
      test: [CMD, traefik, healthcheck, --ping, "--entrypoints.traefik.address=127.0.0.1:8081"]
      interval: 5s
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }

  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory, 512mb, --maxmemory-policy, noeviction]
    volumes: ["games:/data"]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s

configs:
  routes:
    file: traefik-routes.yaml

volumes:
  games:
