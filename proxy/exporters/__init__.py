"""Passes results on after they are stored: to Prometheus, a webhook and the log."""
