"""The guard's metrics. Discarded replies count as replies too, so the others still show how the model behaves."""

from proxy.metrics.batch import Metric
from proxy.metrics.live import WHO

INTERVENTIONS = Metric(
    "rolewatch_guard_interventions_total",
    "counter",
    "Requests that the guard acted on, by what the mechanical checks found in the reply that the app got.",
    (*WHO, "mode", "outcome"),
)
DISCARDED = Metric("rolewatch_guard_discarded_total", "counter", "Replies that were paid for and held back.", WHO)
FAILURES = Metric(
    "rolewatch_guard_failures_total", "counter", "Times that the guard failed or ran out of time, and stood aside."
)
