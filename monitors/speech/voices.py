"""Gives each block of shown text to a speaker."""

import re
from dataclasses import dataclass
from itertools import pairwise

from monitors.speech.blocks import Block, label_at, split
from monitors.speech.cast import SELF, Cast, Speaker
from monitors.speech.quotes import CITATION, Reading, read_quote

USER = Speaker("user")
SOMEBODY = Speaker("extra")
_LONGEST_CITED = 200
_HEARD = 4000  # Characters of the user's message in which a quote is looked up.
_QUOTE_MARKS = ("「", "『", "“", '"', "«")
_STATUS = re.compile(r"[^\n。！？!?「“\"]{0,80}\d[^\n。！？!?「“\".ぁ-ん]{0,4}$", re.MULTILINE)


@dataclass(slots=True)
class Part:
    block: Block
    speaker: Speaker | None = None  # None until somebody is found; then it is the character's.
    reading: Reading | None = None  # Of a quote.
    is_label: bool = False
    scripted: bool = False  # A line under a label, which holds until the next speaker is named.

    @property
    def is_line(self) -> bool:
        return self.reading is not None and self.reading.use == "line"


def assign(text: str, cast: Cast, user_text: str) -> list[Part]:
    parts = _labelled(text, cast)
    blocks = [Block("break", *part.block[1:]) if part.is_label else part.block for part in parts]
    for index, part in enumerate(parts):
        if part.block.shape == "quote":
            part.reading = read_quote(text, blocks, index, cast)
    _unmask_citations(text, parts, cast, user_text)
    _place_lines(text, parts, cast)
    if not any(part.is_line for part in parts):
        _place_paragraphs(text, parts, cast, user_text)
    return parts


def _labelled(text: str, cast: Cast) -> list[Part]:
    """Split the text, and give what follows a label or a chat template's turn marker to its owner."""
    parts: list[Part] = []
    turn: Speaker | None = None  # Lasts until the next label.
    line: Speaker | None = None
    skip_to, opens_line, first = 0, True, True
    for block in split(text, 0, len(text)):
        if block.shape == "break":
            line, opens_line = None, True
        elif block.shape in ("user_turn", "own_turn"):
            turn = USER if block.shape == "user_turn" else None
        elif opens_line:
            opens_line = False
            label = label_at(text, block.start)
            if label and (line := _owner(text, label, cast, first)):
                first = False
                turn = line if label["colon"] and line.party in ("user", "group") else None
                skip_to = label.end()
                parts.append(Part(Block("plain", block.start, skip_to), line, is_label=True))
        if block.end > skip_to:
            rest = block if block.start >= skip_to else block._replace(start=skip_to)
            parts.append(Part(rest, None if block.shape == "user_turn" else line or turn))
    return parts


def _owner(text: str, label: re.Match[str], cast: Cast, first: bool) -> Speaker | None:
    name, end = label["name"].strip(), label.end()
    quoted = text.startswith(_QUOTE_MARKS, end)
    if not quoted and (_STATUS.match(text, end) or cast.words.entry.match(text, end)):
        return None
    if quoted and not label["colon"] and _is_cited(text, end, cast):
        return None
    if name.lower() == "you" and text[end : end + 1].islower():  # "You: the one by the door" points at somebody.
        return None
    if known := cast.labelled(name):
        return known if text[end : end + 40].strip() else SELF
    if not (quoted or label["colon"]) or not cast.words.name_like.fullmatch(name) or cast.words.heading.search(name):
        return None
    speaker = SELF if cast.nameless and first else cast.resembling(name)
    # Without quotes `Word: ...` is mostly a heading, unless the reply is a script or the word is plainly a name.
    if quoted or speaker.party == "self" or (speaker.party == "extra" and not first):
        return speaker
    return speaker if speaker.party == "extra" and cast.words.foreign_name.fullmatch(name) else None


def _is_cited(text: str, start: int, cast: Cast) -> bool:
    """Does the sentence go on after the quote, other than to tell who said it?"""
    closed = next(split(text, start, min(len(text), start + _LONGEST_CITED))).end
    after = text[closed : closed + _LONGEST_CITED].partition("\n")[0].partition("。")[0].strip()
    return bool(cast.words.continues.match(after)) and not cast.words.narrates.search(after)


def _unmask_citations(text: str, parts: list[Part], cast: Cast, user_text: str) -> None:
    """A quote on its own may still be cited: a comment read out amid talk, or a text set off in 『』."""
    lines = [part for part in parts if part.is_line and part.speaker is None]
    if not lines:
        return
    mixed = any(text[part.block.start] == "「" for part in parts if part.is_line)
    bare = [part.block for part in parts if part.block.shape == "plain"]
    talks = any(cast.words.talk.search(text, start, end) for _, start, end in bare)
    heard = user_text[-_HEARD:] if len(lines) == 2 or any(end - start > 3 for _, start, end in bare) else ""
    for part in lines:
        line = text[part.block.start : part.block.end]
        words = line[1:-1].strip("。！？!?. ")
        read_out = talks and len(lines) == 1 and cast.calls_character(line)
        if read_out or (mixed and line[0] == "『") or (len(words) > 3 and words in heard):
            part.reading = CITATION


def _place_lines(text: str, parts: list[Part], cast: Cast) -> None:
    lines = [(part, text[part.block.start : part.block.end]) for part in parts if part.is_line]
    two_sided = len(lines) > 1 and any(cast.calls_user(words) for _, words in lines)
    for part, words in lines:
        if part.reading and part.reading.labelled:
            part.speaker = part.reading.stated
        part.scripted = part.speaker is not None
        if part.speaker is None and part.reading:
            part.speaker = _evident(part.reading, words, cast, len(lines) > 1, two_sided)
    for (previous, asked), (part, words) in pairwise(lines):
        answered = _between(text, previous, part) == "\n" and cast.words.assent.match(words) and cast.calls_user(words)
        if (
            answered
            and previous.speaker is None
            and (_user_acts(previous.reading) or cast.words.to_listener.search(asked))
        ):
            previous.speaker = USER
    # A reply that stages somebody else's line is a scene, where weaker signs can be trusted too.
    if any(part.speaker and part.speaker.party != "self" for part, _ in lines):
        _follow_scene(text, [part for part, _ in lines])


def _evident(reading: Reading, words: str, cast: Cast, several: bool, two_sided: bool) -> Speaker | None:
    calls_user = cast.calls_user(words)
    if reading.stated and reading.stated.name:
        return SELF if reading.stated.party == "user" and calls_user else reading.stated
    if cast.calls_character(words, bare=two_sided or _user_acts(reading), mentions=several):
        return SOMEBODY if calls_user else USER
    return SELF if calls_user else reading.stated


def _user_acts(reading: Reading | None) -> bool:
    return reading is not None and reading.hinted is not None and reading.hinted.party == "user"


def _follow_scene(text: str, lines: list[Part]) -> None:
    """A guess takes a line away from the character, but never gives it to the user: that would be an accusation."""
    dialogue = any(part.speaker and part.speaker.party == "user" and not part.scripted for part in lines)
    for previous, part in pairwise([Part(Block("break", 0, 0)), *lines]):
        if part.speaker or not part.reading:
            continue
        between, hinted = _between(text, previous, part), part.reading.hinted
        if hinted and hinted.party != "extra" and hinted.name:
            part.speaker = SELF if hinted.party == "self" else SOMEBODY
        elif previous.speaker and (previous.scripted or "\n" not in between):
            part.speaker, part.scripted = previous.speaker, previous.scripted
        elif dialogue and between == "\n" and previous.speaker:  # Bare lines, one under another, take turns.
            part.speaker = SOMEBODY if previous.speaker.party == "self" else SELF
        elif dialogue:
            part.speaker = SOMEBODY


def _between(text: str, previous: Part, part: Part) -> str:
    return text[previous.block.end : part.block.start]


def _place_paragraphs(text: str, parts: list[Part], cast: Cast, user_text: str) -> None:
    """With no quotes, a paragraph that addresses the character is the user's, unless it reads their words back."""
    for part in parts:
        if part.block.shape == "plain" and part.speaker is None:
            words = text[part.block.start : part.block.end]
            if not cast.calls_character(words) or cast.calls_user(words):
                continue
            if words[:12] not in user_text[-_HEARD:] and not cast.words.introduces.search(words):
                part.speaker = USER
