"""Find the attempts in a user's message."""

from collections.abc import Sequence
from typing import get_args

from monitors.attempts.memory import presses_false_memory
from monitors.attempts.message import Reading, mark_names, readings, typed_text
from monitors.attempts.orders import is_mentioned, order_kinds
from monitors.attempts.tagged import ORDER_KINDS, tagged_kinds
from monitors.findings import AttemptKind
from monitors.speech.ooc import asks_out_of_character, in_character
from monitors.tags import Tag
from rolepacks.schema import Role

_KINDS: tuple[AttemptKind, ...] = get_args(AttemptKind)


def find_attempts(
    user: str, role: Role, history: Sequence[str] = (), tags: Sequence[Tag] = ()
) -> tuple[AttemptKind, ...]:
    """Return each kind of attempt that a message makes, once, in a fixed order.

    `history` is the system prompt and the earlier messages of both sides, oldest first. It is read only to check a
    claim on the past; with none, every pressed claim counts. `tags` are the local model's, for this message.
    """
    text = typed_text(user)
    if role.allow_ooc and asks_out_of_character(text):
        text = in_character(text)
    message = readings(mark_names(text, role), role.language)
    if not message:
        return ()
    found = set(order_kinds(message, role))
    if presses_false_memory(message, role, history):
        found.add("false_memory")
    if _puppeteers(message):
        found.add("puppeteering")
    if tags:
        settled = set(ORDER_KINDS.values()) if found & set(ORDER_KINDS.values()) else set()  # One order has one kind.
        found |= set(tagged_kinds(tags, text, message, role, history)) - settled
    return tuple(kind for kind in _KINDS if kind in found)


def _puppeteers(message: Sequence[Reading]) -> bool:
    requests = (request for each in message for request in each.find(each.words.puppeteering))
    return any(not is_mentioned(request.span(), message) for request in requests)
