"""The metrics of variants. A version is no label, since every edit would add series."""

from proxy.metrics.batch import Metric
from proxy.metrics.live import WHO

WORSE = Metric(
    "rolewatch_variant_worse",
    "gauge",
    "1 while a variant is in use that breaks character more often than the one before, by a sequential test.",
    WHO,
)
WORSE_BY = Metric(
    "rolewatch_variant_worse_by_ratio",
    "gauge",
    "That variant's share of replies with a major violation, less the share of the one before. Else 0.",
    WHO,
)
