"""Grafana dashboards and Prometheus rules. Not part of the installed package."""
