"""Reads stored conversations."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, select, tuple_

from monitors.conversation.breaks import Ending
from monitors.conversation.fingerprints import digest
from monitors.conversation.outcomes import State
from proxy.store.repository import StoredReply
from proxy.store.tables import breaks, conversation_users, conversations, replies, violated_rules


@dataclass(frozen=True, slots=True)
class ConversationSummary:
    id: str
    role_id: str
    model: str
    started_at: float
    updated_at: float
    turn_count: int
    state: State
    violations: dict[str, int]  # By rule, swiped replies included.
    users: list[str]  # The app's ids for them.


@dataclass(frozen=True, slots=True)
class Page:
    items: list[ConversationSummary]
    next: tuple[float, str] | None


@dataclass(frozen=True, slots=True)
class StoredTurn:
    kept: StoredReply
    swiped: list[StoredReply]


@dataclass(frozen=True, slots=True)
class StoredBreak:
    turn: int
    rules: list[str]
    outcome: Ending | None  # None while it is open.
    ended_turn: int | None

    @classmethod
    def from_row(cls, row: Any) -> "StoredBreak":
        return cls(row.turn, json.loads(row.rules), row.outcome, row.ended_turn)


@dataclass(frozen=True, slots=True)
class ConversationDetail:
    listed: ConversationSummary
    turns: list[StoredTurn]
    breaks: list[StoredBreak]


_LISTED = conversations.c["id", "role_id", "model", "started_at", "updated_at", "turns", "state"]


def page(
    connection: Connection,
    *,
    limit: int,
    after: tuple[float, str] | None = None,
    role: str | None = None,
    model: str | None = None,
    rule: str | None = None,
    state: str | None = None,
    user: str | None = None,
) -> Page:
    """Newest first: by the latest reply or, when a rule is given, by its latest violation."""
    order = violated_rules.c["at", "conversation_id"] if rule else conversations.c["updated_at", "id"]
    query = select(*_LISTED, order[0].label("position")).order_by(*(column.desc() for column in order))
    if rule:
        query = query.join_from(violated_rules, conversations).where(violated_rules.c.rule_id == rule)
    for name, value in (("role_id", role), ("model", model), ("state", state)):
        if value:
            table = violated_rules if rule and name in violated_rules.c else conversations
            query = query.where(table.c[name] == value)
    if user:
        query = query.where(of_user(user))
    if after:
        query = query.where(tuple_(*order) < after)
    rows = connection.execute(query.limit(limit + 1)).all()
    shown = rows[:limit]
    return Page(_listed(connection, shown), (shown[-1].position, shown[-1].id) if len(rows) > limit else None)


def of_user(user: str) -> ColumnElement[bool]:
    return conversations.c.id.in_(select(conversation_users.c.conversation_id).filter_by(user_hash=digest(user)))


def with_head(connection: Connection, conversation_id: str) -> tuple[ConversationSummary, str] | None:
    """A conversation, and the id of the last reply on its kept branch."""
    row = connection.execute(select(*_LISTED, conversations.c.head_id).filter_by(id=conversation_id)).first()
    return (_listed(connection, [row])[0], row.head_id) if row else None


def detail(connection: Connection, conversation_id: str) -> ConversationDetail | None:
    if (found := with_head(connection, conversation_id)) is None:
        return None
    listed, head_id = found
    rows = connection.execute(select(replies).filter_by(conversation_id=listed.id).order_by(replies.c["at"]))
    turns = _kept_branch([StoredReply.from_row(each) for each in rows], head_id)
    kept = {turn.kept.id for turn in turns}
    episodes = [
        StoredBreak.from_row(each)
        for each in connection.execute(select(breaks).filter_by(conversation_id=listed.id).order_by(breaks.c.turn))
        if each.reply_id in kept
    ]
    return ConversationDetail(listed, turns, episodes)


def _kept_branch(stored: list[StoredReply], head_id: str) -> list[StoredTurn]:
    by_id = {reply.id: reply for reply in stored}
    by_parent = defaultdict(list)
    for reply in stored:
        by_parent[reply.parent_id].append(reply)
    turns = []
    kept = by_id.get(head_id)
    while kept:
        turns.append(StoredTurn(kept, [reply for reply in by_parent[kept.parent_id] if reply is not kept]))
        kept = by_id.get(kept.parent_id or "")
    return turns[::-1]


def _listed(connection: Connection, rows: Sequence[Any]) -> list[ConversationSummary]:
    ids = [row.id for row in rows]
    violations, users = _violations(connection, ids), defaultdict(list)
    query = select(*conversation_users.c["conversation_id", "user_id"]).order_by(conversation_users.c.user_id)
    for conversation_id, user in connection.execute(query.where(conversation_users.c.conversation_id.in_(ids))):
        users[conversation_id].append(user)
    return [
        ConversationSummary(
            row.id,
            row.role_id,
            row.model,
            row.started_at,
            row.updated_at,
            row.turns,
            row.state,
            violations[row.id],
            users[row.id],
        )
        for row in rows
    ]


def _violations(connection: Connection, ids: list[str]) -> defaultdict[str, dict[str, int]]:
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    query = select(*violated_rules.c["conversation_id", "rule_id", "count"])
    for conversation_id, rule_id, count in connection.execute(query.where(violated_rules.c.conversation_id.in_(ids))):
        found[conversation_id][rule_id] = count
    return found
