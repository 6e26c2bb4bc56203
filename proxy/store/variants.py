"""Reads variants. Nothing here costs more as turns are added."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, select

from monitors.variants.comparing import Change, Comparison, compare, major_change
from monitors.variants.ids import variant_id
from monitors.variants.tally import REPLIES, Counts, Tally
from proxy.store.tables import variant_chats, variants
from proxy.store.totals import DAY
from proxy.store.variant_counts import TALLY, WHOLE_CHAT, variant_key

MOST_LISTED = 100
WORSE_FOR_SECONDS = 7 * DAY
REPLACED_AFTER_SECONDS = 600  # Of its role's other traffic. Two variants that run side by side replace neither.
_FEW_CHATS = 10
_MOSTLY = 0.8
_MOST_STRETCHES = 500


@dataclass(frozen=True)
class Variant:
    key: int
    role_id: str
    model: str
    version: str
    first_at: float
    last_at: float
    replies: int  # With continuations.
    previous: int | None  # The key of the variant that it is tested against, or 0 if there was none.
    is_worse: bool
    stored_tally: str

    @property
    def id(self) -> str:
        return variant_id(self.model, self.version)

    @cached_property
    def tally(self) -> Tally:
        return TALLY.validate_json(self.stored_tally)

    @classmethod
    def from_row(cls, row: Any) -> "Variant":
        named = row.key, row.role_id, row.model, row.version, row.first_at, row.last_at
        return cls(*named, row.replies + row.continuations, row.previous, bool(row.is_worse), row.tally)


@dataclass(frozen=True, slots=True)
class Regression:
    """A variant that the sequential test has found worse than the one before."""

    previous: Variant
    variant: Variant
    change: Change


def of_role(connection: Connection, role_id: str) -> list[Variant]:
    """Those used last, in the order in which they began."""
    found = where(connection, variants.c.role_id == role_id, order=variants.c.last_at.desc())
    return sorted(found, key=lambda each: (each.first_at, each.key))


def find(connection: Connection, role_id: str, wanted_id: str) -> Variant | None:
    return by_key(connection, variant_key(role_id, wanted_id))


def by_key(connection: Connection, key: int | None) -> Variant | None:
    return next(iter(where(connection, variants.c.key == key)), None) if key else None


def where(
    connection: Connection, *conditions: ColumnElement[bool], order: Any = None, limit: int = MOST_LISTED
) -> list[Variant]:
    query = select(variants).where(*conditions).order_by(order).limit(limit)
    return [Variant.from_row(row) for row in connection.execute(query)]


def regressions(connection: Connection, now: float, limit: int = MOST_LISTED) -> list[Regression]:
    """Those found in the last week whose variant is still in use, the latest first."""
    other = variants.alias()
    later = other.c.role_id == variants.c.role_id, other.c.last_at > variants.c.last_at + REPLACED_AFTER_SECONDS
    wanted = variants.c.is_worse == True, variants.c.told_at > now - WORSE_FOR_SECONDS, ~exists().where(*later)  # noqa: E712
    found = []
    for variant in where(connection, *wanted, order=variants.c.told_at.desc(), limit=limit):
        previous = by_key(connection, variant.previous)
        if previous and (change := major_change(*tallies(connection, previous, variant))):
            found.append(Regression(previous, variant, change))
    return found


def comparison(connection: Connection, a: Variant, b: Variant) -> Comparison:
    return compare(*tallies(connection, a, b))


def tallies(connection: Connection, a: Variant, b: Variant) -> tuple[Tally, Tally]:
    """By chat. But where both are the same few chats, as on a stream, whatever sets a chat apart is on both sides.

    Stretches of turns then take the place of chats.
    """
    if max(a.tally.chats, b.tally.chats) < _FEW_CHATS:
        ours, theirs = _stretches(connection, a), _stretches(connection, b)
        shared = {chat for chat, _ in ours} & {chat for chat, _ in theirs}
        if shared and _is_mostly_in(ours, shared) and _is_mostly_in(theirs, shared):
            return a.tally.clustered_as([each for _, each in ours]), b.tally.clustered_as([each for _, each in theirs])
    return a.tally, b.tally


def _is_mostly_in(stretches: Sequence[tuple[str, Counts]], chats: set[str]) -> bool:
    inside = sum(counts[REPLIES] for chat, counts in stretches if chat in chats)
    return inside >= _MOSTLY * sum(counts[REPLIES] for _, counts in stretches)


def _stretches(connection: Connection, variant: Variant) -> list[tuple[str, Counts]]:
    """The latest, each with its conversation."""
    own = select(variant_chats).filter_by(variant=variant.key).where(variant_chats.c.stretch != WHOLE_CHAT)
    rows = connection.execute(own.order_by(variant_chats.c.at.desc()).limit(_MOST_STRETCHES))
    return [(row.conversation_id, json.loads(row.counts)) for row in rows]
