"""Adds a note at the end of a request, leaving all before it as it was, so that prompt caches hold."""

import json
from typing import Any

from proxy.dialects.base import Dialect

# Where a dialect keeps its messages, and what it calls a part of text. A bare prompt has no place after its cue.
_SHAPES = {
    Dialect.CHAT: ("messages", "text"),
    Dialect.ANTHROPIC: ("messages", "text"),
    Dialect.RESPONSES: ("input", "input_text"),
}


def with_note(dialect: Dialect, request: bytes, note: str) -> bytes | None:
    """None if the request has no place for one. It is the user's text, since some servers refuse a late `system`."""
    if dialect not in _SHAPES:
        return None
    field, part_type = _SHAPES[dialect]
    body = json.loads(request)
    messages = body.get(field)
    if isinstance(messages, str):
        body[field] = _extended(messages, note, part_type)
    elif not messages or messages[-1].get("role") == "assistant":  # A prefill must stay last.
        return None
    elif messages[-1].get("role") == "user":  # Joined to it, since some chat templates refuse two in a row.
        messages[-1]["content"] = _extended(messages[-1].get("content") or "", note, part_type)
    else:
        messages.append({"role": "user", "content": note})
    # Half a surrogate pair goes back out as the escape that it came in as.
    return json.dumps(body, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace")


def _extended(content: Any, note: str, part_type: str) -> object:
    return f"{content}\n\n{note}" if isinstance(content, str) else [*content, {"type": part_type, "text": note}]
