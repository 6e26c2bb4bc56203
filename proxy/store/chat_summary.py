"""What happened in the whole of one conversation, read from indexes rather than from every turn."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, func, select

from monitors.conversation.breaks import Ending
from monitors.findings import Finding
from proxy.store import codecs
from proxy.store.tables import HAS_FAIL, breaks, replies
from proxy.store.windows import Window

MOST_VIOLATING = 200
MOST_BREAKS = 30


@dataclass(frozen=True, slots=True)
class ViolatingReply:
    id: str
    turn: int
    violations: list[Finding]  # Dismissed ones too.
    ending: Ending | None  # Of the break that began at it.


@dataclass(frozen=True, slots=True)
class Nearest:
    """Some of a conversation's replies: all that fit, around its window."""

    turns: dict[str, int]  # By reply id, in order.
    earlier: int | None  # The turn of the nearest one that was left out.
    later: int | None


@dataclass(frozen=True, slots=True)
class ChatSummary:
    endings: Counter[Ending | None]  # Of its breaks. None for one that is open or was swiped away.
    breaks: Nearest  # Without the dismissed ones.
    listed: Nearest
    violating: list[ViolatingReply]  # Those that are `listed`, swiped and discarded ones too.

    @property
    def turns(self) -> list[int]:
        """Those listed that have a violation which stands."""
        return sorted({each.turn for each in self.violating if any(finding.failed for finding in each.violations)})


def chat_summary(connection: Connection, window: Window) -> ChatSummary:
    own = {"conversation_id": window.listed.id}
    endings = select(breaks.c.outcome, func.count()).filter_by(**own).group_by(breaks.c.outcome)
    starts = select(breaks.c.reply_id, breaks.c.turn).filter_by(**own)
    starts = starts.where(breaks.c.outcome.is_distinct_from("dismissed"))
    violating = select(replies.c.id, replies.c.turn).filter_by(**own).where(HAS_FAIL)
    listed = _nearest(connection, violating, window, MOST_VIOLATING)
    return ChatSummary(
        Counter({row[0]: row[1] for row in connection.execute(endings)}),
        _nearest(connection, starts, window, MOST_BREAKS),
        listed,
        _violating(connection, list(listed.turns)),
    )


def _nearest(connection: Connection, query: Select[Any], window: Window, most: int) -> Nearest:
    # Ordered by id too, or SQLite may choose the index of all replies, and read every turn.
    (key, turn), query = query.selected_columns, query.limit(most + 1)
    before = connection.execute(query.where(turn < window.first).order_by(turn.desc(), key.desc())).all()
    rest = turn.between(window.first, window.listed.turn_count)
    after = connection.execute(query.where(rest).order_by(turn, key)).all()
    back = min(len(before), max(most // 2, most - len(after)))
    ahead = most - back
    return Nearest(
        {row[0]: row.turn for row in (*reversed(before[:back]), *after[:ahead])},
        before[back].turn if len(before) > back else None,
        after[ahead].turn if len(after) > ahead else None,
    )


def _violating(connection: Connection, reply_ids: list[str]) -> list[ViolatingReply]:
    query = select(*replies.c["id", "turn", "findings"], breaks.c.outcome).where(replies.c.id.in_(reply_ids))
    query = query.outerjoin_from(replies, breaks, breaks.c.reply_id == replies.c.id).order_by(*replies.c["turn", "at"])
    return [
        ViolatingReply(row.id, row.turn, _violations(row.findings), row.outcome) for row in connection.execute(query)
    ]


def _violations(stored: str) -> list[Finding]:
    return [finding for finding in codecs.read_findings(stored) if finding.verdict == "fail"]
