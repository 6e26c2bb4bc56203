"""A stretch of one conversation, which costs the same to read however long the conversation is."""

import json
from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from monitors.conversation.breaks import GIVE_UP_AFTER_REPLIES, Ending
from proxy.store.conversations import ConversationSummary, StoredBreak, StoredTurn, with_head
from proxy.store.repository import StoredReply
from proxy.store.tables import breaks, replies

TURNS = 50
LATEST_TURNS = 30  # Fewer than fit, so that a page which is left open has room for new turns.
FOLLOWED_TURNS = 100  # A page that is left open grows to this, and then drops its oldest turn for each new one.


@dataclass(frozen=True, slots=True)
class Window:
    listed: ConversationSummary
    first: int
    last: int
    turns: list[StoredTurn]  # Without those that have expired.
    breaks: list[StoredBreak]  # Those that begin, last or end here.


@dataclass(frozen=True, slots=True)
class BreakRow:
    at: float
    turn: int
    rules: frozenset[str]
    outcome: Ending | None
    ended_turn: int | None


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The replies that could share a break with one reply: the kept branch, or the one that was left with it."""

    replies: list[StoredReply]  # Oldest first.
    kept: bool
    breaks: dict[str, BreakRow]  # By the reply that began each.

    def after(self, reply: StoredReply) -> list[StoredReply]:
        return [each for each in self.replies if each.turn > reply.turn]


def window(
    connection: Connection, conversation_id: str, first: int | None = None, *, following: bool = False
) -> Window | None:
    """The kept branch from turn `first`, or its latest turns. One that is `following` always holds the latest."""
    if (found := with_head(connection, conversation_id)) is None:
        return None
    listed, head_id = found
    if first is None or first > listed.turn_count:
        first = max(1, listed.turn_count - LATEST_TURNS + 1)
    if following:
        first = max(first, listed.turn_count - FOLLOWED_TURNS + 1)
    last = listed.turn_count if following else min(listed.turn_count, first + TURNS - 1)
    reach = first - GIVE_UP_AFTER_REPLIES  # A break that began before this has ended before the window.
    kept = _ancestors(connection, _anchor(connection, listed, last) or head_id, reach)
    own = breaks.c.conversation_id == listed.id
    episodes = [
        StoredBreak.from_row(each)
        for each in connection.execute(select(breaks).where(own, breaks.c.turn.between(reach, last)))
        if each.reply_id in kept and (each.ended_turn or first) >= first
    ]
    episodes.sort(key=lambda episode: episode.turn)
    return Window(listed, first, last, _turns(connection, listed.id, first, last, kept), episodes)


def reply(connection: Connection, conversation_id: str, reply_id: str) -> StoredReply | None:
    row = connection.execute(select(replies).filter_by(id=reply_id, conversation_id=conversation_id)).first()
    return StoredReply.from_row(row) if row else None


def surroundings(connection: Connection, middle: StoredReply) -> Surroundings:
    first, last = middle.turn - GIVE_UP_AFTER_REPLIES, middle.turn + GIVE_UP_AFTER_REPLIES
    found = with_head(connection, middle.conversation_id)
    kept = _ancestors(connection, _anchor(connection, found[0], last) or found[1], first) if found else set()
    stored = _replies(connection, middle.conversation_id, first, last)
    if middle.id in kept:
        line = [each for each in stored if each.id in kept]
    else:
        line = _line_through(middle, [each for each in stored if each.id not in kept])
    rows = connection.execute(select(breaks).where(breaks.c.reply_id.in_([each.id for each in line])))
    begun = {
        row.reply_id: BreakRow(row.at, row.turn, frozenset(json.loads(row.rules)), row.outcome, row.ended_turn)
        for row in rows
    }
    return Surroundings(line, middle.id in kept, begun)


def any_break_ended(connection: Connection, conversation_id: str, first: int, last: int) -> bool:
    """Of those that began from turn `first` to turn `last`."""
    query = select(breaks.c.turn).filter_by(conversation_id=conversation_id).limit(1)
    query = query.where(breaks.c.turn.between(first, last), breaks.c.outcome.is_not(None))
    return connection.scalar(query) is not None


def began_at(connection: Connection, break_id: str) -> float | None:
    at: float | None = connection.scalar(select(breaks.c["at"]).filter_by(reply_id=break_id))
    return at


def _line_through(middle: StoredReply, stored: list[StoredReply]) -> list[StoredReply]:
    by_id, latest_child = {each.id: each for each in stored}, {each.parent_id: each for each in stored}
    line = [middle]
    while parent := by_id.get(line[0].parent_id or ""):
        line.insert(0, parent)
    while child := latest_child.get(line[-1].id):
        line.append(child)
    return line


def _anchor(connection: Connection, listed: ConversationSummary, last: int) -> str | None:
    """A kept reply at or soon after turn `last`. A turn's only reply must be on the kept branch."""
    own = replies.c.conversation_id == listed.id
    query = select(func.min(replies.c.id)).where(own, replies.c.turn.between(last, listed.turn_count))
    query = query.group_by(replies.c.turn).having(func.count() == 1).order_by(replies.c.turn)
    anchor: str | None = connection.scalar(query.limit(1))
    return anchor


def _ancestors(connection: Connection, reply_id: str, down_to: int) -> set[str]:
    columns = replies.c["id", "parent_id", "turn"]
    branch = select(*columns).filter_by(id=reply_id).cte(recursive=True)
    branch = branch.union_all(select(*columns).where(replies.c.id == branch.c.parent_id, branch.c.turn > down_to))
    return set(connection.scalars(select(branch.c.id)))


def _replies(connection: Connection, conversation_id: str, first: int, last: int) -> list[StoredReply]:
    query = select(replies).where(replies.c.conversation_id == conversation_id, replies.c.turn.between(first, last))
    return [StoredReply.from_row(row) for row in connection.execute(query.order_by(*replies.c["turn", "at"]))]


def _turns(connection: Connection, conversation_id: str, first: int, last: int, kept: set[str]) -> list[StoredTurn]:
    stored = _replies(connection, conversation_id, first, last)
    swiped = defaultdict(list)
    for each in stored:
        if each.id not in kept:
            swiped[each.parent_id].append(each)
    return [StoredTurn(each, swiped[each.parent_id]) for each in stored if each.id in kept]
