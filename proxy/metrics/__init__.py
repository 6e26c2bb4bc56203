"""What we count, and its way to Prometheus."""
