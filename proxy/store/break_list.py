"""Lists breaks, newest first."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, FromClause, Select, select, tuple_

from monitors.conversation.breaks import Ending
from monitors.findings import Finding
from proxy.store import codecs, excerpts, windows
from proxy.store.conversations import broken_branches, users_of
from proxy.store.excerpts import Excerpt
from proxy.store.filters import ANY_RULE, Filters, Page, Position, equal, with_user
from proxy.store.tables import break_rules, breaks, marks, replies

Marked = Literal["right", "wrong", "none"]
"""What a person said of a violation that began a break."""


@dataclass(frozen=True, slots=True)
class ListedBreak:
    conversation_id: str
    reply_id: str  # That of the reply which began it.
    turn: int
    at: float
    role_id: str
    model: str
    users: list[str]
    rule_ids: list[str]
    offence_turn: int  # Later than `turn` once the violations that began it were marked wrong, and others stand.
    evidence: list[str]
    excerpt: Excerpt
    outcome: Ending | None  # None while it is open, and for good if it was swiped away.
    ended_turn: int | None
    swiped: bool
    marks: dict[str, Literal["right", "wrong"]]  # By rule.


def page(
    connection: Connection, filters: Filters, *, limit: int, after: Position | None = None, mark: Marked | None = None
) -> Page[ListedBreak]:
    source = _source(filters, mark)
    order = source.c["at"], source.c.reply_id
    found = select(*order, source.c.role_id, source.c.model).where(
        source.c.rule_id == (filters.rule or ANY_RULE),
        *equal((source.c.role_id, filters.role), (source.c.model, filters.model)),
        *filters.during(source.c["at"]),
    )
    if mark == "none":
        found = found.where(~_marked().where(marks.c.reply_id == source.c.reply_id).exists())
    if after:
        found = found.where(tuple_(*order) < after)
    chosen = found.order_by(*(column.desc() for column in order)).limit(limit + 1).subquery()
    query = select(
        chosen,
        *breaks.c["conversation_id", "turn", "rules", "outcome", "ended_turn"],
        *replies.c["assistant", "findings"],
    )
    query = query.join_from(chosen, breaks, breaks.c.reply_id == chosen.c.reply_id)
    query = query.outerjoin(replies, replies.c.id == chosen.c.reply_id)  # A reply expires just before its break.
    rows = connection.execute(query.order_by(chosen.c["at"].desc(), chosen.c.reply_id.desc())).all()
    shown = rows[:limit]
    return Page(_listed(connection, shown), (shown[-1].at, shown[-1].reply_id) if len(rows) > limit else None)


def _source(filters: Filters, mark: Marked | None) -> FromClause:
    """One person's breaks are few, and so are marked ones, so those are fetched first and then sorted."""
    few: list[ColumnElement[bool]] = []
    if filters.user:
        theirs = select(breaks.c.reply_id).where(with_user(breaks.c.conversation_id, filters.user))
        few.append(break_rules.c.reply_id.in_(theirs))
    if mark in ("right", "wrong"):
        few.append(break_rules.c.reply_id.in_(_marked().where(marks.c.is_right == (mark == "right"))))
    # The offset keeps the planner from walking every break in order of time instead.
    return select(break_rules).where(*few).offset(0).subquery() if few else break_rules


def _marked() -> Select[Any]:
    """The replies on which a violation of one of their break's rules has a mark."""
    broken = break_rules.alias()
    own_rule = select(broken).where(broken.c.reply_id == marks.c.reply_id, broken.c.rule_id == marks.c.rule_id)
    return select(marks.c.reply_id).where(marks.c.verdict == "fail", own_rule.exists())


def _listed(connection: Connection, rows: Sequence[Any]) -> list[ListedBreak]:
    users = users_of(connection, [row.conversation_id for row in rows])
    branches = broken_branches(connection, [row.conversation_id for row in rows if row.outcome is None])
    kept = {node.id for branch in branches.values() for node in branch}
    query = _marked().add_columns(marks.c.rule_id, marks.c.is_right)
    marked = connection.execute(query.where(marks.c.reply_id.in_([row.reply_id for row in rows]))).all()
    listed = []
    for row in rows:
        turn, text, findings = _first_offence(connection, row)
        offences = _offences(findings)
        listed.append(
            ListedBreak(
                row.conversation_id,
                row.reply_id,
                row.turn,
                row.at,
                row.role_id,
                row.model,
                users[row.conversation_id],
                json.loads(row.rules),
                turn,
                [finding.evidence for finding in offences if finding.evidence],
                excerpts.of_offence(text, offences),
                row.outcome,
                row.ended_turn,
                swiped=row.outcome is None and row.reply_id not in kept,
                marks={rule: "right" if right else "wrong" for reply, rule, right in marked if reply == row.reply_id},
            )
        )
    return listed


def _first_offence(connection: Connection, row: Any) -> tuple[int, str, list[Finding]]:
    """The turn, text and findings of the first reply that keeps a break standing, else of the one that began it."""
    findings = codecs.read_findings(row.findings or "[]")
    moved_on = row.outcome != "dismissed" and not any(finding.breaks_character for finding in findings)
    if moved_on and (start := windows.reply(connection, row.conversation_id, row.reply_id)):
        for later in windows.surroundings(connection, start).after(start):
            if later.turn <= (row.ended_turn or later.turn) and any(each.breaks_character for each in later.findings):
                return later.turn, later.assistant, later.findings
    return row.turn, row.assistant or "", findings


def _offences(findings: Sequence[Finding]) -> list[Finding]:
    """The major violations that stand or, where none does, those that were marked wrong."""
    found = [finding for finding in findings if finding.verdict == "fail" and finding.severity == "major"]
    return [finding for finding in found if finding.breaks_character] or found
