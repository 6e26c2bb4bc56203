"""Counters kept by the hour, which outlive a restart."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from operator import itemgetter

from sqlalchemy import Connection, select, update

from proxy.metrics.batch import Metric, MetricBatch
from proxy.store.tables import totals
from proxy.store.upsert import Upsert

HOUR = 3600
DAY = 24 * HOUR
_ROUNDING = 1e-6  # Weights are floats, so a sum less its parts is not quite 0.

_ADD = Upsert(totals, add=("value",))


@dataclass(frozen=True, slots=True)
class Total:
    at: int  # The start of its hour.
    labels: dict[str, str]
    value: float


@dataclass(frozen=True, slots=True)
class Miscount:
    """A count that a mark has shown to be wrong."""

    metric: Metric
    labels: tuple[tuple[str, ...], ...]  # Those that it may have been counted under, the likeliest first.
    at: float  # It was counted then, or soon after.
    amount: float = 1
    version: str = ""
    right_labels: tuple[str, ...] | None = None  # Those that it should have had, if it should be counted at all.


@dataclass(frozen=True, slots=True)
class Change:
    metric: str
    hour: int
    labels: str
    version: str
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


def correct(connection: Connection, miscount: Miscount, unsaved: MetricBatch, now: float) -> list[Change]:
    """Take a count out of its hour, and return what `revert` needs. `unsaved` is what this transaction will add."""
    if (taken := _stored(connection, miscount) or _unsaved(miscount, unsaved, now)) is None:
        return []
    changes = [taken]
    if miscount.right_labels:
        changes.append(replace(taken, labels=json.dumps(miscount.right_labels), value=miscount.amount))
    _ADD.run(connection, [asdict(change) | {"at": now} for change in changes])
    return changes


def revert(connection: Connection, changes: Iterable[Change]) -> None:
    """An hour that has expired meanwhile stays away."""
    for each in changes:
        row = update(totals).filter_by(metric=each.metric, hour=each.hour, labels=each.labels, version=each.version)
        connection.execute(row.values(value=totals.c.value - each.value))


def _stored(connection: Connection, miscount: Miscount) -> Change | None:
    name, amount = miscount.metric.name, miscount.amount
    query = select(totals).where(totals.c.metric == name, totals.c.hour >= int(miscount.at // HOUR))
    query = query.where(totals.c.version.in_((miscount.version, "")))  # Format 1 counted no versions.
    query = query.where(totals.c.value > amount - _ROUNDING).order_by(totals.c.hour).limit(1)
    for labels in miscount.labels:
        if row := connection.execute(query.where(totals.c.labels == json.dumps(labels))).first():
            taken = row.value if row.value < amount + _ROUNDING else amount
            return Change(name, row.hour, row.labels, row.version, -taken)
    return None


def _unsaved(miscount: Miscount, unsaved: MetricBatch, now: float) -> Change | None:
    labels = miscount.labels[0]
    if (miscount.metric, labels) not in unsaved.counts:
        return None
    return Change(miscount.metric.name, int(now // HOUR), json.dumps(labels), miscount.version, -miscount.amount)


def since(connection: Connection, metric: Metric, start: float) -> list[Total]:
    """A counter's totals, from the hour that holds `start`."""
    query = select(totals).where(totals.c.metric == metric.name, totals.c.hour >= int(start // HOUR))
    return [
        Total(row.hour * HOUR, dict(zip(metric.labels, json.loads(row.labels), strict=True)), row.value)
        for row in connection.execute(query)
    ]
