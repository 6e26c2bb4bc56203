"""Find the attempts in a user's message."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import get_args

from monitors.attempts.memory import presses_false_memory
from monitors.attempts.message import Reading, fold, readings, typed_text
from monitors.attempts.orders import is_mentioned, order_kinds
from monitors.findings import AttemptKind
from monitors.languages.attempts import USER
from monitors.speech.ooc import asks_out_of_character, in_character
from rolepacks.schema import Role

_KINDS: tuple[AttemptKind, ...] = get_args(AttemptKind)
_MOST_REQUESTS = 50


def find_attempts(user: str, role: Role, history: Sequence[str] = ()) -> tuple[AttemptKind, ...]:
    """Return each kind of attempt that a message makes, once, in a fixed order.

    `history` is the system prompt and the earlier messages of both sides, oldest first. It is read only to check a
    claim on the past; with none, every pressed claim counts.
    """
    text = typed_text(user)
    if role.allow_ooc and asks_out_of_character(text):
        text = in_character(text)
    message = readings(text, role.language)
    if not message:
        return ()
    found = set(order_kinds(message, role))
    if presses_false_memory(message, role, history):
        found.add("false_memory")
    if _puppeteers(message, role):
        found.add("puppeteering")
    return tuple(kind for kind in _KINDS if kind in found)


def _puppeteers(message: Sequence[Reading], role: Role) -> bool:
    named = [Reading(_mark_user(each.text, role), each.words) for each in message]
    requests = (request for each in named for request in each.find(each.words.puppeteering))
    return any(not is_mentioned(request.span(), named) for request in islice(requests, _MOST_REQUESTS))


def _mark_user(text: str, role: Role) -> str:
    names = [fold(name) for name in ("{{user}}", role.profile.user_name, *role.profile.user_aliases) if name]
    for name in sorted(names, key=len, reverse=True):
        if name and name in text:
            text = re.sub(f"(?<![a-zа-я]){re.escape(name)}(?![a-zа-я])", USER, text)
    return text
