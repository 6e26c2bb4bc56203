"""What the pages count and list. The database does the summing, and no query here reads the stored replies through."""

import json
from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Column, Connection, func, select

from proxy.metrics.batch import Metric
from proxy.store.tables import calls, conversations, replies, totals, violated_rules
from proxy.store.totals import HOUR

MOST_CHOICES = 200
PREVIEW_CHARACTERS = 120

Labels = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LoggedCall:
    id: int
    at: float
    path: str
    status: int
    role_id: str | None
    model: str | None
    outcome: str
    conversation_id: str | None
    seconds: float
    ending: str = ""
    upstream: str = ""


@dataclass(frozen=True, slots=True)
class Choices:
    """The values that conversations can be filtered by."""

    roles: list[str]
    models: list[str]
    rules: list[str]


def sums(connection: Connection, metric: Metric, since: float) -> Counter[Labels]:
    """A counter's sum for each set of labels, from the hour that holds `since`."""
    query = select(totals.c.labels, func.sum(totals.c.value)).group_by(totals.c.labels)
    query = query.where(totals.c.metric == metric.name, totals.c.hour >= int(since // HOUR))
    return Counter({tuple(json.loads(labels)): round(value) for labels, value in connection.execute(query)})


def series(connection: Connection, metric: Metric, start: float, hours: int) -> dict[Labels, Counter[int]]:
    """The same in steps of `hours`, numbered from 0 at the hour that holds `start`."""
    first = int(start // HOUR)
    step = ((totals.c.hour - first) // hours).label("step")
    query = select(totals.c.labels, step, func.sum(totals.c.value)).group_by(totals.c.labels, step)
    found: dict[str, Counter[int]] = {}
    for labels, at, value in connection.execute(query.where(totals.c.metric == metric.name, totals.c.hour >= first)):
        found.setdefault(labels, Counter())[at] = round(value)
    return {tuple(json.loads(labels)): steps for labels, steps in found.items()}


def recent_calls(connection: Connection, limit: int, before: int | None = None) -> list[LoggedCall]:
    query = select(calls).order_by(calls.c.id.desc()).limit(limit)
    rows = connection.execute(query if before is None else query.where(calls.c.id < before))
    return [LoggedCall(**row._mapping) for row in rows]


def previews(connection: Connection, conversation_ids: list[str]) -> dict[str, str]:
    """How each conversation's latest reply begins."""
    query = select(conversations.c.id, func.substr(replies.c.assistant, 1, PREVIEW_CHARACTERS).label("opening"))
    query = query.join_from(conversations, replies, replies.c.id == conversations.c.head_id)
    return {row.id: row.opening for row in connection.execute(query.where(conversations.c.id.in_(conversation_ids)))}


def choices(connection: Connection) -> Choices:
    columns = (conversations.c.role_id, conversations.c.model, violated_rules.c.rule_id)
    return Choices(*(_distinct(connection, column) for column in columns))


def _distinct(connection: Connection, column: Column[str]) -> list[str]:
    """Hops along the column's index from each value to the next. DISTINCT would read every row."""
    hops = select(func.min(column).label("value")).where(column > "").cte(recursive=True)
    following = select(func.min(column)).where(column > hops.c.value).scalar_subquery()
    hops = hops.union_all(select(following).select_from(hops).where(hops.c.value.is_not(None)))
    return [value for value in connection.scalars(select(hops.c.value).limit(MOST_CHOICES)) if value]
