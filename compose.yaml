# This lets `docker compose up` work from the top folder.
name: number-baseball
include: [deploy/compose.yaml]
