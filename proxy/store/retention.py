"""Deletes what is old."""

from sqlalchemy import Connection, Table, bindparam, delete, func, select

from proxy.store import search_index
from proxy.store.tables import (
    breaks,
    briefings,
    calls,
    conversations,
    corrections,
    judge_calls,
    judge_jobs,
    links,
    prompt_histories,
    prompt_texts,
    replies,
    shadows,
    totals,
    variant_chats,
    variants,
)
from proxy.store.totals import HOUR

_BY_THEIR_OWN_TIME = (
    replies,
    judge_jobs,
    judge_calls,
    breaks,
    briefings,
    corrections,
    links,
    shadows,
    prompt_texts,
    variant_chats,
)  # An endless chat never expires whole.
CALLS_KEPT = 1000
ROWS_AT_ONCE = 500  # Keeps each transaction short, so that checking goes on.
_TRIM_CALLS = delete(calls).where(calls.c.id <= select(func.max(calls.c.id)).scalar_subquery() - bindparam("kept"))


def expire(connection: Connection, before: float, now: float) -> bool:
    """Delete some of what is older than `before`. True if there may be more."""
    # The last day's totals always stay: they hold no chat text, and the judges' budget is read from them.
    connection.execute(delete(totals).where(totals.c.hour < int(min(before // HOUR, now // HOUR - 24))))
    connection.execute(delete(calls).where(calls.c.at < before))
    connection.execute(delete(variants).where(variants.c.last_at < before))
    unused = prompt_histories.c.role_id.not_in(select(variants.c.role_id))
    connection.execute(delete(prompt_histories).where(prompt_histories.c.at < before, unused))
    search_index.forget_before(connection, before)
    deleted = [_delete_some(connection, table, "at", before) for table in _BY_THEIR_OWN_TIME]
    return ROWS_AT_ONCE in deleted or _delete_some(connection, conversations, "updated_at", before) == ROWS_AT_ONCE


def trim_calls(connection: Connection) -> None:
    connection.execute(_TRIM_CALLS, {"kept": CALLS_KEPT})


def _delete_some(connection: Connection, table: Table, time_column: str, before: float) -> int:
    (key,) = table.primary_key
    old = select(key).where(table.c[time_column] < before).limit(ROWS_AT_ONCE)
    return connection.execute(delete(table).where(key.in_(old))).rowcount
