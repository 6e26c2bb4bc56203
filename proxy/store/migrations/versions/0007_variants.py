"""Stores the versions of each role's prompt, and each variant's counts."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "prompt_histories",
        sa.Column("role_id", sa.Text(), primary_key=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("history", sa.Text(), nullable=False),
    )
    op.create_table(
        "prompt_texts",
        _key(),
        sa.Column("role_id", sa.Text(), nullable=False),
        _conversation_id(),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("sentences", sa.Text(), nullable=False),
    )
    op.create_index("prompt_texts_by_role", "prompt_texts", ["role_id"])
    op.create_index("prompt_texts_by_conversation", "prompt_texts", ["conversation_id"])
    op.create_table(
        "variants",
        _key(),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("role_id", "model", "version")),
        *(sa.Column(name, sa.Float(), nullable=False) for name in ("first_at", "last_at")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("replies", "continuations")),
        sa.Column("changed", sa.Boolean(), nullable=False),
        sa.Column("previous", sa.BigInteger()),
        sa.Column("told_at", sa.Float()),
        sa.Column("is_worse", sa.Boolean()),
        sa.Column("tally", sa.Text(), nullable=False),
    )
    op.create_index("variants_by_role", "variants", ["role_id", "last_at"])
    op.create_index("variants_to_look_at", "variants", ["changed"])
    op.create_index("variants_that_are_worse", "variants", ["is_worse"])
    op.create_table(
        "variant_chats",
        _key(),
        sa.Column("variant", sa.BigInteger(), nullable=False),
        _conversation_id(),
        sa.Column("stretch", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("counts", sa.Text(), nullable=False),
    )
    op.create_index("variant_chats_by_variant", "variant_chats", ["variant", "at"])
    op.create_index("variant_chats_by_conversation", "variant_chats", ["conversation_id"])
    op.create_index("variant_chats_by_time", "variant_chats", ["at"])
    if op.get_bind().dialect.name == "postgresql":  # ANALYZE would keep samples of the text, which outlive their rows.
        op.execute("ALTER TABLE prompt_texts ALTER sentences SET STATISTICS 0")


def _key() -> sa.Column[int]:
    return sa.Column("key", sa.BigInteger(), primary_key=True, autoincrement=False)


def _conversation_id() -> sa.Column[str]:
    reference = sa.ForeignKey("conversations.id", ondelete="CASCADE", deferrable=True, initially="DEFERRED")
    return sa.Column("conversation_id", sa.Text(), reference, nullable=False)
