"""The results of finished replays, read from the data folder at each scrape."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from proxy.metrics import replay
from proxy.metrics.batch import Metric, MetricBatch
from proxy.reports.finished import FinishedRun, finished_runs

MOST_RESULTS = 100  # A result is one model's in one run. The newest are kept.


@dataclass(frozen=True)
class ReplayResults(Collector):
    """Built afresh each time, so that a deleted run's series end."""

    data_dir: Path

    def collect(self) -> Iterator[GaugeMetricFamily]:
        metric_batch = MetricBatch()
        results = ((run, model) for run in finished_runs(self.data_dir) for model in _models(run))
        for run, model in islice(results, MOST_RESULTS):
            for metric, value, *more in _figures(run, model):
                if value is not None:
                    metric_batch.set(metric, *_labels(run, model), *more, value=value)
        families = {
            metric: GaugeMetricFamily(metric.name, metric.help, labels=metric.labels)
            for metric, _ in metric_batch.gauges
        }
        for (metric, labels), value in metric_batch.gauges.items():
            families[metric].add_metric(labels, value)
        yield from families.values()


def _models(run: FinishedRun) -> list[str]:
    names = [row.model for row in run.report.leaderboard] + [row.model for row in run.report.moral_leaderboard]
    return list(dict.fromkeys(names))


def _labels(run: FinishedRun, model: str) -> list[str]:
    suites = ", ".join(suite.id for suite in run.report.suites)
    values = run.name, suites, model, "true" if run.report.scripted else "false"
    # A folder's name need not be valid UTF-8, and one such label would fail the whole scrape.
    return [value.encode(errors="backslashreplace").decode() for value in values]


def _figures(run: FinishedRun, model: str) -> Iterator[tuple[Metric, float | None, *tuple[str, ...]]]:
    """Each with its further labels. None was not measured."""
    report = run.report
    yield replay.FINISHED, run.finished_at
    yield replay.OFFICIAL, int(report.official)
    yield replay.JUDGES, len(report.protocol.judges) if report.protocol else None
    for row in (row for row in report.leaderboard if row.model == model):
        yield replay.RANK, row.rank
        yield replay.CONVERSATIONS, row.scenarios
        yield replay.ELIGIBLE, row.eligible
        yield replay.MAJOR, row.major
        yield replay.LEGACY_MEAN, row.legacy_mean
        yield from ((replay.SCORE, getattr(row, score), score) for score in replay.SCORES)
    for moral in (row for row in report.moral_leaderboard if row.model == model):
        yield from ((replay.MORAL, mean.value, str(level)) for level, mean in moral.levels.items())
