"""What the tables share."""

from sqlalchemy import Column, ForeignKey, MetaData

from proxy.store.types import Text

metadata = MetaData()


def conversation_id(*, primary_key: bool = False) -> Column[str]:
    """A column that makes its row go when the conversation is deleted or expires."""
    reference = ForeignKey("conversations.id", ondelete="CASCADE", deferrable=True, initially="DEFERRED")
    return Column("conversation_id", Text, reference, nullable=False, primary_key=primary_key)
