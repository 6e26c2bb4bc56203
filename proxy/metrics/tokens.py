"""The tokens that live traffic uses."""

from monitors.exchange import Usage
from proxy.metrics.batch import Metric, MetricBatch
from proxy.metrics.live import WHO

TOKENS = Metric(
    "rolewatch_tokens_total", "counter", "Tokens that the upstream reported for character replies.", (*WHO, "direction")
)
CACHED = Metric("rolewatch_cached_input_total", "counter", "Those input tokens that a prompt cache supplied.", WHO)
CALLS = Metric(
    "rolewatch_usage_calls_total",
    "counter",
    "Calls for a character reply, by whether their use of tokens is `reported` or `unknown`.",
    (*WHO, "usage"),
)


def count_usage(batch: MetricBatch, role_id: str, model: str, usage: Usage | None) -> None:
    batch.count(CALLS, role_id, model, "reported" if usage else "unknown")
    if usage:
        batch.count(TOKENS, role_id, model, "input", amount=usage.input_tokens)
        batch.count(TOKENS, role_id, model, "output", amount=usage.output_tokens)
        batch.count(CACHED, role_id, model, amount=usage.cached_tokens)
