"""What only the running metrics know, and a reader must know before believing a page."""

from dataclasses import dataclass

from proxy.exporters.prometheus import Registry
from proxy.metrics import judge, live
from proxy.metrics.batch import Metric
from proxy.store.faults import ADVICE

UNSTORED_REASONS = ("overload", "store_error", "monitor_error")  # Calls lost so may never reach the store.
_READ = (judge.UP, judge.PASSES_EVERYTHING, judge.OFTEN_DISAGREE, judge.BUDGET_LEFT, live.UNMONITORED, live.STORE_FAULT)


@dataclass(frozen=True, slots=True)
class Health:
    judges_down: list[str]
    judges_passing_everything: list[str]
    judges_disagree: bool
    budget_spent: bool
    lost: dict[str, int]  # By reason, since the proxy started.
    store_faults: list[str]


def health(registry: Registry) -> Health:
    families = registry.collectors.restricted_registry([metric.name for metric in _READ]).collect()
    samples = [sample for family in families for sample in family.samples]

    def values(metric: Metric) -> dict[str, float]:
        """By the metric's label, of which it has one at most."""
        return {"".join(sample.labels.values()): sample.value for sample in samples if sample.name == metric.name}

    return Health(
        [name for name, up in values(judge.UP).items() if not up],
        [name for name, blind in values(judge.PASSES_EVERYTHING).items() if blind],
        any(values(judge.OFTEN_DISAGREE).values()),
        not all(values(judge.BUDGET_LEFT).values()),
        {why: round(calls) for why, calls in values(live.UNMONITORED).items() if calls and why in UNSTORED_REASONS},
        [advice for kind, advice in ADVICE.items() if values(live.STORE_FAULT).get(kind)],
    )
