"""Finds a run of characters in what users and characters said, newest first."""

import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, literal, or_, select, tuple_

from proxy.store import excerpts, search_index
from proxy.store.conversations import ConversationSummary, conditions, matching, summaries
from proxy.store.excerpts import Excerpt
from proxy.store.filters import Filters, Page, Position, equal
from proxy.store.tables import conversations, replies
from proxy.store.types import Text

LONGEST_PHRASE = 1000
# Filters that leave no more than this are quicker without the index.
FEW_CONVERSATIONS, FEW_TURNS = 300, 20_000

_AT = replies.c["at"]
_UNINDEXED_AT = _AT + 0  # Keeps the planner from reading a whole period for the sake of a few conversations.


@dataclass(frozen=True, slots=True)
class Hit:
    conversation_id: str
    reply_id: str
    turn: int
    at: float
    role_id: str
    model: str
    by_user: bool  # The words are in the user's message, and not in the reply.
    excerpt: Excerpt


def turns(
    connection: Connection, phrase: str, filters: Filters, *, limit: int, after: Position | None = None
) -> Page[Hit]:
    """Each reply that holds the phrase, or whose user's message does."""
    search = _Search(connection, phrase, filters)
    found = list(islice(search.matches(replies.c.id, after, limit + 1), limit + 1))
    shown = found[:limit]
    return Page(search.hits([row.id for row in shown]), (shown[-1].at, shown[-1].id) if len(found) > limit else None)


def chats(
    connection: Connection, phrase: str, filters: Filters, *, limit: int, after: Position | None = None
) -> Page[tuple[ConversationSummary, Hit]]:
    """Each conversation that holds the phrase, in the order of its latest hit."""
    search, seen = _Search(connection, phrase, filters), set()
    found: list[Any] = []
    for row in search.matches(replies.c.conversation_id, after):
        if row.conversation_id not in seen:
            seen.add(row.conversation_id)
            if not (after and search.matches_from(row.conversation_id, after)):  # Then an earlier page had it.
                found.append(row)
            if len(found) > limit:
                break
    shown = found[:limit]
    listed = summaries(connection, [row.conversation_id for row in shown])
    items = [(listed[hit.conversation_id], hit) for hit in search.hits([row.id for row in shown])]
    return Page(items, (shown[-1].at, shown[-1].conversation_id) if len(found) > limit else None)


class _Search:
    def __init__(self, connection: Connection, phrase: str, filters: Filters) -> None:
        self._connection = connection
        self._filters = filters
        self._spellings = _spellings(phrase)
        holds = (self._holds(text, each) for text in (replies.c.assistant, replies.c.user) for each in self._spellings)
        self._wanted = [*equal((replies.c.model, filters.model)), or_(*holds)]

    def matches(self, key: ColumnElement[str], after: Position | None, most: int | None = None) -> Iterator[Any]:
        """The matching replies by time and then by `key`, read only as far as they are taken."""
        since, until = self._filters.since, self._filters.until
        query = select(*replies.c["id", "conversation_id", "at"]).limit(most)
        if after:
            query = query.where(tuple_(_UNINDEXED_AT, key) < after)
            until = min(until, math.nextafter(after[0], math.inf))
        if chosen := conditions(self._filters):
            query = query.where(select(conversations).filter_by(id=replies.c.conversation_id).where(*chosen).exists())
        query = query.where(*self._wanted)
        if (chosen or self._filters.model) and (few := self._few_conversations()) is not None:
            query = query.where(replies.c.conversation_id.in_(few), *self._filters.during(_UNINDEXED_AT))
            yield from self._connection.execute(query.order_by(_UNINDEXED_AT.desc(), key.desc())).all()
            return
        query = query.where(bindparam("start") <= _AT, bindparam("end") > _AT).order_by(_AT.desc(), key.desc())
        for start, end in search_index.stretches(self._connection, self._spellings, since, until):
            with self._connection.execute(query, {"start": start, "end": end}) as rows:
                yield from rows

    def matches_from(self, conversation_id: str, position: Position) -> bool:
        later = tuple_(_UNINDEXED_AT, replies.c.conversation_id) >= position
        query = select(replies.c.turn).filter_by(conversation_id=conversation_id).order_by(replies.c.turn.desc())
        query = query.where(later, *self._filters.during(_UNINDEXED_AT), *self._wanted)
        return self._connection.scalar(query.limit(1)) is not None

    def hits(self, reply_ids: list[str]) -> list[Hit]:
        shown = replies.c["conversation_id", "id", "turn", "at", "model", "user", "assistant"]
        query = select(*shown, conversations.c.role_id).join_from(replies, conversations)
        rows = {row.id: row for row in self._connection.execute(query.where(replies.c.id.in_(reply_ids)))}
        return [self._hit(rows[reply_id]) for reply_id in reply_ids]

    def _hit(self, row: Any) -> Hit:
        in_reply = self._excerpt(row.assistant)
        excerpt = in_reply or self._excerpt(row.user) or excerpts.around(row.assistant)
        place = row.conversation_id, row.id, row.turn, row.at
        return Hit(*place, row.role_id, row.model, not in_reply, excerpt)

    def _excerpt(self, text: str) -> Excerpt | None:
        lowered = _lower_ascii(text)
        spans = [(start, start + len(each)) for each in self._spellings if (start := lowered.find(each)) >= 0]
        return excerpts.around(text, *min(spans)) if spans else None

    def _few_conversations(self) -> list[str] | None:
        # Beside a model, a rule would mean that this model violated it.
        wider = replace(self._filters, rule=None) if self._filters.model else self._filters
        page = matching(self._connection, replace(wider, since=-math.inf, until=math.inf), limit=FEW_CONVERSATIONS)
        few = not page.next and sum(each.turn_count for each in page.items) <= FEW_TURNS
        return [each.id for each in page.items] if few else None

    def _holds(self, text: ColumnElement[str], spelling: str) -> ColumnElement[bool]:
        """Not LIKE, which ends at a NUL in SQLite, and whose idea of case depends on PostgreSQL's locale."""
        on_sqlite = self._connection.dialect.name == "sqlite"
        if spelling.encode().islower():  # It has a letter from a to z.
            text = func.lower(text if on_sqlite else text.collate("C"))
        return (func.instr if on_sqlite else func.strpos)(text, literal(spelling, Text)) > 0


def _spellings(phrase: str) -> list[str]:
    """As typed, and in the usual widths, as `ＡＩ` is `AI`. Beyond A to Z, two common ways of capitalising it."""
    usual = unicodedata.normalize("NFKC", phrase)
    return sorted({_lower_ascii(each) for each in (phrase, usual, usual.lower(), usual.capitalize())})


def _lower_ascii(text: str) -> str:
    return text.encode(errors="replace").lower().decode()
