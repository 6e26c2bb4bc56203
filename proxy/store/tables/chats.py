"""Conversations, their replies and breaks, and the marks on them."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, Table, false, text

from proxy.store.tables.base import conversation_id, metadata
from proxy.store.types import Text

# Of a reply. SQLite uses a partial index only for a query that repeats its condition, with no parameter in it.
HAS_FAIL = text("""findings LIKE '%"verdict":"fail"%'""")

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("role_id", Text, nullable=False),
    Column("model", Text, nullable=False),  # Of the latest reply.
    Column("started_at", Float, nullable=False),
    Column("updated_at", Float, nullable=False),
    Column("head_id", Text, nullable=False),  # The last reply of the branch that the user went on with.
    Column("turns", Integer, nullable=False),
    Column("state", Text, nullable=False),  # steady, broken, or how the last break ended.
    Column("thread", Text, nullable=False),  # JSON: what linking and recovery remember. Holds no chat text.
    Column("due_at", Float),  # When a timer next needs this conversation.
    Index("conversations_by_time", "updated_at", "id", "started_at"),
    Index("conversations_by_role", "role_id", "updated_at", "id", "started_at"),
    Index("conversations_by_model", "model", "updated_at", "id"),
    Index("conversations_by_state", "state", "updated_at", "id"),
    Index("conversations_by_role_and_state", "role_id", "state", "updated_at", "id"),
    Index("conversations_by_model_and_state", "model", "state", "updated_at", "id"),
    Index("conversations_by_role_and_model", "role_id", "model", "updated_at", "id"),
    Index("conversations_by_due", "due_at"),
)

# The app's ids for the people in a conversation. It has several only where the app named it as one.
conversation_users = Table(
    "conversation_users",
    metadata,
    conversation_id(primary_key=True),
    Column("user_hash", BigInteger, primary_key=True, autoincrement=False),  # An id may be too long for an index.
    Column("user_id", Text, nullable=False),
    Index("conversation_users_by_user", "user_hash", "conversation_id"),
)

replies = Table(
    "replies",
    metadata,
    Column("id", Text, primary_key=True),
    conversation_id(),
    Column("parent_id", Text),  # Replies with one parent are swipes of one turn.
    Column("turn", Integer, nullable=False),
    Column("at", Float, nullable=False),
    Column("model", Text, nullable=False),
    Column("user", Text, nullable=False),
    Column("assistant", Text, nullable=False),
    Column("cut_off", Boolean, nullable=False),
    Column("attempts", Text, nullable=False),  # JSON
    Column("findings", Text, nullable=False),  # JSON
    Column("rules", Integer, nullable=False),  # How many the role had. With fewer findings, some have no verdict.
    Column("counts_attempts", Boolean, nullable=False),  # Its attempts are still to be counted in the metrics.
    Column("judging", Text, nullable=False),  # `judged`, `pending`, or why not.
    Column("probability", Float),  # Of being judged, as it stood before the draw.
    Column("drawn", Boolean, nullable=False),  # Drawn for judging at random, suspect or not.
    Column("guard", Text, nullable=False),  # reminded, retried, discarded, or empty.
    Column("version", Text, nullable=False, server_default=""),  # Of the role's prompt.
    Column("upstream", Text, nullable=False, server_default=""),  # Its name; empty for the main one.
    Column("traceparent", Text, nullable=False, server_default=""),  # Joins a late verdict to the app's trace.
    Column("response_id", Text, nullable=False, server_default=""),
    Index("replies_by_conversation", "conversation_id", "turn", "at"),
    Index("replies_by_time", "at"),
    Index("replies_with_violations", "conversation_id", "turn", "id", sqlite_where=HAS_FAIL, postgresql_where=HAS_FAIL),
)

# What the model was told, for saving a conversation as a suite: as of its latest major violation or its day's start.
briefings = Table(
    "briefings",
    metadata,
    conversation_id(primary_key=True),
    Column("at", Float, nullable=False),
    Column("role", Text, nullable=False),  # JSON
    Column("prompt", Text, nullable=False),
    Column("greeting", Text, nullable=False),
    Index("briefings_by_time", "at"),
)

breaks = Table(
    "breaks",
    metadata,
    Column("reply_id", Text, primary_key=True),  # The reply that started it.
    conversation_id(),
    Column("at", Float, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("rules", Text, nullable=False),  # JSON
    Column("outcome", Text),  # Null while it is open, and for good if it was swiped away.
    Column("ended_turn", Integer),
    Index("breaks_by_conversation", "conversation_id", "turn"),
    Index("breaks_by_time", "at"),
)

# Hashes of recent turns, which lead from a request's history to its conversation.
links = Table(
    "links",
    metadata,
    Column("key", BigInteger, primary_key=True, autoincrement=False),
    Column("conversation_ids", Text, nullable=False),  # The latest few, newest first, separated by spaces.
    Column("at", Float, nullable=False),
    Index("links_by_time", "at"),
)

# What people said of findings.
marks = Table(
    "marks",
    metadata,
    Column("reply_id", Text, primary_key=True),
    Column("rule_id", Text, primary_key=True),
    conversation_id(),
    Column("method", Text, nullable=False),
    Column("verdict", Text, nullable=False),  # As it stood when marked. A continuation can change the finding.
    Column("is_right", Boolean, nullable=False),
    Column("is_applied", Boolean, nullable=False, server_default=false()),  # Format 1's marks changed nothing.
    Index("marks_by_conversation", "conversation_id"),
)

# What it takes to correct the totals for a reply's wrong findings, and to undo that.
corrections = Table(
    "corrections",
    metadata,
    Column("reply_id", Text, primary_key=True),
    conversation_id(),
    Column("at", Float, nullable=False),  # Of the reply.
    Column("correction", Text, nullable=False),  # JSON. Holds no chat text.
    Index("corrections_by_conversation", "conversation_id"),
    Index("corrections_by_time", "at"),
)
