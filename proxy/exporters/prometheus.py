"""The one registry that `/metrics` exports."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)

from proxy.metrics.batch import Metric, MetricBatch, Series
from proxy.metrics.live import STARTED

MOST_LABEL_VALUES = 100
CHOSEN_BY_TRAFFIC = ("role", "model")


class Registry:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.collectors = CollectorRegistry()
        ProcessCollector(registry=self.collectors)
        self._families: dict[Metric, Counter | Gauge | Histogram] = {}
        self._admitted: defaultdict[str, set[str]] = defaultdict(set)
        self._child((STARTED, ())).set(time.time())

    def reserve_roles(self, role_ids: Iterable[str]) -> None:
        """Keep places for the roles that the user loaded, ahead of any that traffic makes up."""
        for role_id in role_ids:
            self._admit("role", role_id)

    def apply(self, metric_batch: MetricBatch) -> None:
        for series, amount in metric_batch.counts.items():
            self._child(series).inc(amount)
        for series, value in metric_batch.gauges.items():
            self._child(series).set(value)
        for series, values in metric_batch.observations.items():
            histogram = self._child(series)
            for value in values:
                histogram.observe(value)

    def render(self) -> bytes:
        return generate_latest(self.collectors)

    def _child(self, series: Series) -> Any:
        metric, values = series
        if metric not in self._families:
            self._families[metric] = self._family(metric)
        family = self._families[metric]
        return family.labels(*map(self._admit, metric.labels, values)) if values else family

    def _family(self, metric: Metric) -> Counter | Gauge | Histogram:
        if metric.kind == "histogram":
            return Histogram(metric.name, metric.help, metric.labels, registry=self.collectors, buckets=metric.buckets)
        kind = Counter if metric.kind == "counter" else Gauge
        return kind(metric.name, metric.help, metric.labels, registry=self.collectors)

    def _admit(self, label: str, value: str) -> str:
        if label not in CHOSEN_BY_TRAFFIC:
            return value
        admitted = self._admitted[label]
        if len(admitted) < MOST_LABEL_VALUES:
            admitted.add(value)
        return value if value in admitted else "other"
