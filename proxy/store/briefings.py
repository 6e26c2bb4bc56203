"""What the store remembers of a role that is not loaded: the role and the prompt of its latest chat."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from proxy.store.tables import briefings, conversations
from rolepacks.schema import Role

_CHATS_SEARCHED = 5  # The briefing of a chat that goes on for days may have expired.
_CHATS = (
    select(conversations.c.id, conversations.c.updated_at)
    .where(conversations.c.role_id == bindparam("role_id"))
    .order_by(conversations.c.updated_at.desc())
    .limit(_CHATS_SEARCHED)
    .subquery()
)
_LATEST = (
    select(briefings.c.role, briefings.c.prompt)
    .join(_CHATS, _CHATS.c.id == briefings.c.conversation_id)
    .order_by(_CHATS.c.updated_at.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Briefing:
    role: Role  # As it was checked, so with its edits of the time.
    prompt: str


def latest_briefing(connection: Connection, role_id: str) -> Briefing | None:
    """None if the role has no stored chat, or chat text is not stored."""
    row = connection.execute(_LATEST, {"role_id": role_id}).first()
    return Briefing(Role.model_validate_json(row.role), row.prompt) if row else None


def has_chats(connection: Connection, role_id: str) -> bool:
    return connection.execute(select(_CHATS.c.id), {"role_id": role_id}).first() is not None
