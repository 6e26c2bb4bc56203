"""Versions of prompts, variants and shadows."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, Table

from proxy.store.tables.base import conversation_id, metadata
from proxy.store.types import Text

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
