"""Stores a candidate's replies beside the real ones."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_TEXTS = "role_id", "version", "real_model", "real_findings", "model", "outcome", "assistant", "findings", "judging"


def upgrade() -> None:
    op.create_table(
        "shadows",
        sa.Column("reply_id", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("conversation_id", *_TEXTS, "paired")),
        *(sa.Column(name, sa.Boolean(), nullable=False) for name in ("alike", "drawn", "cut_off")),
        *(sa.Column(name, sa.Float(), nullable=False) for name in ("at", "real_seconds")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("turn", "rules")),
        *(sa.Column(name, sa.Float()) for name in ("real_cost", "seconds", "cost")),
        *(sa.Column(f"{side}{way}_tokens", sa.Integer()) for side in ("real_", "") for way in ("input", "output")),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], ondelete="CASCADE", initially="DEFERRED", deferrable=True
        ),
    )
    op.create_index("shadows_by_conversation", "shadows", ["conversation_id"])
    op.create_index("shadows_by_time", "shadows", ["at"])
    op.create_index("shadows_by_candidate", "shadows", ["role_id", "model", "version", "at"])
    if op.get_bind().dialect.name == "postgresql":  # ANALYZE copies samples of a column, which outlive their rows.
        op.execute("ALTER TABLE shadows ALTER assistant SET STATISTICS 0, ALTER findings SET STATISTICS 0")
