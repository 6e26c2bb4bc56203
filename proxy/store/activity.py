"""What the pages count and list. The database does the summing, and no query here reads the stored replies through."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, func, select

from proxy.metrics.batch import Metric
from proxy.store import codecs, excerpts
from proxy.store.conversations import broken_branches
from proxy.store.filters import ANY_RULE, equal
from proxy.store.tables import calls, conversation_models, conversations, replies, totals, violated_rules
from proxy.store.totals import HOUR

MOST_CHOICES = 2000
CHECKED_OUTCOMES = ("reply", "swipe", "continuation")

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
    ending: str
    upstream: str


@dataclass(frozen=True, slots=True)
class Preview:
    turn: int
    excerpt: excerpts.Excerpt
    broken_rules: tuple[str, ...]  # Those that keep the conversation broken now.


@dataclass(frozen=True, slots=True)
class Choices:
    """The values that conversations can be filtered by."""

    roles: list[str]
    models: list[str]
    rules: dict[str, str | None]  # Each with the role that violated it, if only one did.


def sums(connection: Connection, metric: Metric, since: float, last_labels: Labels = ()) -> Counter[Labels]:
    """A counter's sum for each set of labels that ends with `last_labels`, from the hour that holds `since`."""
    query = select(totals.c.labels, func.sum(totals.c.value)).group_by(totals.c.labels)
    query = query.where(totals.c.metric == metric.name, totals.c.hour >= int(since // HOUR))
    if last_labels:
        query = query.where(totals.c.labels.endswith(json.dumps(last_labels)[1:], autoescape=True))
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


def recent_calls(
    connection: Connection, limit: int, before: int | None = None, *, unchecked: bool = False, outcome: str = ""
) -> list[LoggedCall]:
    query = select(calls).where(*equal((calls.c.outcome, outcome))).order_by(calls.c.id.desc()).limit(limit)
    if unchecked:
        query = query.where(calls.c.outcome.not_in(CHECKED_OUTCOMES))
    rows = connection.execute(query if before is None else query.where(calls.c.id < before))
    return [LoggedCall(**row._mapping) for row in rows]


def unchecked_calls(connection: Connection) -> dict[str, int]:
    """How many of the logged calls were not checked, by reason, the commonest first."""
    query = select(calls.c.outcome, func.count()).where(calls.c.outcome.not_in(CHECKED_OUTCOMES))
    rows = connection.execute(query.group_by(calls.c.outcome).order_by(func.count().desc(), calls.c.outcome))
    return {row[0]: row[1] for row in rows}


def previews(connection: Connection, conversation_ids: list[str]) -> dict[str, Preview]:
    """Each conversation's latest reply or, if it is broken now, its latest one with a major violation."""
    heads = select(conversations.c.id, conversations.c.head_id).where(conversations.c.id.in_(conversation_ids))
    shown = {row.id: row.head_id for row in connection.execute(heads)}
    broken: dict[str, tuple[str, ...]] = {}
    for conversation_id, branch in broken_branches(connection, conversation_ids).items():
        if nodes := [node for node in branch if node.in_uncounted_break or (node is branch[-1] and node.conduct.broke)]:
            shown[conversation_id] = nodes[-1].id
            broken[conversation_id] = tuple(
                dict.fromkeys(r for node in nodes[::-1] for r in sorted(node.conduct.broke))
            )
    query = select(*replies.c["conversation_id", "turn", "assistant", "findings"])
    found = {}
    for conversation_id, turn, text, findings in connection.execute(query.where(replies.c.id.in_(shown.values()))):
        rules = broken.get(conversation_id, ())
        offences = [each for each in codecs.read_findings(findings) if each.breaks_character] if rules else []
        found[conversation_id] = Preview(turn, excerpts.of_offence(text, offences), rules)
    return found


def choices(connection: Connection) -> Choices:
    roles, latest_models = (
        distinct(connection, column, most=MOST_CHOICES) for column in conversations.c["role_id", "model"]
    )
    any_rule = conversation_models.c.rule_id == ANY_RULE
    earlier_models = distinct(connection, conversation_models.c.model, any_rule, most=MOST_CHOICES)
    return Choices(roles, sorted({*latest_models, *earlier_models}), _rules(connection))


def distinct(
    connection: Connection, column: Column[str], *among: ColumnElement[bool], most: int | None = None
) -> list[str]:
    return list(connection.scalars(_hops(column, *among).limit(most)))


def _rules(connection: Connection) -> dict[str, str | None]:
    query, role = _hops(violated_rules.c.rule_id), violated_rules.c.role_id
    own = violated_rules.c.rule_id == query.selected_columns.value
    ends = (select(end).where(own).scalar_subquery() for end in (func.min(role), func.max(role)))
    rows = connection.execute(query.add_columns(*ends).limit(MOST_CHOICES))
    return {rule: first if first == last else None for rule, first, last in rows}


def _hops(column: Column[str], *among: ColumnElement[bool]) -> Select[Any]:
    """Hops along the column's index from each value to the next. DISTINCT would read every row."""
    hops = select(func.min(column).label("value")).where(*among, column > "").cte(recursive=True)
    following = select(func.min(column)).where(*among, column > hops.c.value).scalar_subquery()
    hops = hops.union_all(select(following).select_from(hops).where(hops.c.value.is_not(None)))
    return select(hops.c.value).where(hops.c.value.is_not(None))
