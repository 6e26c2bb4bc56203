"""The tables. Times are seconds since the epoch. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    false,
    text,
)

from proxy.store.types import Serial, Text

metadata = MetaData()

# Of a reply. SQLite uses a partial index only for a query that repeats its condition, with no parameter in it.
HAS_FAIL = text("""findings LIKE '%"verdict":"fail"%'""")


def conversation_id(*, primary_key: bool = False) -> Column[str]:
    """A column that makes its row go when the conversation is deleted or expires."""
    reference = ForeignKey("conversations.id", ondelete="CASCADE", deferrable=True, initially="DEFERRED")
    return Column("conversation_id", Text, reference, nullable=False, primary_key=primary_key)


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
    Column("traceparent", Text, nullable=False, server_default=""),  # With the next, for joining later verdicts.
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

# Hashes of recent turns, which lead from a request's history to its conversation.
links = Table(
    "links",
    metadata,
    Column("key", BigInteger, primary_key=True, autoincrement=False),
    Column("conversation_ids", Text, nullable=False),  # The latest few, newest first, separated by spaces.
    Column("at", Float, nullable=False),
    Index("links_by_time", "at"),
)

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

# What tells the character who has a drafted role's plain id from its namesakes. Hashes only.
role_identities = Table(
    "role_identities",
    metadata,
    Column("role_id", Text, primary_key=True),
    Column("first_person", Text, nullable=False),
    Column("kind", Text, nullable=False),
)

# A row for each reply that waits for its verdict: written in the reply's transaction, removed in the verdict's.
judge_jobs = Table(
    "judge_jobs",
    metadata,
    Column("id", Text, primary_key=True),
    conversation_id(),
    Column("reply_id", Text, nullable=False),  # A continuation is a further job for the same reply.
    Column("at", Float, nullable=False),
    Column("due_at", Float, nullable=False),  # Not to be tried before then.
    Column("closes_at", Float, nullable=False),  # After then it ends with the answers that it has.
    Column("failures", Integer, nullable=False),  # Jobs that keep failing go behind the others.
    Column("role_id", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("suspect", Boolean, nullable=False),
    Column("probability", Float, nullable=False),
    Column("rules", Text, nullable=False),  # JSON: each judged rule's id, severity and version.
    Column("case_json", Text),  # What the judges are shown. Null when chat text may not be stored.
    Index("judge_jobs_by_conversation", "conversation_id"),
    Index("judge_jobs_in_order", "failures", "at", "due_at", "closes_at"),
)

# What each judge was asked and what it said. Calls that met an outage are only counted.
judge_calls = Table(
    "judge_calls",
    metadata,
    Column("id", Serial, primary_key=True),
    conversation_id(),
    Column("reply_id", Text, nullable=False),
    Column("job_id", Text, nullable=False),
    Column("judge", Text, nullable=False),
    Column("at", Float, nullable=False),
    Column("outcome", Text, nullable=False),  # `answered`, or what was wrong.
    Column("seconds", Float, nullable=False),
    Column("input_tokens", Integer),
    Column("output_tokens", Integer),
    Column("cost", Float),
    Column("opinion", Text),  # JSON: the verdicts that were read from the answer.
    Column("problem", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("prompt", Text, nullable=False),
    Index("judge_calls_by_conversation", "conversation_id", "job_id"),
    Index("judge_calls_by_reply", "conversation_id", "reply_id"),
    Index("judge_calls_by_time", "at"),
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

# What tells an edit of a role's prompt from what the app fills in. Hashes only.
prompt_histories = Table(
    "prompt_histories",
    metadata,
    Column("role_id", Text, primary_key=True),
    Column("at", Float, nullable=False),
    Column("history", Text, nullable=False),  # JSON
)

# The sentences of a version of a prompt, for its diff. They go with the conversation that they were taken from.
prompt_texts = Table(
    "prompt_texts",
    metadata,
    Column("key", BigInteger, primary_key=True, autoincrement=False),  # A hash of the role and the version.
    Column("role_id", Text, nullable=False),
    conversation_id(),
    Column("at", Float, nullable=False),
    Column("sentences", Text, nullable=False),  # JSON
    Index("prompt_texts_by_role", "role_id"),
    Index("prompt_texts_by_conversation", "conversation_id"),
)

# A role's replies from one model under one version of its prompt.
variants = Table(
    "variants",
    metadata,
    Column("key", BigInteger, primary_key=True, autoincrement=False),  # A hash of the next three.
    Column("role_id", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("first_at", Float, nullable=False),
    Column("last_at", Float, nullable=False),
    Column("replies", Integer, nullable=False),
    Column("continuations", Integer, nullable=False),
    Column("changed", Boolean, nullable=False),  # Since it was last tested against the one before.
    Column("previous", BigInteger),  # The key of that one.
    Column("told_at", Float),  # When it was first found worse.
    Column("is_worse", Boolean),  # Marks can take that back.
    Column("tally", Text, nullable=False),  # JSON
    Index("variants_by_role", "role_id", "last_at"),
    Index("variants_to_look_at", "changed"),
    Index("variants_that_are_worse", "is_worse"),
)

# A variant's counts in one conversation, and in each stretch of its turns.
variant_chats = Table(
    "variant_chats",
    metadata,
    Column("key", BigInteger, primary_key=True, autoincrement=False),  # A hash of the next three.
    Column("variant", BigInteger, nullable=False),
    conversation_id(),
    Column("stretch", Integer, nullable=False),  # From 0, or -1 for the whole conversation.
    Column("at", Float, nullable=False),  # Of its latest reply.
    Column("counts", Text, nullable=False),  # JSON
    Index("variant_chats_by_variant", "variant", "at"),
    Index("variant_chats_by_conversation", "conversation_id"),
    Index("variant_chats_by_time", "at"),
)

SHADOW_SUFFIX = ".shadow"  # After a reply's id, it names that reply's shadow in `judge_jobs` and `judge_calls`.

# A real reply and a candidate's answer to the same request. A row is written before the candidate is asked.
shadows = Table(
    "shadows",
    metadata,
    Column("reply_id", Text, primary_key=True),  # The real one.
    conversation_id(),
    Column("at", Float, nullable=False),
    Column("role_id", Text, nullable=False),
    Column("version", Text, nullable=False),  # Of the prompt.
    Column("turn", Integer, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("alike", Boolean, nullable=False),  # Both got the same request and the same observers.
    Column("drawn", Boolean, nullable=False),  # The real reply was drawn for judging at random.
    Column("real_model", Text, nullable=False),
    Column("real_findings", Text, nullable=False),  # JSON, with no text. Marks and continuations do not change it.
    Column("real_seconds", Float, nullable=False),
    Column("real_input_tokens", Integer),
    Column("real_output_tokens", Integer),
    Column("real_cost", Float),
    Column("model", Text, nullable=False),
    Column("outcome", Text, nullable=False),  # `waiting`, `answered`, or what was wrong.
    Column("assistant", Text, nullable=False),
    Column("cut_off", Boolean, nullable=False),
    Column("findings", Text, nullable=False),  # JSON
    Column("judging", Text, nullable=False),
    Column("seconds", Float),
    Column("input_tokens", Integer),
    Column("output_tokens", Integer),
    Column("cost", Float),
    Column("paired", Text, nullable=False),  # JSON: the verdicts that are compared. Most rows have the same.
    Index("shadows_by_conversation", "conversation_id"),
    Index("shadows_by_time", "at"),
    Index("shadows_by_candidate", "role_id", "model", "version", "at"),
)
