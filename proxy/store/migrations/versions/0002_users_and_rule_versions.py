"""Stores users, drafted roles' identities and the versions of counted rules, and threads in a new form."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_CHAT_TEXT = {
    "replies": ("user", "assistant", "findings"),
    "briefings": ("role", "prompt", "greeting"),
    "judge_jobs": ("case_json",),
    "judge_calls": ("opinion", "problem", "answer", "prompt"),
    "conversation_users": ("user_id",),
}


def upgrade() -> None:
    op.create_table(
        "conversation_users",
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("user_hash", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], ondelete="CASCADE", initially="DEFERRED", deferrable=True
        ),
        sa.PrimaryKeyConstraint("conversation_id", "user_hash"),
    )
    op.create_index("conversation_users_by_user", "conversation_users", ["user_hash", "conversation_id"])
    op.create_table(
        "role_identities",
        sa.Column("role_id", sa.Text(), primary_key=True),
        sa.Column("first_person", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        _keep_text_out_of_statistics()
    _add_versions_to_totals()
    _convert_threads()
    # Format 1 left these behind when a conversation was deleted.
    op.execute("DELETE FROM calls WHERE conversation_id > '' AND conversation_id NOT IN (SELECT id FROM conversations)")
    op.execute(
        "DELETE FROM links WHERE conversation_ids NOT LIKE '% %' "
        "AND NOT EXISTS (SELECT 1 FROM conversations WHERE id = conversation_ids)"
    )


def _keep_text_out_of_statistics() -> None:
    """ANALYZE copies samples of a column, which outlive their rows. Setting the type again drops those it has."""
    for table, columns in _CHAT_TEXT.items():
        for column in columns:
            op.execute(f'ALTER TABLE {table} ALTER "{column}" TYPE text, ALTER "{column}" SET STATISTICS 0')


def _add_versions_to_totals() -> None:
    op.create_table(
        "new_totals",
        sa.Column("metric", sa.Text(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("labels", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False, server_default=""),
        sa.Column("value", sa.Float(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("metric", "hour", "labels", "version", name="totals_key"),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO new_totals (metric, hour, labels, value) SELECT metric, hour, labels, value FROM totals")
    op.drop_table("totals")
    op.rename_table("new_totals", "totals")


def _convert_threads() -> None:
    """One with no break needs no change."""
    connection = op.get_bind()
    table = sa.table("conversations", *map(sa.column, ("id", "thread", "state", "due_at")))
    query = sa.select(table.c.id, table.c.thread, table.c.state).order_by(table.c.id).limit(500)
    query = query.where((table.c.state != "steady") | table.c.thread.contains('"broke":["'))
    rows = connection.execute(query).all()
    while rows:
        for row in rows:
            thread = _converted(json.loads(row.thread))
            state = "broken" if thread["nodes"][thread["head"]]["conduct"]["broke"] else row.state
            change = {"thread": json.dumps(thread), "state": state, "due_at": 0}  # The timer then settles it anew.
            connection.execute(table.update().where(table.c.id == row.id).values(change))
        rows = connection.execute(query.where(table.c.id > rows[-1].id)).all()


def _converted(thread: dict[str, Any]) -> dict[str, Any]:
    ended = thread.pop("ended")
    for node in thread["nodes"].values():
        episode = node.pop("open_break")
        node["began"] = bool(episode) and episode["id"] == node["id"]
        if episode:
            node["ending"] = ended.get(episode["id"])
        elif node["entered"] and node["conduct"]["broke"]:  # The reply at which its break was given up.
            node["ending"] = "unrecovered"
    return thread | {"forgotten_ending": next(reversed(ended.values()), None)}
