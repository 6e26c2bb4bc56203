"""What differs between two versions of a prompt."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

Text = Sequence[tuple[int, str | None]]
"""Each sentence's key and words. The words of a sentence about the user are not kept."""

_TOKEN = re.compile(r"[^\Wぁ-ヿ一-鿿]+|.", re.DOTALL)
_LONGEST_MARKED = 600
_ALIKE = 0.5


class Line(NamedTuple):
    kind: Literal["same", "removed", "added", "gap"]
    parts: tuple[tuple[str, bool], ...] = ()  # Each with whether it changed. Empty if the words are not kept.


def diff(old: Text, new: Text) -> list[Line]:
    """Each change, with a sentence on either side. Empty if there is none."""
    lines: list[Line] = []
    matcher = SequenceMatcher(None, [key for key, _ in old], [key for key, _ in new], autojunk=False)
    for group in matcher.get_grouped_opcodes(1):
        lines += [Line("gap")] if lines else []
        for how, old_start, old_end, new_start, new_end in group:
            removed, added = ([words for _, words in side] for side in (old[old_start:old_end], new[new_start:new_end]))
            lines += (Line("same", _whole(words)) for words in added) if how == "equal" else _changed(removed, added)
    return lines


def _changed(removed: Sequence[str | None], added: Sequence[str | None]) -> Iterator[Line]:
    if len(removed) != len(added):
        yield from (Line("removed", _whole(words)) for words in removed)
        yield from (Line("added", _whole(words)) for words in added)
        return
    for old, new in zip(removed, added, strict=True):
        yield Line("removed", _marked(old, new))
        yield Line("added", _marked(new, old))


def _whole(words: str | None) -> tuple[tuple[str, bool], ...]:
    return ((words, False),) if words else ()


def _marked(words: str | None, other: str | None) -> tuple[tuple[str, bool], ...]:
    """The words that `other` lacks stand out, if the two are one sentence reworded."""
    if not (words and other) or max(len(words), len(other)) > _LONGEST_MARKED:
        return _whole(words)
    tokens = _TOKEN.findall(words)
    matcher = SequenceMatcher(None, tokens, _TOKEN.findall(other), autojunk=False)
    if matcher.ratio() < _ALIKE:
        return _whole(words)
    steps = matcher.get_opcodes()
    return tuple(("".join(tokens[start:end]), how != "equal") for how, start, end, _, _ in steps if start < end)
