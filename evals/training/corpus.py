"""Reads the tagged text in `text/`. Its README defines the format."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from proxy.local_model.heads import SENTENCE_LABELS, WORD_LABELS
from rolepacks import InputError

FOLDER = Path(__file__).with_name("text")

_TAGS = {
    "U": (*SENTENCE_LABELS["user"], *WORD_LABELS["user"]),
    "R": (*SENTENCE_LABELS["reply"], *WORD_LABELS["reply"]),
    "P": WORD_LABELS["prompt"],
    "T": (),
}
_TAG = re.compile(f"<(/?)({'|'.join(sorted({tag for tags in _TAGS.values() for tag in tags}))})>")
_ENTRY = re.compile(r"(?m)^(@|[URPT](?=:)):? ?")


class Tag(NamedTuple):
    name: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Tagged:
    text: str
    tags: tuple[Tag, ...] = ()


@dataclass(frozen=True, slots=True)
class Example:
    """A message with any reply to it, or a prompt."""

    names: tuple[str, ...] = ()
    user_names: tuple[str, ...] = ()
    user: Tagged | None = None
    reply: Tagged | None = None
    prompt: Tagged | None = None
    has_persona: bool = True
    labels_words: bool = True  # False if nobody tagged its names and ties.


def read_corpus(path: Path) -> list[Example]:
    examples: list[Example] = []
    scene, previous = Example(), ""
    for line, sort, text in _entries(path.read_text(encoding="utf-8")):
        place = f"{path.name}, line {line}"
        if sort == "@":
            names, _, user_names = text.partition("|")
            scene = Example(_names(names), _names(user_names))
        elif sort == "U":
            examples.append(replace(scene, user=_untagged(text, sort, place)))
        elif sort != "R":
            examples.append(Example(prompt=_untagged(text, sort, place), has_persona=sort == "P"))
        elif previous == "U":
            examples[-1] = replace(examples[-1], reply=_untagged(text, sort, place))
        else:
            raise InputError(f"{place}: a reply needs a `U:` line above it.")
        previous = sort
    return examples


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    line, (before, *parts) = 1, _ENTRY.split(text)
    for sort, body in zip(parts[::2], parts[1::2], strict=True):
        line += before.count("\n")
        yield line, sort, body.strip()
        before = body


def _names(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, listed.split(","))))


def _untagged(written: str, sort: str, place: str) -> Tagged:
    text, *parts = _TAG.split(written)
    opened: dict[str, int] = {}
    tags = []
    for closes, name, following in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if name not in _TAGS[sort]:
            raise InputError(f"{place}: <{name}> is no tag of a `{sort}:` text.")
        if bool(closes) != (name in opened):
            raise InputError(f"{place}: <{closes}{name}> has no partner.")
        if closes:
            tags.append(Tag(name, opened.pop(name), len(text)))
        else:
            opened[name] = len(text)
        text += following
    if opened:
        raise InputError(f"{place}: <{next(iter(opened))}> is never closed.")
    return Tagged(text, tuple(tags))


def _describe(path: Path) -> str:
    counts: Counter[str] = Counter()
    for example in read_corpus(path):
        for part in ("user", "reply", "prompt"):
            if tagged := getattr(example, part):
                counts.update({part, *(f"{part}.{tag.name}" for tag in tagged.tags)})
    return f"{path.name}: " + ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        print(_describe(Path(argument)))
