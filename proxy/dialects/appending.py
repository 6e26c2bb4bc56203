"""Adds a note at the end of a request, leaving all before it as it was, so that prompt caches hold."""

import json
from typing import Any

from proxy.dialects.fields import Json
from proxy.dialects.reading import READERS
from proxy.dialects.registry import Dialect


def with_note(dialect: Dialect, request: bytes, note: str) -> bytes | None:
    """None if the request has no place for one. It is the user's text, since some servers refuse a late `system`."""
    if (listing := READERS[dialect].LISTING) is None:  # A bare prompt has no place after its cue.
        return None
    field, part_type = listing
    body = json.loads(request)
    messages = body.get(field)
    if isinstance(messages, str):
        body[field] = _extended(messages, note, part_type)
    elif not messages or _must_stay_last(messages[-1]):
        return None
    elif messages[-1].get("role") == "user":  # Joined to it, since some chat templates refuse two in a row.
        messages[-1]["content"] = _extended(messages[-1].get("content") or "", note, part_type)
    else:
        messages.append({"role": "user", "content": note})
    # Half a surrogate pair goes back out as the escape that it came in as.
    return json.dumps(body, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace")


def _must_stay_last(message: Json) -> bool:
    """A prefill, or an instruction that the model is shown only until the user's next message."""
    return message.get("role") == "assistant" or message.get("clear_at") == "next_user_message"


def _extended(content: Any, note: str, part_type: str) -> object:
    return f"{content}\n\n{note}" if isinstance(content, str) else [*content, {"type": part_type, "text": note}]
