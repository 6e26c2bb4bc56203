"""Adds a note at the end of a request, leaving all before it as it was, so that prompt caches hold."""

import json
from typing import Any

from proxy.dialects import fields, gemini, ollama_generate
from proxy.dialects.base import Listing
from proxy.dialects.fields import Json
from proxy.dialects.reading import READERS
from proxy.dialects.registry import Dialect


def with_note(dialect: Dialect, request: bytes, note: str) -> bytes | None:
    """None if the request has no place for one. It is the user's text, since some servers refuse a late `system`."""
    body = json.loads(request)
    if dialect is Dialect.GEMINI:
        added = _add_to_contents(body, note)
    elif dialect is Dialect.OLLAMA_GENERATE:
        added = not ollama_generate.chat_in_prompt(body) and _add_to_messages(body, Listing("prompt", ""), note)
    else:
        listing = READERS[dialect].LISTING  # A bare prompt has none, and no place after its cue.
        added = listing is not None and _add_to_messages(body, listing, note)
    # Half a surrogate pair goes back out as the escape that it came in as.
    return json.dumps(body, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace") if added else None


def _add_to_contents(body: dict[str, Any], note: str) -> bool:
    """Only to a user's own words: Gemini wants a tool's result alone in its turn, and the model's turn after it."""
    *earlier, last = gemini.listed(body.get("contents")) or [{}]
    parts = gemini.listed(last.get("parts"))
    if not parts or fields.speaker(last) != "user" or any(map(gemini.is_tool_result, parts)):
        return False
    body["contents"] = [*earlier, {**last, "parts": [*parts, {"text": note}]}]
    return True


def _add_to_messages(body: dict[str, Any], listing: Listing, note: str) -> bool:
    field, part_type = listing
    messages = body.get(field)
    if isinstance(messages, str):
        body[field] = _extended(messages, note, part_type)
    elif not messages or _must_stay_last(messages[-1]):
        return False
    elif messages[-1].get("role") == "user":  # Joined to it, since some chat templates refuse two in a row.
        messages[-1]["content"] = _extended(messages[-1].get("content") or "", note, part_type)
    else:
        messages.append({"role": "user", "content": note})
    return True


def _must_stay_last(message: Json) -> bool:
    """A prefill, or an instruction that the model is shown only until the user's next message."""
    return message.get("role") == "assistant" or message.get("clear_at") == "next_user_message"


def _extended(content: Any, note: str, part_type: str) -> object:
    return f"{content}\n\n{note}" if isinstance(content, str) else [*content, {"type": part_type, "text": note}]
