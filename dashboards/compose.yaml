# The proxy, Prometheus and Grafana, reachable from this machine only. See docs/reference/metrics.md.
name: rolewatch

services:
  proxy:
    build: ..
    restart: unless-stopped
    stop_grace_period: 90s # Replies under way get a minute to end, and are then checked.
    ports: ["127.0.0.1:8787:8787"]
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes: ["proxy:/data"]
    environment:
      ROLEWATCH_UPSTREAM: ${ROLEWATCH_UPSTREAM:?set it to the base URL that the app used before}
      ROLEWATCH_ADMIN_TOKEN: ${ROLEWATCH_ADMIN_TOKEN:?set it to a password for the pages}
      ROLEWATCH_UPSTREAM_API_KEY:
      ROLEWATCH_CLIENT_TOKEN:
      ROLEWATCH_PACK:
      ROLEWATCH_ROLE:
      ROLEWATCH_GUARD:
      ROLEWATCH_JUDGE_URL:
      ROLEWATCH_JUDGE_MODEL:
      ROLEWATCH_JUDGE_API_KEY:
      ROLEWATCH_SAMPLE_RATE:

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    command:
      - --config.file=/etc/rolewatch/prometheus.yaml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus:/etc/rolewatch:ro", "prometheus:/prometheus"]

  grafana:
    image: grafana/grafana:12.3.1
    restart: unless-stopped
    depends_on: [prometheus]
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
    environment:
      # Anybody on this machine may look, and there is no account with a default password.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/rolewatch-fidelity.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"

volumes:
  proxy:
  prometheus:
