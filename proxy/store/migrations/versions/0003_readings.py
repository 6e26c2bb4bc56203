"""Stores readings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("version", "upstream"):
        op.add_column("replies", sa.Column(name, sa.Text(), nullable=False, server_default=""))
