"""Tells a search which stretches of time it need not read.

Older replies are grouped by time into segments, each with a Bloom filter of its text. A reply in no segment is simply
read, so a segment can be deleted at any moment. That is done whenever one of its replies changes or goes, which leaves
no trace of deleted text, and housekeeping then builds it again.
"""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, LargeBinary, bindparam, delete, func, insert, select

from proxy.store.database import Store, Transaction
from proxy.store.tables import replies, search_filters, search_segments

SEGMENT_CHARACTERS = 1 << 17
SEGMENT_REPLIES = 2000
NEWEST_LEFT_OUT = 5000  # These are quick to read, and may still change. A small store thus has no index at all.
SEGMENTS_BUILT_AT_ONCE = 4
SEGMENTS_READ_AT_ONCE = 200
LOOK_EVERY_SECONDS = 5

Stretch = tuple[float, float]
"""From a time, to one that is not included."""

_AT, _FIRST, _LAST = replies.c["at"], search_segments.c.first_at, search_segments.c.last_at
_NEXT_REPLY_AT = select(func.min(_AT)).where(_AT > _LAST).scalar_subquery()
_ENDING_FROM = select(_FIRST, _LAST).where(bindparam("time") <= _LAST)


class Indexer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._idle_at = -math.inf

    def do_what_is_due(self, now: float) -> bool:
        """Build a few segments, each in a transaction that keeps other writers out. True if there may be more."""
        if abs(now - self._idle_at) < LOOK_EVERY_SECONDS:
            return False
        for _ in range(SEGMENTS_BUILT_AT_ONCE):
            if (start := self._store.read(_next_start)) is None:
                self._idle_at = now
                return False
            self._store.write(partial(_build, start))
        return True


def forget(connection: Connection, times: Collection[float]) -> None:
    """Delete the segments that cover replies which are being written or deleted."""
    if not times:
        return
    ordered = sorted(times)
    segments = connection.execute(_ENDING_FROM, {"time": ordered[0]})
    stale = [last for first, last in segments if bisect_left(ordered, first) < bisect_left(ordered, _after(last))]
    if stale:
        connection.execute(delete(search_segments).where(bindparam("last") == _LAST), [{"last": at} for at in stale])


def forget_replies(connection: Connection, chosen: ColumnElement[bool]) -> None:
    forget(connection, connection.scalars(select(_AT).where(chosen)).all())


def forget_before(connection: Connection, time: float) -> None:
    connection.execute(delete(search_segments).where(time > _FIRST))


def stretches(connection: Connection, spellings: Collection[str], since: float, until: float) -> Iterator[Stretch]:
    """The parts of a period in which a reply may hold one of the spellings, newest first."""
    newer = until
    for first, last, next_reply_at, may_hold in _segments(connection, spellings, since, until):
        if next_reply_at is not None and next_reply_at < newer:
            yield next_reply_at, newer
        if may_hold:
            yield max(first, since), min(_after(last), until)
        newer = first
    if since < newer:
        yield since, newer


def _segments(
    connection: Connection, spellings: Collection[str], since: float, until: float
) -> Iterator[tuple[float, float, float | None, bool]]:
    if connection.scalar(select(_LAST).limit(1)) is None:
        return
    from proxy.store import bloom  # NumPy takes memory that a small store need not spend.

    tests = [bloom.probes(spelling) for spelling in spellings]
    words = {
        probe: select(func.substr(search_filters.c.bits, probe.offset + 1, bloom.WORD_BYTES, type_=LargeBinary))
        .where(search_filters.c.segment == _LAST, search_filters.c.part == probe.part)
        .scalar_subquery()
        for probes in tests
        for probe in probes
    }
    query = select(_FIRST, _LAST, _NEXT_REPLY_AT, *words.values()).where(since <= _LAST, until > _FIRST)
    query = query.order_by(_LAST.desc()).limit(SEGMENTS_READ_AT_ONCE)
    rows: Sequence[Any] = connection.execute(query).all()
    while rows:
        for first, last, next_reply_at, *values in rows:
            read = dict(zip(words, values, strict=True))
            yield first, last, next_reply_at, any(all(each.passes(read[each]) for each in probes) for probes in tests)
        rows = connection.execute(query.where(rows[-1].last_at > _LAST)).all()


def _next_start(connection: Connection) -> float | None:
    """Where a segment can be added: at the oldest reply, or at the first after a segment."""
    if _horizon(connection) is None:
        return None
    segments = connection.execute(select(_FIRST, _NEXT_REPLY_AT)).all()
    starts = {connection.scalar(select(func.min(_AT))), *(following for _, following in segments)}
    uncovered = (at for at in starts - {first for first, _ in segments} if at is not None)
    return next((at for at in sorted(uncovered, reverse=True) if _extent(connection, at)), None)


def _horizon(connection: Connection) -> float | None:
    """The time of the newest reply that is to be indexed."""
    at: float | None = connection.scalar(select(_AT).order_by(_AT.desc()).offset(NEWEST_LEFT_OUT).limit(1))
    return at


def _build(start: float, transaction: Transaction) -> None:
    connection = transaction.connection
    if (extent := _extent(connection, start)) is None:
        return
    from proxy.store import bloom

    first, last = extent
    rows = connection.execute(select(replies.c.user, replies.c.assistant).where(_AT.between(first, last)))
    parts = bloom.build(text for row in rows for text in row)
    connection.execute(insert(search_segments), {"first_at": first, "last_at": last})
    filters = [{"segment": last, "part": part, "bits": bits} for part, bits in enumerate(parts)]
    connection.execute(insert(search_filters), filters)


def _extent(connection: Connection, start: float) -> tuple[float, float] | None:
    """A segment is full, or else it ends where the next begins. Another replica may have built it already."""
    following = connection.scalar(select(_FIRST).where(start <= _LAST).order_by(_LAST).limit(1))
    end = _after(_horizon(connection) or -math.inf) if following is None else following
    query = select(_AT, func.length(replies.c.user) + func.length(replies.c.assistant))
    query = query.where(start <= _AT, end > _AT).order_by(_AT).limit(SEGMENT_REPLIES)
    times, characters = [], 0
    with connection.execute(query) as rows:
        for at, length in rows:
            times.append(at)
            if (characters := characters + length) >= SEGMENT_CHARACTERS or len(times) == SEGMENT_REPLIES:
                return times[0], at
    return (times[0], times[-1]) if times and following is not None else None


def _after(time: float) -> float:
    return math.nextafter(time, math.inf)
