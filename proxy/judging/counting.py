"""What judging adds to the metrics."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from proxy.metrics import judge as metrics
from proxy.metrics.tally import Tally
from proxy.store.judge_calls import JudgeCall


@dataclass(frozen=True, slots=True)
class Sampled:
    """A reply's place in the sample."""

    role_id: str
    model: str
    suspect: bool
    weight: float


def count_sample(
    tally: Tally, reply: Sampled, rules: Iterable[str], judged: Collection[str] = (), violated: Collection[str] = ()
) -> None:
    """Count a reply whose judging is over. It wanted a verdict on `rules`, and got one on `judged`."""
    for rule in rules:
        labels = (reply.role_id, reply.model, rule, metrics.stratum(reply.suspect))
        tally.count(metrics.WANTED_WEIGHT, *labels, amount=reply.weight)
        if rule in judged:
            tally.count(metrics.VERDICTS, *labels)
            tally.count(metrics.WEIGHT, *labels, amount=reply.weight)
            tally.count(metrics.SQUARED_WEIGHT, *labels, amount=reply.weight**2)
            tally.count(metrics.VIOLATING_WEIGHT, *labels, amount=reply.weight if rule in violated else 0)


def count_call(tally: Tally, call: JudgeCall) -> None:
    tally.count(metrics.CALLS, call.judge, call.outcome)
    tally.count(metrics.TOKENS, call.judge, "input", amount=call.input_tokens or 0)
    tally.count(metrics.TOKENS, call.judge, "output", amount=call.output_tokens or 0)
    tally.count(metrics.COST, call.judge, amount=call.cost or 0)
    if call.answer:
        tally.observe(metrics.LATENCY, call.judge, value=call.seconds)
    if call.opinion:
        for vote in call.opinion.votes.values():
            tally.count(metrics.VOTES, call.judge, vote.verdict)
        tally.count(metrics.VOTES, call.judge, "unfounded", amount=len(call.opinion.unfounded))
