"""Takes typed values out of JSON of any shape. A value of the wrong type reads as absent."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from monitors.exchange import Finish, Usage
from monitors.speech.structured import speech_in_call
from proxy.dialects.base import Unreadable
from rolepacks.text import whole

Json = Mapping[str, Any]
Speaker = Literal["system", "user", "assistant", "tool"]

ROLES: Mapping[str, Speaker] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "model": "assistant",
    "tool": "tool",
    "function": "tool",
}
# One table for all, since gateways pass one provider's reasons on in another's dialect.
_FINISHES: Mapping[str, Finish] = {
    **dict.fromkeys(("stop", "end_turn", "stop_sequence", "eos", "eos_token", "completed"), "stop"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "model_length"), "length"),
    "model_context_window_exceeded": "length",
    **dict.fromkeys(("tool_calls", "function_call", "tool_use", "pause_turn"), "tool"),
    # Anthropic's `refusal` is a classifier that stopped the text, wherever it had got to.
    **dict.fromkeys(("content_filter", "refusal", "safety", "recitation", "prohibited_content"), "filter"),
    **dict.fromkeys(("blocklist", "spii", "image_safety", "model_armor"), "filter"),
    **dict.fromkeys(("abort", "aborted", "cancelled", "incomplete", "insufficient_system_resource"), "interrupted"),
    **dict.fromkeys(("server_timeout", "schema_enforcement_failed"), "interrupted"),
}
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal", None)
_MAX_COUNT = 2**31 - 1


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def mappings(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= _MAX_COUNT else None


def text(value: object) -> str:
    """Two halves of a surrogate pair become their character, and a lone half becomes U+FFFD."""
    if not isinstance(value, str):
        return ""
    try:
        value.encode()
    except UnicodeEncodeError:
        return whole(value)
    return value


def texts(value: object) -> list[str]:
    """A list of strings, or one alone."""
    return [text(each) for each in (value if isinstance(value, list) else [value])]


def joined(pieces: Iterable[object], separator: str = "") -> str:
    """Join before fixing surrogates, since a stream may split a surrogate pair between two deltas."""
    return text(separator.join([piece for piece in pieces if isinstance(piece, str)]))


def text_parts(content: object) -> list[object]:
    """The words in a `content`, which is a string or a list of parts. Images and thinking are left out."""
    if isinstance(content, str):
        return [content]
    return [
        part if isinstance(part, str) else part.get("text") or part.get("refusal")
        for part in (content if isinstance(content, list) else [content])
        if isinstance(part, str) or (isinstance(part, dict) and part.get("type") in _TEXT_PARTS)
    ]


def content_text(content: object) -> str:
    return joined(text_parts(content), "\n")


def user(body: Json) -> str | None:
    """The app's id for the person."""
    return _first_name(body.get("user"), body.get("safety_identifier"), mapping(body.get("metadata")).get("user_id"))


def prompt_version(body: Json) -> str | None:
    return _first_name(mapping(body.get("metadata")).get("prompt_version"))


def _first_name(*values: object) -> str | None:
    """Some apps send a number."""
    names = (str(each) if type(each) in (int, float) else text(each).strip() for each in values)
    return next(filter(None, names), None)


def with_calls(said: str, calls: Iterable[tuple[object, object]]) -> str:
    """Add what tool calls say to the chat. A call is a name and its arguments, as an object or as JSON text."""
    spoken = (
        speech_in_call(text(name), given if isinstance(given, str) else json.dumps(given, ensure_ascii=False))
        for name, given in calls
    )
    return joined(filter(None, (said, *spoken)), "\n")


def speaker(message: Json) -> Speaker:
    return ROLES.get(text(message.get("role")).lower(), "user")


def finish(raw: str | None, *, interrupted: bool = False) -> Finish:
    """`interrupted` says what a missing reason means."""
    if not raw:
        return "interrupted" if interrupted else "unknown"
    if raw == "error":
        raise Unreadable("upstream_error", "the generation ended in an error")
    return _FINISHES.get(raw.partition(":")[0].lower(), "unknown")  # Gemini writes `content_filter: CAUSE`.


def total(counts: Json, *keys: str) -> int:
    return sum(count(counts.get(key)) or 0 for key in keys)


def usage(
    input_tokens: object,
    output_tokens: object,
    *,
    cached: object = None,
    cache_write: object = None,
    reasoning: object = None,
) -> Usage | None:
    """A part is never more than its whole, so that no price is applied to a negative rest."""
    read, written = count(input_tokens), count(output_tokens)
    if read is None or written is None:
        return None
    from_cache = min(count(cached) or 0, read)
    to_cache = min(count(cache_write) or 0, read - from_cache)
    return Usage(read, written, from_cache, to_cache, min(count(reasoning) or 0, written))


def openai_usage(counts: Json, input_key: str, output_key: str) -> Usage | None:
    """Chat completions and Responses differ only in those two names."""
    read, written = count(counts.get(input_key)), count(counts.get(output_key))
    if read is None or written is None:
        return None
    cache = mapping(counts.get(f"{input_key}_details"))
    # Gemini bills thinking as output, but counts it only in the total.
    unlisted = max(0, total(counts, "total_tokens") - read - written)
    return usage(
        read,
        written + unlisted,
        cached=cache.get("cached_tokens") or counts.get("prompt_cache_hit_tokens"),  # The second is DeepSeek's.
        cache_write=cache.get("cache_write_tokens"),
        reasoning=mapping(counts.get(f"{output_key}_details")).get("reasoning_tokens") or unlisted,
    )


def last_mapping(objects: Sequence[Json], key: str) -> Json:
    return mapping(next((item[key] for item in reversed(objects) if item.get(key)), None))


def first_text(objects: Iterable[Json], key: str) -> str:
    """Azure opens a stream with an empty id and model."""
    return next((found for item in objects if (found := text(item.get(key)))), "")


def raise_if_error(body: Json) -> None:
    """Errors also come with status 200: nested for OpenAI, typed for Anthropic and Responses, flat for vLLM."""
    if body.get("error") or body.get("type") == "error" or body.get("object") == "error":
        raise Unreadable("upstream_error", "the response is an error")
