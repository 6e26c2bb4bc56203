"""The OpenTelemetry exporter's metric."""

from proxy.metrics.batch import Metric

EVENTS = Metric(
    "rolewatch_otel_events_total",
    "counter",
    "OpenTelemetry events that were sent, that the collector failed to take, or that were dropped from a full queue.",
    ("outcome",),
)
