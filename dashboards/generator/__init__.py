"""Writes the files that follow from the metrics: run `python -m dashboards.generator`."""
