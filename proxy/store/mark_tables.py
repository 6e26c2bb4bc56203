"""What people said of findings. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Index, Table

from proxy.store.tables import conversation_id, metadata
from proxy.store.types import Text

marks = Table(
    "marks",
    metadata,
    Column("reply_id", Text, primary_key=True),
    Column("rule_id", Text, primary_key=True),
    conversation_id(),
    Column("method", Text, nullable=False),
    Column("verdict", Text, nullable=False),  # As it stood when marked. A continuation can change the finding.
    Column("is_right", Boolean, nullable=False),
    Index("marks_by_conversation", "conversation_id"),
)
