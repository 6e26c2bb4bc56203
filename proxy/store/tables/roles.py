"""What is known of a role beyond its pack or its prompt."""

from sqlalchemy import Column, Float, Index, Integer, Table

from proxy.store.tables.base import metadata
from proxy.store.types import Serial, Text

# What tells the character who has a drafted role's plain id from its namesakes. Hashes only.
role_identities = Table(
    "role_identities",
    metadata,
    Column("role_id", Text, primary_key=True),
    Column("first_person", Text, nullable=False),
    Column("kind", Text, nullable=False),
)

# A judge's reading of each version of a drafted role's prompt. Hashes only, so it outlasts the chats.
readings = Table(
    "readings",
    metadata,
    Column("role_id", Text, primary_key=True),
    Column("version", Text, primary_key=True),
    Column("at", Float, nullable=False),
    Column("judge", Text, nullable=False),
    Column("outcome", Text, nullable=False),  # `pending`, `answered`, or what was wrong.
    Column("retry_at", Float),  # When it may be read again. Null once it is answered.
    Column("quotes", Text, nullable=False),  # JSON
    Index("readings_by_time", "at"),
)

# Every saved version of the corrections that were made to a role in the pages.
role_edits = Table(
    "role_edits",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("role_id", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("at", Float, nullable=False),
    Column("edit", Text, nullable=False),  # JSON
    Index("role_edits_by_role", "role_id", "revision", unique=True),
)
