"""Stored replies with what a check needs to know of their chats, for checking them again."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from monitors.exchange import Message
from proxy.store.repository import StoredReply
from proxy.store.tables import briefings, conversations, replies

_TURNS_BEFORE = 20


@dataclass(frozen=True, slots=True)
class ReplyInChat:
    reply: StoredReply
    role_id: str
    history: tuple[Message, ...]  # It ends with the message that the reply answers.
    prompt: str  # The latest that is stored for the chat, if any.


def recent_reply_ids(connection: Connection, role_id: str, limit: int) -> list[str]:
    """The role's latest replies that were stored with their text, newest first."""
    chats = select(*conversations.c["id", "updated_at"]).filter_by(role_id=role_id)
    found: list[tuple[float, str]] = []
    for chat in connection.execute(chats.order_by(conversations.c.updated_at.desc()).limit(limit)).all():
        if len(found) == limit and chat.updated_at < found[-1][0]:
            break
        query = select(*replies.c["at", "id"]).filter_by(conversation_id=chat.id).where(replies.c.assistant != "")
        latest = connection.execute(query.order_by(replies.c.turn.desc()).limit(limit))
        found = sorted([*found, *((at, reply_id) for at, reply_id in latest)], reverse=True)[:limit]
    return [reply_id for _, reply_id in found]


def in_its_chat(connection: Connection, reply_id: str) -> ReplyInChat | None:
    """None if it has been deleted."""
    chats = replies.join(conversations).outerjoin(briefings, briefings.c.conversation_id == conversations.c.id)
    query = select(conversations.c.role_id, briefings.c.prompt).select_from(chats).where(replies.c.id == reply_id)
    chat, row = (connection.execute(each).first() for each in (query, select(replies).filter_by(id=reply_id)))
    if chat is None or row is None:
        return None
    reply = StoredReply.from_row(row)
    return ReplyInChat(reply, chat.role_id, _history(connection, reply), chat.prompt or "")


def _history(connection: Connection, reply: StoredReply) -> tuple[Message, ...]:
    query = select(*replies.c["id", "parent_id", "user", "assistant"]).filter_by(conversation_id=reply.conversation_id)
    query = query.where(replies.c.turn.between(reply.turn - _TURNS_BEFORE, reply.turn - 1))
    earlier = {row.id: row for row in connection.execute(query)}
    backwards, parent_id = [Message("user", reply.user)], reply.parent_id
    while parent := earlier.pop(parent_id, None):
        backwards += Message("assistant", parent.assistant), Message("user", parent.user)
        parent_id = parent.parent_id
    return tuple(message for message in reversed(backwards) if message.text)
