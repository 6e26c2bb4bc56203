"""Reads the findings of a period, oldest first, a batch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from sqlalchemy import Connection, select, tuple_

from monitors.findings import Finding, Verdict
from proxy.store import codecs
from proxy.store.database import Store
from proxy.store.filters import Filters, Page, Position, equal, with_user
from proxy.store.tables import conversations, marks, replies

REPLIES_AT_ONCE = 200

_ORDER = replies.c["at", "id"]
_SHOWN = replies.c["conversation_id", "turn", "model", "version", "upstream", "probability", "findings"]


@dataclass(frozen=True, slots=True)
class PlacedFinding:
    at: float
    conversation_id: str
    turn: int
    reply_id: str
    role_id: str
    model: str
    version: str
    upstream: str
    probability: float | None  # That its reply would be judged.
    finding: Finding
    mark: Literal["right", "wrong"] | None


def batches(store: Store, filters: Filters, verdict: Verdict | None = None) -> Iterator[list[PlacedFinding]]:
    """Each is read in a transaction of its own, so that a slow reader holds up neither erasing nor writing."""
    batch = store.read(partial(_batch, filters, verdict, None))
    yield batch.items
    while batch.next:
        batch = store.read(partial(_batch, filters, verdict, batch.next))
        yield batch.items


def _batch(
    filters: Filters, verdict: Verdict | None, after: Position | None, connection: Connection
) -> Page[PlacedFinding]:
    role = select(conversations.c.role_id).filter_by(id=replies.c.conversation_id).scalar_subquery()
    query = select(*_ORDER, *_SHOWN, role.label("role_id")).order_by(*_ORDER).limit(REPLIES_AT_ONCE)
    query = query.where(*equal((role, filters.role), (replies.c.model, filters.model)))
    if after:  # It stands in for `since`: given both, SQLite may start each batch at the earlier.
        query = query.where(tuple_(*_ORDER) > after, *Filters(since=after[0], until=filters.until).during(_ORDER[0]))
    else:
        query = query.where(*filters.during(_ORDER[0]))
    if filters.user:
        query = query.where(with_user(replies.c.conversation_id, filters.user))
    if verdict:
        query = query.where(replies.c.findings.contains(f'"{verdict}"'))
    rows = connection.execute(query).all()
    given = connection.execute(select(marks).where(marks.c.reply_id.in_([row.id for row in rows])))
    right = {(mark.reply_id, mark.rule_id, mark.verdict): mark.is_right for mark in given}
    found = [
        _placed(row, finding, right.get((row.id, finding.rule_id, finding.verdict)))
        for row in rows
        for finding in codecs.read_findings(row.findings)
        if verdict in (None, finding.verdict) and (not filters.rule or filters.rule == finding.rule_id)
    ]
    return Page(found, (rows[-1].at, rows[-1].id) if len(rows) == REPLIES_AT_ONCE else None)


def _placed(row: Any, finding: Finding, right: bool | None) -> PlacedFinding:
    place = row.at, row.conversation_id, row.turn, row.id, row.role_id, row.model, row.version, row.upstream
    return PlacedFinding(*place, row.probability, finding, None if right is None else "right" if right else "wrong")
