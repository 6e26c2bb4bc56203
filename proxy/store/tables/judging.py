"""The judges' queue, and what they were asked."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, Table

from proxy.store.tables.base import conversation_id, metadata
from proxy.store.types import Serial, Text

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
