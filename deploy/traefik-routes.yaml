# The routes of the proxy in compose.yaml.
http:
  routers:
    game:
      entryPoints: [web]
      rule: PathPrefix(`/`)
      middlewares: [retry]
      service: game
  middlewares:
    # Only a request that reached no replica is sent again. A stopped replica may get each retry
    # too until the next health check, so together the pauses last longer than its interval.
    retry:
      retry: { attempts: 10, initialInterval: 100ms }
  services:
    game:
      loadBalancer:
        servers:
          - url: http://replica-1:8080
          - url: http://replica-2:8080
        # Not /readyz: while Valkey is down, a replica's own 503 tells a client more.
        healthCheck: { path: /healthz, interval: 1s, timeout: 900ms }
