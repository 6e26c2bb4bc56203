"""Reads stored conversations."""

import heapq
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, case, func, or_, select, tuple_

from monitors.conversation.breaks import Ending
from monitors.conversation.outcomes import State
from monitors.conversation.thread import ReplyNode
from proxy.store import codecs
from proxy.store.filters import ANY_RULE, Filters, Position, equal, with_user
from proxy.store.filters import Page as Page
from proxy.store.repository import StoredReply
from proxy.store.tables import breaks, conversation_models, conversation_users, conversations, replies, violated_rules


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


def page(connection: Connection, *, limit: int, **filters: Any) -> Page[ConversationSummary]:
    """The newest that pass the filters, which are the fields of `Filters`."""
    return matching(connection, Filters(**filters), limit=limit)


def matching(
    connection: Connection, filters: Filters, *, limit: int, after: Position | None = None
) -> Page[ConversationSummary]:
    """Newest first: by the latest reply or, when a model or a rule is given, by its latest reply or violation."""
    parts = []
    for query, time, key in _sources(filters):
        query = query.add_columns(time.label("position")).where(*_in_period(filters))
        if after:
            query = query.where(tuple_(time, key) < after)
        parts.append(connection.execute(query.order_by(time.desc(), key.desc()).limit(limit + 1)).all())
    rows = list(heapq.merge(*parts, key=lambda row: (row.position, row.id), reverse=True))
    shown = rows[:limit]
    return Page(_listed(connection, shown), (shown[-1].position, shown[-1].id) if len(rows) > limit else None)


def conditions(filters: Filters) -> list[ColumnElement[bool]]:
    """What the role, state, user and rule ask of a conversation."""
    role, state = (_key(column, filters) for column in conversations.c["role_id", "state"])
    found = equal((role, filters.role), (state, filters.state))
    if filters.user:
        found.append(of_user(filters.user))
    if filters.rule:
        violations = select(violated_rules).filter_by(conversation_id=conversations.c.id, rule_id=filters.rule)
        found.append(violations.exists())
    return found


def of_user(user: str) -> ColumnElement[bool]:
    return with_user(conversations.c.id, user)


def summaries(connection: Connection, ids: Sequence[str]) -> dict[str, ConversationSummary]:
    rows = connection.execute(select(*_LISTED).where(conversations.c.id.in_(ids))).all()
    return {each.id: each for each in _listed(connection, rows)}


def broken_branches(connection: Connection, ids: Sequence[str]) -> dict[str, list[ReplyNode]]:
    """The latest replies on the kept branch, for those of the conversations that are broken now."""
    broken = case((conversations.c.state == "broken", conversations.c.thread))
    rows = connection.execute(select(conversations.c.id, broken).where(conversations.c.id.in_(ids)))
    threads = {conversation_id: codecs.read_thread(text) for conversation_id, text in rows if text}
    return {conversation_id: thread.branch(thread.head) for conversation_id, thread in threads.items()}


def users_of(connection: Connection, ids: Sequence[str]) -> defaultdict[str, list[str]]:
    users = defaultdict(list)
    query = select(*conversation_users.c["conversation_id", "user_id"]).order_by(conversation_users.c.user_id)
    for conversation_id, user in connection.execute(query.where(conversation_users.c.conversation_id.in_(ids))):
        users[conversation_id].append(user)
    return users


def count_of_user(connection: Connection, user: str) -> int:
    return connection.execute(select(func.count()).select_from(conversations).where(of_user(user))).scalar_one()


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


def _sources(filters: Filters) -> Iterator[tuple[Select[Any], ColumnElement[float], ColumnElement[str]]]:
    """Queries with no conversation in common, each with the columns by which an index orders it."""
    query = select(*_LISTED).where(*conditions(replace(filters, rule=None)))
    if filters.model:
        rows = conversation_models.c
        by_model = query.join_from(conversation_models, conversations)
        by_model = by_model.where(
            _key(rows.rule_id, filters) == (filters.rule or ANY_RULE), rows.model == filters.model
        )
        wanted = rows["count"] > 0 if filters.rule else conversations.c.model != filters.model
        yield by_model.where(wanted), rows["at"], rows.conversation_id
    elif filters.rule:
        rows = violated_rules.c
        by_rule = query.join_from(violated_rules, conversations).where(*equal((rows.role_id, filters.role)))
        yield by_rule.where(_key(rows.rule_id, filters) == filters.rule), rows["at"], rows.conversation_id
    if not filters.rule:
        latest = equal((_key(conversations.c.model, filters), filters.model))
        yield query.where(*latest), conversations.c.updated_at, conversations.c.id


def _key(column: ColumnElement[str], filters: Filters) -> ColumnElement[str]:
    """One person's conversations are few, so the planner is then kept from any other index."""
    return column.concat("") if filters.user else column


def _in_period(filters: Filters) -> list[ColumnElement[bool]]:
    """It has a reply in the period. Only a conversation that began before and went on after needs its replies read."""
    began, latest = conversations.c["started_at", "updated_at"]
    found = [*Filters(since=filters.since).during(latest), *Filters(until=filters.until).during(began)]
    if len(found) == 2:
        # Adding 0 keeps the planner on the conversation's own replies, and off those of the whole period.
        within = select(replies.c.turn).filter_by(conversation_id=conversations.c.id)
        within = within.where(*filters.during(replies.c["at"] + 0))
        found.append(or_(began >= filters.since, latest < filters.until, within.exists()))
    return found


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
    violations, users = _violations(connection, ids), users_of(connection, ids)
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
