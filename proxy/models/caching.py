"""Marks the stable start of a prompt for the caches of Anthropic and OpenAI."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import JsonValue

from monitors.exchange import Message

_MOST_MARKS = 4  # Anthropic refuses more, and OpenAI writes no more.


def with_usable_marks(messages: Sequence[Message]) -> list[Message]:
    """Keep the last marks that the providers take. Anthropic refuses a block that is only white space."""
    kept, room = [], _MOST_MARKS
    for message in reversed(messages):
        ends = _ends(message)[-room:] if room else ()
        kept.append(replace(message, cache_until=ends))
        room -= len(ends)
    return kept[::-1]


def without_marks(messages: Sequence[Message]) -> list[Message]:
    return [replace(message, cache_until=()) for message in messages]


def marked_parts(message: Message, kind: str, mark: Mapping[str, JsonValue]) -> list[JsonValue]:
    """Parts of the type `kind`, which join to the message's text. Each that ends at a mark has the fields `mark`."""
    ends = message.cache_until
    return [
        {"type": kind, "text": message.text[start:end], **(mark if end in ends else {})}
        for start, end in zip((0, *ends), (*ends, len(message.text)), strict=True)
        if start < end
    ]


def cache_key(messages: Sequence[Message]) -> str | None:
    """OpenAI sends calls with one key to one machine's cache, so it names the part that most calls share."""
    for position, message in enumerate(messages):
        if message.cache_until:
            texts = [*(each.text for each in messages[:position]), message.text[: message.cache_until[0]]]
            return "rolewatch-" + hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:24]
    return None


def _ends(message: Message) -> tuple[int, ...]:
    text, ends = message.text, [0]
    for offset in sorted(message.cache_until):
        if offset > 0 and text[ends[-1] : offset].strip():
            ends.append(offset if text[offset:].strip() else len(text))
    return tuple(ends[1:])
