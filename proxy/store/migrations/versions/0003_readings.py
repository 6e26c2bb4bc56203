"""Stores readings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("version", "upstream", "traceparent", "response_id"):
        op.add_column("replies", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "readings",
        sa.Column("role_id", sa.Text(), primary_key=True),
        sa.Column("version", sa.Text(), primary_key=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("judge", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("retry_at", sa.Float()),
        sa.Column("quotes", sa.Text(), nullable=False),
    )
    op.create_index("readings_by_time", "readings", ["at"])
