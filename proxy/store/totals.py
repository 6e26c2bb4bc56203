"""Counters kept by the hour, which outlive a restart."""

import json
from dataclasses import dataclass
from operator import itemgetter

from sqlalchemy import Connection, select

from proxy.metrics.batch import Metric, MetricBatch
from proxy.store.tables import totals
from proxy.store.upsert import Upsert

HOUR = 3600
DAY = 24 * HOUR

_ADD = Upsert(totals, add=("value",))


@dataclass(frozen=True, slots=True)
class Total:
    at: int  # The start of its hour.
    labels: dict[str, str]
    value: float


def add(connection: Connection, metric_batch: MetricBatch, now: float) -> None:
    hour = int(now // HOUR)
    rows = [
        {
            "metric": metric.name,
            "hour": hour,
            "labels": json.dumps(labels),
            "version": version,
            "value": value,
            "at": now,
        }
        for (metric, labels), total in metric_batch.counts.items()
        for version, value in metric_batch.by_version.pop((metric, labels), {"": total}).items()
        if value
    ]
    _ADD.run(connection, sorted(rows, key=itemgetter("metric", "labels", "version")))  # The order avoids deadlocks.


def since(connection: Connection, metric: Metric, start: float) -> list[Total]:
    """A counter's totals, from the hour that holds `start`."""
    query = select(totals).where(totals.c.metric == metric.name, totals.c.hour >= int(start // HOUR))
    return [
        Total(row.hour * HOUR, dict(zip(metric.labels, json.loads(row.labels), strict=True)), row.value)
        for row in connection.execute(query)
    ]
