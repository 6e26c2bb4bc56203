"""Cuts speech into sentences, and tells the register of each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from monitors.findings import Span
from monitors.languages.forms import Register

_CLAUSE = re.compile(r"[^\s。！？!?.…♪「」][^\n。！？!?.…♪「」]{0,300}+[。！？!?.…♪]?")
_SENTENCE = re.compile(r"[^\W_](?>(?:[^\n。！？!?.♪]|\.(?=[^\s\"”*)])|(?<=\b[DM]r)\.|(?<=\.)\.){0,2000})[。！？!?.♪]*")
_WORD = re.compile(r"[ぁ-ヿ一-鿿]{1,2}|[^\W_]+(?:['’-][^\W_]+)*")


class Registers(NamedTuple):
    polite: list[Span]
    casual: list[Span]


def registers(text: str, register: Register, set_phrases: Sequence[str] = (), *, cut_off: bool = False) -> Registers:
    sentences = [
        sentence
        for sentence in _CLAUSE.finditer(text)
        if not (cut_off and sentence.end() == len(text) and sentence[0][-1].isalpha())
        and not any(phrase.rstrip("。！!") in sentence[0] for phrase in set_phrases if phrase)
    ]
    ends = [(each.span(), each[0], len(each[0]) - register.reach) for each in sentences]
    return Registers(
        [span for span, sentence, start in ends if register.polite.search(sentence, start)],
        [span for span, sentence, start in ends if register.casual.search(sentence, start)],
    )


def registers_shown(text: str, register: Register) -> tuple[bool, bool]:
    """Whether any sentence is polite, and whether any is casual."""
    ends = [sentence[-register.reach :] for sentence in _CLAUSE.findall(text)]
    return any(map(register.polite.search, ends)), any(map(register.casual.search, ends))


def words(text: str) -> list[Span]:
    """Two Chinese or Japanese characters count as a word."""
    return [word.span() for word in _WORD.finditer(text)]


def full_sentences(text: str, fewest_words: int = 3) -> list[Span]:
    """A greeting or an exclamation of a word or two is not counted, as nobody who sets a limit would count it."""
    return [each.span() for each in _SENTENCE.finditer(text) if len(_WORD.findall(each[0][:80])) >= fewest_words]
