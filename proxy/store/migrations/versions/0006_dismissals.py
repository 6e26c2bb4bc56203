"""Stores what marks have corrected, and finds the replies with a violation."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "corrections",
        sa.Column("reply_id", sa.Text(), primary_key=True),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("correction", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], ondelete="CASCADE", initially="DEFERRED", deferrable=True
        ),
    )
    op.create_index("corrections_by_conversation", "corrections", ["conversation_id"])
    op.create_index("corrections_by_time", "corrections", ["at"])
    # The monitor applies the old marks when it starts.
    op.add_column("marks", sa.Column("is_applied", sa.Boolean(), nullable=False, server_default=sa.false()))
    has_fail = sa.text("""findings LIKE '%"verdict":"fail"%'""")
    op.create_index(
        "replies_with_violations",
        "replies",
        ["conversation_id", "turn", "id"],
        sqlite_where=has_fail,
        postgresql_where=has_fail,
    )
