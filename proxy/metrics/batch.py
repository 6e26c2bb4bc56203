"""Metrics as plain values, so that any process can count and one registry can export."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Metric(NamedTuple):
    name: str  # As exported, with `_total` on a counter.
    kind: Literal["counter", "gauge", "histogram"]
    help: str
    labels: tuple[str, ...] = ()
    buckets: tuple[float, ...] = ()


Series = tuple[Metric, tuple[str, ...]]


@dataclass(slots=True)
class MetricBatch:
    """Changes to metrics. Label values are given in the order of the metric's `labels`."""

    counts: dict[Series, float] = field(default_factory=dict)
    gauges: dict[Series, float] = field(default_factory=dict)
    observations: dict[Series, list[float]] = field(default_factory=dict)
    by_version: dict[Series, dict[str, float]] = field(default_factory=dict)  # Of `counts`. Stored, but not exported.

    def count(self, metric: Metric, *labels: str, amount: float = 1, version: str | None = None) -> None:
        """`version` is that of the rule that is counted. A metric has it on all of its counts or on none."""
        series = metric, labels
        self.counts[series] = self.counts.get(series, 0) + amount
        if version is not None:
            versions = self.by_version.setdefault(series, {})
            versions[version] = versions.get(version, 0) + amount

    def set(self, metric: Metric, *labels: str, value: float) -> None:
        self.gauges[metric, labels] = value

    def observe(self, metric: Metric, *labels: str, value: float) -> None:
        self.observations.setdefault((metric, labels), []).append(value)

    def declare(self, metric: Metric, *labels: str) -> None:
        """Start a counter or histogram at 0, so that its first change shows in `increase()`."""
        if metric.kind == "histogram":
            self.observations.setdefault((metric, labels), [])
        else:
            self.count(metric, *labels, amount=0)

    def __bool__(self) -> bool:
        return bool(self.counts or self.gauges or self.observations)
