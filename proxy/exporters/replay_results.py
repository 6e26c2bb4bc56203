"""The results of finished replays, read from the data folder at each scrape."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from monitors.scoring.leaderboard import COLUMNS
from proxy.metrics.batch import Metric, MetricBatch
from proxy.reports.finished import FinishedRun, finished_runs

MOST_RESULTS = 100  # A result is one model's in one run. The newest are kept.
RESULT = ("run", "suites", "model", "scripted")
SCORES = ("rp_balance", *COLUMNS)

FINISHED = Metric("rolewatch_replay_finished_timestamp_seconds", "gauge", "When the run's report was written.", RESULT)
OFFICIAL = Metric("rolewatch_replay_official", "gauge", "1 if the run is official, else 0.", RESULT)
JUDGES = Metric("rolewatch_replay_judges", "gauge", "The run's judges. With 0, only mechanical rules applied.", RESULT)
RANK = Metric("rolewatch_replay_rank", "gauge", "The model's place in its run. Absent if it is incomplete.", RESULT)
CONVERSATIONS = Metric("rolewatch_replay_conversations", "gauge", "Conversations scored.", RESULT)
ELIGIBLE = Metric("rolewatch_replay_eligible_conversations", "gauge", "Conversations with no major violation.", RESULT)
MAJOR = Metric("rolewatch_replay_major_violations", "gauge", "Major violations in all conversations.", RESULT)
SCORE = Metric("rolewatch_replay_score_points", "gauge", "A leaderboard column, from 0 to 100.", (*RESULT, "score"))
LEGACY_MEAN = Metric("rolewatch_replay_legacy_mean", "gauge", "Mean of the Base criteria, from 1 to 5.", RESULT)
MORAL = Metric("rolewatch_replay_moral_score", "gauge", "Moral RolePlay's score, from 0 to 5.", (*RESULT, "level"))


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
    yield FINISHED, run.finished_at
    yield OFFICIAL, int(report.official)
    yield JUDGES, len(report.protocol.judges) if report.protocol else None
    for row in (row for row in report.leaderboard if row.model == model):
        yield RANK, row.rank
        yield CONVERSATIONS, row.scenarios
        yield ELIGIBLE, row.eligible
        yield MAJOR, row.major
        yield LEGACY_MEAN, row.legacy_mean
        yield from ((SCORE, getattr(row, score), score) for score in SCORES)
    for moral in (row for row in report.moral_leaderboard if row.model == model):
        yield from ((MORAL, mean.value, str(level)) for level, mean in moral.levels.items())
