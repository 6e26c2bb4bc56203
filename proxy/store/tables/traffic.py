"""The latest calls, and the counters by the hour."""

from sqlalchemy import Column, Float, Integer, Table

from proxy.store.tables.base import metadata
from proxy.store.types import Serial, Text

# The latest calls, checked or not.
calls = Table(
    "calls",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", Float, nullable=False),
    Column("path", Text, nullable=False),
    Column("status", Integer, nullable=False),
    Column("role_id", Text),
    Column("model", Text),
    Column("outcome", Text, nullable=False),  # reply, swipe, continuation, or the reason it was not checked.
    Column("conversation_id", Text),
    Column("seconds", Float, nullable=False),
    Column("ending", Text, nullable=False, server_default=""),  # Of the connection. Empty in older rows.
    Column("upstream", Text, nullable=False, server_default=""),
)

# Every counter by the hour, so that rates and trends cost the same however many turns are stored.
totals = Table(
    "totals",
    metadata,
    Column("metric", Text, primary_key=True),
    Column("hour", Integer, primary_key=True),  # Hours since the epoch.
    Column("labels", Text, primary_key=True),  # JSON: the label values, in the metric's order.
    Column("version", Text, primary_key=True, server_default=""),  # Of the rule that was counted, if any.
    Column("value", Float, nullable=False),
    Column("at", Float, nullable=False, server_default="0"),  # Of the latest count.
    sqlite_with_rowid=False,
)
