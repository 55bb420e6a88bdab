extends: [recommended-strict]
rules:
  # The project has chosen no licence.
  info-license: off
  info-license-strict: off
  # Nothing that a client sends can make the health checks or the spec's own route fail.
  operation-4xx-response: off
