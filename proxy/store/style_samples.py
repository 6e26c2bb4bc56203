"""The replies whose style is measured: a bounded number, however many there are."""

import json
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from monitors.variants.style import Said
from monitors.variants.tally import REPLIES
from proxy.store.tables import replies, variant_chats
from proxy.store.variant_counts import STRETCH_TURNS, WHOLE_CHAT
from proxy.store.variants import Variant

MOST_REPLIES = 200  # Of a variant.
_SWIPES = 3  # The most that are read for a turn, on average.

_SAID = select(*replies.c["conversation_id", "turn", "user", "assistant", "at"]).where(replies.c.guard != "discarded")


def of_variant(connection: Connection, variant: Variant) -> list[Said]:
    """Its latest stretches of turns."""
    part = variant_chats.c
    latest = select(part.key, part.counts).filter_by(variant=variant.key).where(part.stretch != WHOLE_CHAT)
    keys, wanted = [], MOST_REPLIES
    for key, counts in connection.execute(latest.order_by(part.at.desc()).limit(MOST_REPLIES)).all():
        if wanted > 0:
            keys.append(key)
            wanted -= json.loads(counts)[REPLIES]
    turns = replies.c.turn.between(part.stretch * STRETCH_TURNS + 1, (part.stretch + 1) * STRETCH_TURNS)
    query = _SAID.join(variant_chats, (part.conversation_id == replies.c.conversation_id) & turns)
    query = query.where(part.key.in_(keys), replies.c.model == variant.model, replies.c.version == variant.version)
    return _last_of_each_turn(connection.execute(query.limit(_SWIPES * MOST_REPLIES)))


def of_turns(connection: Connection, conversation_id: str, first: int, last: int) -> list[Said]:
    query = _SAID.where(replies.c.conversation_id == conversation_id, replies.c.turn.between(first, last))
    return _last_of_each_turn(connection.execute(query.limit(_SWIPES * (last - first + 1) + 100)))


def _last_of_each_turn(rows: Iterable[Any]) -> list[Said]:
    """Swipes of one turn would read as repeats."""
    by_turn = {(row.conversation_id, row.turn): Said(*row[:4]) for row in sorted(rows, key=lambda row: row.at)}
    return [by_turn[key] for key in sorted(by_turn)]
