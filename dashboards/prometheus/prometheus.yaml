global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - counting.yaml
  - alerts.yaml

scrape_configs:
  - job_name: rolewatch
    static_configs:
      - targets: ["proxy:8787"]
