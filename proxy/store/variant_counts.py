"""Keeps each variant's tally in step with its replies, so that no page has to read them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert

from monitors.conversation.fingerprints import digest
from monitors.findings import Finding
from monitors.variants.ids import variant_id
from monitors.variants.tally import Counts, Tally, add
from proxy.store.lookup import Lookup
from proxy.store.tables import variant_chats, variants
from proxy.store.upsert import Upsert

STRETCH_TURNS = 10
WHOLE_CHAT = -1
TALLY = TypeAdapter(Tally)

_LOAD_VARIANTS = Lookup(*variants.c["key", "first_at", "last_at", "continuations", "previous", "tally"])
_LOAD_CHATS = Lookup(*variant_chats.c["key", "at", "counts"])
_SAVE_VARIANTS = Upsert(variants, keep=("previous", "told_at", "is_worse"))
_SAVE_CHATS = Upsert(variant_chats)
_DELETE_CHATS = delete(variant_chats).where(variant_chats.c.key == bindparam("gone"))


class Counted(NamedTuple):
    """A reply as it stood at one moment."""

    conversation_id: str
    turn: int
    at: float
    model: str
    version: str
    probability: float | None
    findings: Sequence[Finding]

    @classmethod
    def of(cls, reply: Any) -> "Counted":
        """From a `StoredReply`, whose module needs this one."""
        place = reply.conversation_id, reply.turn, reply.at
        return cls(*place, reply.model, reply.version, reply.probability, tuple(reply.findings))


class _Variant(NamedTuple):
    role_id: str
    model: str
    version: str


@dataclass(slots=True)
class _Part:
    """A variant's share of a chat, or of a stretch of its turns."""

    conversation_id: str
    stretch: int
    at: float
    counts: Counts


def variant_key(role_id: str, variant: str) -> int:
    return digest(role_id, variant)


class VariantCounts:
    """One transaction's changes. On PostgreSQL a variant is locked only from `save` to the commit."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._stored: dict[str, Counted] = {}
        self._changes: defaultdict[_Variant, list[tuple[Counted, int]]] = defaultdict(list)
        self._continuations: Counter[_Variant] = Counter()

    def note_read(self, reply: Any) -> None:
        self._stored[reply.id] = Counted.of(reply)

    def note_written(self, role_id: str, reply: Any) -> None:
        before, self._stored[reply.id] = self._stored.get(reply.id), Counted.of(reply)
        self.change(role_id, before, self._stored[reply.id])

    def note_continuation(self, role_id: str, reply: Any) -> None:
        """It counts as a reply, though its verdicts join those of the reply that it continues."""
        if reply.version:
            self._continuations[_Variant(role_id, reply.model, reply.version)] += 1

    def change(self, role_id: str, before: Counted | None, after: Counted) -> None:
        for reply, sign in ((before, -1), (after, 1)):
            if reply and reply.version and before != after:  # A reply from before there were versions has none.
                self._changes[_Variant(role_id, reply.model, reply.version)].append((reply, sign))

    def save(self) -> None:
        changed = {*self._changes, *self._continuations}
        keys = {variant_key(each.role_id, variant_id(each.model, each.version)): each for each in changed}
        if not keys:
            return
        stored = {row.key: row for row in _LOAD_VARIANTS.run(self._connection, list(keys), lock=True)}
        parts = self._load_parts(keys)
        rows = [self._row(key, variant, stored.get(key), parts[key]) for key, variant in sorted(keys.items())]
        _SAVE_VARIANTS.run(self._connection, [row for row in rows if row["replies"] and row["key"] in stored])
        if new := [row for row in rows if row["replies"] and row["key"] not in stored]:
            self._connection.execute(insert(variants), new)  # Fails if another replica began it too.
        if emptied := [row["key"] for row in rows if not row["replies"]]:
            self._connection.execute(delete(variants).where(variants.c.key.in_(emptied)))
        self._save_parts(parts)
        self._changes.clear()
        self._continuations.clear()

    def _load_parts(self, keys: dict[int, _Variant]) -> dict[int, dict[tuple[str, int], _Part]]:
        parts = {
            key: {place: _Part(*place, 0, {}) for reply, _ in self._changes[variant] for place in _places(reply)}
            for key, variant in keys.items()
        }
        by_key = {digest(key, *place): part for key, own in parts.items() for place, part in own.items()}
        for row in _LOAD_CHATS.run(self._connection, list(by_key)):
            by_key[row.key].at, by_key[row.key].counts = row.at, json.loads(row.counts)
        return parts

    def _row(self, key: int, variant: _Variant, stored: Any, parts: dict[tuple[str, int], _Part]) -> dict[str, Any]:
        tally, changes = TALLY.validate_json(stored.tally) if stored else Tally(), self._changes[variant]
        _apply(tally, changes, parts)
        times = [reply.at for reply, _ in changes] + ([stored.first_at, stored.last_at] if stored else [])
        return variant._asdict() | {
            "key": key,
            "first_at": min(times, default=0),
            "last_at": max(times, default=0),
            "replies": max(0, tally.replies),
            "continuations": self._continuations[variant] + (stored.continuations if stored else 0),
            "tally": TALLY.dump_json(tally).decode(),
            "changed": not stored or stored.previous != 0,  # A role's first variant is tested against nothing.
        }

    def _save_parts(self, parts: dict[int, dict[tuple[str, int], _Part]]) -> None:
        rows = [
            {"key": digest(key, *place), "variant": key, "conversation_id": part.conversation_id}
            | {"stretch": part.stretch, "at": part.at, "counts": json.dumps(part.counts) if part.counts else ""}
            for key, own in parts.items()
            for place, part in own.items()
        ]
        _SAVE_CHATS.run(self._connection, [row for row in rows if row["counts"]])
        if emptied := [{"gone": row["key"]} for row in rows if not row["counts"]]:
            self._connection.execute(_DELETE_CHATS, emptied)


def _places(reply: Counted) -> tuple[tuple[str, int], ...]:
    return (reply.conversation_id, WHOLE_CHAT), (reply.conversation_id, (reply.turn - 1) // STRETCH_TURNS)


def _apply(tally: Tally, changes: Iterable[tuple[Counted, int]], parts: dict[tuple[str, int], _Part]) -> None:
    chats = [part for part in parts.values() if part.stretch == WHOLE_CHAT]
    for chat in chats:
        tally.add_chat(chat.counts, -1)
    for reply, sign in changes:
        counts = tally.counts_of(reply.findings, reply.probability)
        tally.add_reply(counts, sign)
        for part in map(parts.__getitem__, _places(reply)):
            part.at = max(part.at, reply.at)
            for name, weight in counts.items():
                add(part.counts, name, sign * weight)
    for chat in chats:
        tally.add_chat(chat.counts, 1)
