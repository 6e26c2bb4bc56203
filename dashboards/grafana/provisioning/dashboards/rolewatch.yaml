apiVersion: 1
providers:
  - name: Rolewatch
    type: file
    options:
      path: /etc/grafana/dashboards
