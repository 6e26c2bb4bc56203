"""Keeps the hourly totals in line with people's marks, and remembers how to put them back.

The pages read the totals, so they leave wrong findings out. Prometheus, whose counters cannot fall, sees none of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import select

from monitors.conversation.breaks import Ending
from proxy.store import totals
from proxy.store.database import Transaction
from proxy.store.repository import StoredReply
from proxy.store.tables import corrections
from proxy.store.totals import Change, Miscount
from proxy.store.upsert import Upsert

Part = Literal["reply", "break"]


@dataclass(frozen=True, slots=True)
class Draw:
    """How a judged violation entered its rule's estimate."""

    at: float
    suspect: bool
    weight: float


@dataclass(frozen=True, slots=True)
class UnmarkedBreak:
    """A break as it stood before any of its findings was marked wrong."""

    rules: frozenset[str]
    outcome: Ending | None
    last_turn: int  # While it was open, the last that it is known to have reached.


@dataclass(slots=True)
class Correction:
    """Of one reply, and of the break that began at it."""

    draws: dict[str, Draw] = field(default_factory=dict)  # By rule.
    # When these were counted, where that was in another hour than the reply's.
    violations_at: dict[str, float] = field(default_factory=dict)  # By rule.
    attempts_at: float | None = None
    break_at: float | None = None
    unmarked: UnmarkedBreak | None = None
    endings: dict[Ending, float] = field(default_factory=dict)  # When each was counted for the break.
    changes: dict[Part, list[Change]] = field(default_factory=dict)


_CORRECTION = TypeAdapter(Correction)
_SAVE = Upsert(corrections)


class Corrections:
    """Those that one transaction works on."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._loaded: dict[str, tuple[StoredReply, Correction]] = {}
        self._miscounts: dict[tuple[str, Part], Sequence[Miscount]] = {}

    def of(self, reply: StoredReply) -> Correction:
        """Changes to it are saved by `close`."""
        if reply.id not in self._loaded:
            query = select(corrections.c.correction).filter_by(reply_id=reply.id)
            stored = self._transaction.connection.scalar(query)
            self._loaded[reply.id] = reply, _CORRECTION.validate_json(stored) if stored else Correction()
        return self._loaded[reply.id][1]

    def leave_out(self, reply: StoredReply, part: Part, miscounts: Sequence[Miscount]) -> None:
        """These replace whatever was left out of the totals for that part before."""
        self.of(reply)
        self._miscounts[reply.id, part] = miscounts

    def close(self) -> None:
        """Call once the transaction's own counts are in its batch."""
        connection, unsaved, now = self._transaction.connection, self._transaction.metric_batch, self._transaction.now
        for (reply_id, part), miscounts in self._miscounts.items():
            changes = self._loaded[reply_id][1].changes
            totals.revert(connection, changes.get(part, ()))
            changes[part] = [made for each in miscounts for made in totals.correct(connection, each, unsaved, now)]
        _SAVE.run(connection, [_row(*each) for each in self._loaded.values()])


def _row(reply: StoredReply, correction: Correction) -> dict[str, object]:
    text = _CORRECTION.dump_json(correction, exclude_defaults=True).decode()
    return {"reply_id": reply.id, "conversation_id": reply.conversation_id, "at": reply.at, "correction": text}
