"""What the store remembers of a role that is not loaded: the role and the prompt of its latest chat."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from proxy.store.tables import briefings, conversation_users, conversations
from rolepacks.schema import Role

_CHATS_SEARCHED = 5  # The briefing of a chat that goes on for days may have expired.
_CHATS_COMPARED = 200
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


def stored_chats(connection: Connection, ids: Collection[str]) -> set[str]:
    return set(connection.scalars(select(conversations.c.id).where(conversations.c.id.in_(list(ids)))))


def prompts_of_other_users(connection: Connection, role_id: str, limit: int) -> list[str]:
    """The latest stored prompt of some recent users other than the last, as far as the app says who they are."""
    chats = select(*conversations.c["id", "updated_at"]).filter_by(role_id=role_id)
    recent = chats.order_by(conversations.c.updated_at.desc()).limit(_CHATS_COMPARED).subquery()
    users = select(conversation_users.c.user_hash, recent.c.id).join_from(
        recent, conversation_users, conversation_users.c.conversation_id == recent.c.id
    )
    latest: dict[int, str] = {}
    for user, chat in connection.execute(users.order_by(recent.c.updated_at.desc())):
        latest.setdefault(user, chat)
    ids = list(latest.values())[1 : limit + 1]
    prompts = select(briefings.c.prompt).where(briefings.c.conversation_id.in_(ids), briefings.c.prompt != "")
    return list(connection.scalars(prompts))
