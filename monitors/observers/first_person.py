"""Finds the words by which a speaker refers to themself."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from monitors.languages.forms import Pronouns
from monitors.reply import Reply

_MESSAGES_HEARD = 6


class Use(NamedTuple):
    start: int
    end: int
    word: str
    plural: bool


def uses(pronouns: Pronouns, words: tuple[str, ...], text: str) -> Iterator[Use]:
    """Each place where one of `words` stands for the speaker."""
    folded = _lower(text)
    for word, folded_word in _folded(words):
        if folded_word not in folded:
            continue
        for match in _pattern(pronouns, word).finditer(text, folded.index(folded_word)):
            start, end = match.span()
            if not pronouns.unowned.search(f"{text[max(0, start - 12) : start]}§{text[end : end + 32]}"):
                yield Use(start, end, word, match["plural"] is not None)


def is_own(use: Use, pronouns: Pronouns, text: str, reply: Reply, names: tuple[str, ...]) -> bool:
    """False for a pronoun in a title, a handle, a comment read back, an unfinished word or one of `names`."""
    if (reply.cut_off and use.end == len(text)) or any(_within(text, use, name) for name in names):
        return False
    if (
        text.startswith("の", use.end)
        and len(phrase := text[use.start : use.end + 4]) > 4
        and f"「{phrase}" in reply.prompt
    ):
        return False  # Part of a name that the prompt gives, such as a shop's.
    heard = [reply.user, *(each.text for each in reply.history[-_MESSAGES_HEARD:] if each.role == "user")]
    return not pronouns.cited(text, use.start, use.word, "\n".join(each[-2000:] for each in heard))


@lru_cache(maxsize=512)
def _pattern(pronouns: Pronouns, word: str) -> re.Pattern[str]:
    start = f"(?=(?i:{re.escape(word[0])}))"  # Spares the look-behinds at every other position.
    return re.compile(f"{start}(?:{pronouns.used(word)})(?P<plural>{pronouns.plural})?")


@lru_cache(maxsize=512)
def _folded(words: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(word, _lower(word)) for word in words]


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # İ lowers to two, which would move every later place.


def _within(text: str, use: Use, longer: str) -> bool:
    offset = longer.find(use.word)
    return 0 <= offset <= use.start and text.startswith(longer, use.start - offset)
