"""Adds what the lists and the search find things by, and how each call ended."""

import json
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_WIDER_INDEXES = {
    "conversations_by_time": ("conversations", ["updated_at", "id", "started_at"]),
    "conversations_by_role": ("conversations", ["role_id", "updated_at", "id", "started_at"]),
    "replies_by_conversation": ("replies", ["conversation_id", "turn", "at"]),
}


def upgrade() -> None:
    for name in ("ending", "upstream"):
        op.add_column("calls", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.drop_index("violated_rules_by_model", "violated_rules")
    for name, (table, columns) in _WIDER_INDEXES.items():
        op.drop_index(name, table)
        op.create_index(name, table, columns)
    _add_break_rules()
    _add_conversation_models()
    _add_search_index()


def _add_break_rules() -> None:
    op.create_table(
        "break_rules",
        sa.Column("reply_id", sa.Text(), sa.ForeignKey("breaks.reply_id", ondelete="CASCADE"), primary_key=True),
        sa.Column("rule_id", sa.Text(), primary_key=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("role_id", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
    )
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    rules = "json_each(breaks.rules)" if on_sqlite else "json_array_elements_text(CAST(breaks.rules AS json))"
    for rule_id, source in (("''", ""), ("listed.value", f"CROSS JOIN {rules} AS listed")):
        op.execute(
            f"INSERT INTO break_rules SELECT breaks.reply_id, {rule_id}, replies.at, role_id, replies.model "
            "FROM breaks JOIN replies ON replies.id = breaks.reply_id "
            f"JOIN conversations ON conversations.id = breaks.conversation_id {source}"
        )
    for name, columns in {
        "time": [],
        "role": ["role_id"],
        "model": ["model"],
        "role_and_model": ["role_id", "model"],
    }.items():
        op.create_index(f"break_rules_by_{name}", "break_rules", ["rule_id", *columns, "at", "reply_id"])


def _add_conversation_models() -> None:
    conversation = sa.ForeignKey("conversations.id", ondelete="CASCADE", initially="DEFERRED", deferrable=True)
    table = op.create_table(
        "conversation_models",
        sa.Column("conversation_id", sa.Text(), conversation, primary_key=True),
        sa.Column("rule_id", sa.Text(), primary_key=True),
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
    )
    op.create_index(
        "conversation_models_by_model", "conversation_models", ["rule_id", "model", "at", "conversation_id"]
    )
    op.execute(
        "INSERT INTO conversation_models SELECT conversation_id, '', replies.model, 0, max(replies.at) "
        "FROM replies JOIN conversations ON conversations.id = conversation_id "
        "WHERE replies.model <> conversations.model GROUP BY conversation_id, replies.model"
    )
    mixed = "conversation_id IN (SELECT conversation_id FROM conversation_models)"
    violations = _violations_by_model(mixed)
    op.execute(
        "INSERT INTO conversation_models SELECT conversation_id, rule_id, model, count, at "
        f"FROM violated_rules WHERE NOT {mixed}"
    )
    op.bulk_insert(table, violations)


def _violations_by_model(chosen: str) -> list[dict[str, Any]]:
    counts: Counter[tuple[str, str, str]] = Counter()
    latest = {}
    query = f"SELECT conversation_id, model, at, findings FROM replies WHERE {chosen} AND findings LIKE :failed"
    for row in op.get_bind().execute(sa.text(f"{query} ORDER BY at"), {"failed": '%"fail"%'}):
        for finding in json.loads(row.findings):
            if finding["verdict"] == "fail":
                counts[key := (row.conversation_id, finding["rule_id"], row.model)] += 1
                latest[key] = row.at
    names = ("conversation_id", "rule_id", "model", "count", "at")
    return [dict(zip(names, (*key, count, latest[key]), strict=True)) for key, count in counts.items()]


def _add_search_index() -> None:
    """Housekeeping fills it."""
    op.create_table(
        "search_segments",
        sa.Column("last_at", sa.Float(), primary_key=True),
        sa.Column("first_at", sa.Float(), nullable=False),
    )
    op.create_table(
        "search_filters",
        sa.Column(
            "segment", sa.Float(), sa.ForeignKey("search_segments.last_at", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("part", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("bits", sa.LargeBinary(), nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE search_filters ALTER bits SET STATISTICS 0")
        op.execute("SET CONSTRAINTS ALL IMMEDIATE")  # A table with checks still to come could not be altered.
