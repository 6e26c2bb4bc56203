"""What lets the lists and the search avoid reading every reply."""

from sqlalchemy import Column, Float, ForeignKey, Index, Integer, LargeBinary, Table

from proxy.store.tables.base import conversation_id, metadata
from proxy.store.types import Text

# Finds the conversations in which a rule was violated.
violated_rules = Table(
    "violated_rules",
    metadata,
    conversation_id(primary_key=True),
    Column("rule_id", Text, primary_key=True),
    Column("count", Integer, nullable=False),  # In every reply, swiped ones too.
    Column("at", Float, nullable=False),  # Of the latest violation...
    Column("model", Text, nullable=False),  # ...and who made it.
    Column("role_id", Text, nullable=False),
    Index("violated_rules_by_rule", "rule_id", "at", "conversation_id"),
    Index("violated_rules_by_role", "rule_id", "role_id", "at", "conversation_id"),
)

# Finds breaks. Each has a row for every rule that it broke, and one whose rule is empty.
break_rules = Table(
    "break_rules",
    metadata,
    Column("reply_id", Text, ForeignKey("breaks.reply_id", ondelete="CASCADE"), primary_key=True),
    Column("rule_id", Text, primary_key=True),
    Column("at", Float, nullable=False),  # Of the reply, however late its verdict came.
    Column("role_id", Text, nullable=False),
    Column("model", Text, nullable=False),
    Index("break_rules_by_time", "rule_id", "at", "reply_id"),
    Index("break_rules_by_role", "rule_id", "role_id", "at", "reply_id"),
    Index("break_rules_by_model", "rule_id", "model", "at", "reply_id"),
    Index("break_rules_by_role_and_model", "rule_id", "role_id", "model", "at", "reply_id"),
)

# Finds the conversations in which a model violated a rule or, with the rule empty, spoke before another took over.
conversation_models = Table(
    "conversation_models",
    metadata,
    conversation_id(primary_key=True),
    Column("rule_id", Text, primary_key=True),
    Column("model", Text, primary_key=True),
    Column("count", Integer, nullable=False),  # Of violations.
    Column("at", Float, nullable=False),  # When it last did so.
    Index("conversation_models_by_model", "rule_id", "model", "at", "conversation_id"),
)

# The search index. A segment covers every reply from its first time to its last, and none overlaps another.
search_segments = Table(
    "search_segments",
    metadata,
    Column("last_at", Float, primary_key=True),
    Column("first_at", Float, nullable=False),
)

search_filters = Table(
    "search_filters",
    metadata,
    Column("segment", Float, ForeignKey("search_segments.last_at", ondelete="CASCADE"), primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    Column("bits", LargeBinary, nullable=False),  # A part of the Bloom filter of the segment's text.
)
