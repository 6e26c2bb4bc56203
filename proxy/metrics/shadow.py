"""The metrics of shadowing. No other metric counts a candidate's replies."""

from proxy.metrics.batch import Metric
from proxy.metrics.judge import LATENCY as JUDGE_LATENCY

_WHO = ("role", "candidate")

CALLS = Metric(
    "rolewatch_shadow_calls_total", "counter", "Calls to the candidate, by how they ended.", (*_WHO, "outcome")
)
SKIPPED = Metric(
    "rolewatch_shadow_skipped_total", "counter", "Requests that were drawn but not sent to it.", (*_WHO, "reason")
)
LATENCY = Metric(
    "rolewatch_shadow_call_seconds", "histogram", "Time that it took to answer in full.", _WHO, JUDGE_LATENCY.buckets
)
TOKENS = Metric("rolewatch_shadow_tokens_total", "counter", "Tokens that it reported.", (*_WHO, "direction"))
COST = Metric("rolewatch_shadow_cost_total", "counter", "What those tokens cost, if it has a price.", _WHO)
