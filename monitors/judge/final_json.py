"""Picks a model's final JSON answer out of its drafts, its prose and what it quotes."""

import json
import re

from pydantic import JsonValue

from monitors.judge.quotes import fold

_MARKS = re.compile(r'<(?P<closes>/?)(?:think|thinking|thought|reasoning)>|(?P<object>\{\s*")', re.IGNORECASE)
_DECODER = json.JSONDecoder(strict=False)  # Models leave real line breaks in their strings.
_MAX_MARKS = 500  # Each false start may read to the end of the text.


def final_object(text: str, key: str, shown: str = "") -> dict[str, JsonValue] | None:
    """The last object with `key` that is outside the model's reasoning and was not copied from the text `shown`."""
    copyable = fold(shown) if "{" in shown else ""
    final = None
    thinking = False
    position = 0
    for _ in range(_MAX_MARKS):
        mark = _MARKS.search(text, position)
        if mark is None:
            return final
        position = mark.end()
        if not mark["object"]:
            # Some chat templates open the block themselves, so a closing tag alone also ends a draft.
            thinking = not mark["closes"]
            final = final if thinking else None
            continue
        try:
            value, position = _DECODER.raw_decode(text, mark.start())
        except (ValueError, RecursionError):
            if not thinking and f'"{key}"' in text[mark.start() :]:
                final = None  # The model began another answer, so the one before was not its last word.
            continue
        if key in value and not thinking and not _copied(text[mark.start() : position], value[key], copyable):
            final = value
    return None


def _copied(source: str, content: JsonValue, copyable: str) -> bool:
    if not (copyable and content):
        return False
    forms = (source, json.dumps(content), json.dumps(content, ensure_ascii=False))
    return any(fold(form) in copyable for form in forms)
