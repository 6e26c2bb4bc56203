"""The queue's gauges, and warnings about judges that should not be believed."""

import logging
from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection

from proxy.judging.budget import todays_budget
from proxy.judging.judge import Judge
from proxy.metrics import judge as metrics
from proxy.metrics.batch import Metric, MetricBatch
from proxy.settings import Settings
from proxy.store import judge_jobs, totals
from proxy.store.totals import DAY

log = logging.getLogger(__name__)

MIN_ANSWERS = 50
MIN_PANELS = 20
MAX_SPLIT_SHARE = 0.3


class Health:
    def __init__(self, settings: Settings, judges: Sequence[Judge]) -> None:
        self._settings = settings
        self._judges = judges
        self._warned: set[str] = set()

    def measure(self, connection: Connection, now: float) -> MetricBatch:
        """Read the gauges, and log each warning when it begins to hold."""
        metric_batch = MetricBatch()
        warnings = {*self._queue(connection, now, metric_batch), *self._trust(connection, now, metric_batch)}
        for warning in sorted(warnings - self._warned):
            log.warning("%s", warning)
        self._warned = warnings
        return metric_batch

    def _queue(self, connection: Connection, now: float, metric_batch: MetricBatch) -> list[str]:
        depth = judge_jobs.depth(connection)
        budget = todays_budget(connection, self._settings, now)
        metric_batch.set(metrics.QUEUE_DEPTH, value=depth)
        metric_batch.set(metrics.QUEUE_AGE, value=max(0, now - (judge_jobs.oldest(connection) or now)))
        metric_batch.set(metrics.BUDGET_LEFT, value=budget.left(depth * len(self._judges)))
        for judge in self._judges:
            metric_batch.set(metrics.UP, judge.name, value=int(judge.is_up))
            metric_batch.declare(metrics.CALLS, judge.name, "answered")
            metric_batch.declare(metrics.COST, judge.name)
        if budget.left_for(len(self._judges), promised=0):
            return []
        return ["Judging has stopped until midnight UTC. To go on, raise judge_daily_calls or judge_daily_cost."]

    def _trust(self, connection: Connection, now: float, metric_batch: MetricBatch) -> list[str]:
        calls, votes, panels = (_last_day(connection, m, now) for m in (metrics.CALLS, metrics.VOTES, metrics.PANELS))
        warnings = []
        for name in (judge.name for judge in self._judges):
            blind = calls[name, "answered"] >= MIN_ANSWERS and not (votes[name, "fail"] or votes[name, "partial"])
            metric_batch.set(metrics.PASSES_EVERYTHING, name, value=int(blind))
            if blind:
                warnings.append(
                    f"Judge {name} passes everything: no fault in {MIN_ANSWERS} or more answers. "
                    "Read some of them before you believe a rate of 0."
                )
        split = panels.total() >= MIN_PANELS and panels["split",] > MAX_SPLIT_SHARE * panels.total()
        metric_batch.set(metrics.OFTEN_DISAGREE, value=int(split))
        if split:
            warnings.append(
                f"The judges disagree on over {MAX_SPLIT_SHARE:.0%} of replies. A rule may be vague, or a judge weak."
            )
        return warnings


def _last_day(connection: Connection, metric: Metric, now: float) -> Counter[tuple[str, ...]]:
    counts: Counter[tuple[str, ...]] = Counter()
    for total in totals.since(connection, metric, now - DAY):
        counts[tuple(total.labels.values())] += round(total.value)
    return counts
