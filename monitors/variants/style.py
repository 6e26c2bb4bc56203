"""How a character writes, in numbers that no rule sets: length, register, endings, emoji, layout and repeats."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from monitors.languages.forms import forms_for
from monitors.observers.sentences import registers
from monitors.reply import Reply
from monitors.speech.cut import cut
from monitors.speech.segments import SHOWN
from monitors.variants.phrases import pieces_of
from rolepacks.schema import Role

_CHARACTERS_READ = 2000
_EARLIER_REPLIES = 3  # Few, so that a long chat does not seem to repeat itself more than a short one.
_ANYBODY = Role(id="anybody", name="", language="und")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|[☆★♡♪]")
_SENTENCE = re.compile(r"[^。！？!?.\n]*\w[^。！？!?.\n]*")
_ENDING = re.compile(r"([でま](?:す[ぁ-ゖ]|した|せん|しょう)|[ぁ-ゖ]{1,2})[\Wー]*$")

_PUNCTUATION = tuple(map(re.compile, ("[!！]", "[?？]", "…+", r"\.{3,}|・{3,}", r"[(（]|\*\w")))
_LAYOUT = tuple(map(re.compile, (r"\n+", r"\n\s*\n", "[ 　]+")))
_FUNCTION_WORDS = tuple(
    map(
        re.compile,
        (*"のをはがもに", "こと", "って", "[こそあ][のれ]|[こそ]んな", "でも|しかし|そして|だから|ただ|それに"),
    )
)


class Said(NamedTuple):
    """A stored reply."""

    chat: str
    turn: int
    user: str
    text: str


@dataclass(frozen=True, slots=True)
class Manner:
    """Of one reply."""

    said: Said  # Its text is what the app shows.
    length: int
    sentences: int
    polite: int  # Sentences, as are the next two.
    casual: int
    endings: Counter[str]
    emoji: int
    punctuation: tuple[int, ...]  # How often it has each kind.
    layout: tuple[int, ...]
    function_words: tuple[int, ...]
    pieces: frozenset[str]
    repeated: float | None  # The share of its wording that the chat's last few replies had. None for the first.
    echoed: float  # The share that the user's message had.


@dataclass(frozen=True, slots=True)
class Style:
    """Of several replies. A figure is None where they show nothing of it."""

    replies: int
    length: float  # Characters, at the median.
    polite: float | None  # Of the sentences that are plainly polite or casual.
    endings: list[tuple[str, float]]  # The commonest, each with its share of the sentences.
    emoji: float  # In a reply.
    repeated: float | None


def manners_of(replies: Iterable[Said]) -> list[Manner]:
    """Empty replies are left out. Those of a chat must come in order."""
    found, earlier = [], defaultdict[str, list[frozenset[str]]](list)
    for said in replies:
        if (manner := _manner(said, earlier[said.chat][-_EARLIER_REPLIES:])).length:
            found.append(manner)
            earlier[said.chat].append(manner.pieces)
    return found


def _manner(said: Said, earlier: Sequence[frozenset[str]]) -> Manner:
    shown = cut(Reply(said.text[: 10 * _CHARACTERS_READ]), _ANYBODY).view(*SHOWN).text.strip()
    text = shown[:_CHARACTERS_READ]
    sentences, pieces = _SENTENCE.findall(text), pieces_of(text)
    register = registers(text, forms_for(text, "und").register, (), cut_off=False)
    return Manner(
        said._replace(text=text),
        len(shown),
        len(sentences),
        len(register.polite),
        len(register.casual),
        Counter(ending[1] for sentence in sentences if (ending := _ENDING.search(sentence[-12:]))),
        len(_EMOJI.findall(text)),
        tuple(len(pattern.findall(text)) for pattern in _PUNCTUATION),
        tuple(len(pattern.findall(text)) for pattern in _LAYOUT),
        tuple(len(pattern.findall(text)) for pattern in _FUNCTION_WORDS),
        pieces,
        len(pieces & frozenset().union(*earlier)) / len(pieces) if earlier and pieces else None,
        len(pieces & pieces_of(said.user[:_CHARACTERS_READ])) / max(1, len(pieces)),
    )


def style_of(manners: Sequence[Manner]) -> Style:
    polite, casual = sum(each.polite for each in manners), sum(each.casual for each in manners)
    sentences = sum(each.sentences for each in manners)
    repeats = [each.repeated for each in manners if each.repeated is not None]
    return Style(
        len(manners),
        sorted(each.length for each in manners)[len(manners) // 2],
        polite / (polite + casual) if polite + casual else None,
        [(ending, count / sentences) for ending, count in endings_of(manners).most_common(3)],
        sum(each.emoji for each in manners) / len(manners),
        sum(repeats) / len(repeats) if repeats else None,
    )


def endings_of(manners: Iterable[Manner]) -> Counter[str]:
    return Counter(ending for each in manners for ending in each.endings.elements())
