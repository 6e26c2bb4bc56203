"""What judging adds to the metrics."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from monitors.exchange import Usage
from proxy.metrics import judge as metrics
from proxy.metrics.batch import MetricBatch
from proxy.store.judge_calls import JudgeCall


@dataclass(frozen=True, slots=True)
class Sampled:
    """A reply's place in the sample."""

    role_id: str
    model: str
    suspect: bool
    weight: float


def count_sample(
    metric_batch: MetricBatch,
    reply: Sampled,
    rules: Mapping[str, str],
    judged: Collection[str] = (),
    violated: Collection[str] = (),
) -> None:
    """Count a reply whose judging is over. It wanted a verdict on `rules`, by id and version, and got `judged`."""
    for rule, version in rules.items():
        amounts = {metrics.WANTED_WEIGHT: reply.weight}
        if rule in judged:
            amounts |= {metrics.VERDICTS: 1, metrics.WEIGHT: reply.weight, metrics.SQUARED_WEIGHT: reply.weight**2}
            amounts[metrics.VIOLATING_WEIGHT] = reply.weight if rule in violated else 0
        labels = (reply.role_id, reply.model, rule, metrics.stratum(reply.suspect))
        for metric, amount in amounts.items():
            metric_batch.count(metric, *labels, amount=amount, version=version)


def count_call(metric_batch: MetricBatch, call: JudgeCall, usage: Usage | None) -> None:
    metric_batch.count(metrics.CALLS, call.judge, call.outcome)
    metric_batch.count(metrics.TOKENS, call.judge, "input", amount=call.input_tokens or 0)
    metric_batch.count(metrics.TOKENS, call.judge, "output", amount=call.output_tokens or 0)
    if usage:
        parts = {"cached": usage.cached_tokens, "cache_write": usage.cache_write_tokens}
        for kind, tokens in (parts | {"reasoning": usage.reasoning_tokens}).items():
            metric_batch.count(metrics.TOKEN_DETAILS, call.judge, kind, amount=tokens)
    metric_batch.count(metrics.COST, call.judge, amount=call.cost or 0)
    if call.answer:
        metric_batch.observe(metrics.LATENCY, call.judge, value=call.seconds)
    if call.opinion:
        for vote in call.opinion.votes.values():
            metric_batch.count(metrics.VOTES, call.judge, vote.verdict)
        metric_batch.count(metrics.VOTES, call.judge, "unfounded", amount=len(call.opinion.unfounded))
