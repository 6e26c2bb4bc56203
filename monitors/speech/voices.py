"""Gives each block of shown text to a speaker."""

import re
from dataclasses import dataclass
from itertools import pairwise

from monitors.speech.blocks import Block, label_at, split
from monitors.speech.cast import SELF, Cast, Speaker
from monitors.speech.quotes import CITATION, Reading, read_quote

USER = Speaker("user")
_QUOTE_MARKS = ("「", "『", "“", '"', "«")
_STATUS = re.compile(r"[^\n。！？!?「“\"]{0,80}\d[^\n。！？!?「“\".]{0,12}$", re.MULTILINE)


@dataclass(slots=True)
class Part:
    block: Block
    speaker: Speaker | None = None  # None until somebody is found; then it is the character's.
    reading: Reading | None = None  # Of a quote.
    is_label: bool = False

    @property
    def is_line(self) -> bool:
        return self.reading is not None and self.reading.use == "line"


def assign(text: str, cast: Cast, user_text: str) -> list[Part]:
    parts = _labelled(text, cast)
    blocks = [Block("break", *part.block[1:]) if part.is_label else part.block for part in parts]
    for index, part in enumerate(parts):
        if part.block.shape == "quote":
            part.reading = read_quote(text, blocks, index, cast)
    _unmask_citations(text, parts, user_text)
    _place_lines(text, parts, cast)
    if not any(part.is_line for part in parts):
        _place_paragraphs(text, parts, cast)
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
    if not quoted and _STATUS.match(text, end):
        return None
    if known := cast.labelled(name):
        return known if text[end : end + 40].strip() else SELF
    if not cast.words.name_like.fullmatch(name) or cast.words.heading.search(name):
        return None
    if quoted:
        closed = next(split(text, end, min(len(text), end + 2000))).end
        if cast.words.continues.match(text[closed : closed + 8].lstrip()) and not label["colon"]:
            return None
    speaker = SELF if cast.nameless and first else cast.resembling(name)
    # Without quotes `Word: ...` is mostly a heading, unless the reply is a script or the word is plainly a name.
    if quoted or speaker.party == "self" or (speaker.party == "extra" and not first):
        return speaker
    return speaker if speaker.party == "extra" and cast.words.foreign_name.fullmatch(name) else None


def _unmask_citations(text: str, parts: list[Part], user_text: str) -> None:
    """A quote on its own may still be cited: the user's words read back, or a text set off in 『』."""
    lines = [part for part in parts if part.is_line and part.speaker is None]
    mixed = any(text[part.block.start] == "「" for part in parts if part.is_line)
    talks = len(lines) > 1 or any(
        part.block.shape == "plain" and part.block.end - part.block.start > 3 for part in parts
    )
    heard = user_text[-4000:]
    for part in lines:
        _, start, end = part.block
        words = text[start + 1 : end - 1].strip("。！？!?. ")
        if (mixed and text[start] == "『") or (talks and len(words) > 3 and words in heard):
            part.reading = CITATION


def _place_lines(text: str, parts: list[Part], cast: Cast) -> None:
    lines = [(part, text[part.block.start : part.block.end]) for part in parts if part.is_line]
    labelled = {id(part) for part, _ in lines if part.speaker}
    for part, words in lines:
        if part.speaker is None and part.reading:
            part.speaker = _evident(part.reading, words, cast, len(lines) > 1)
    for (previous, _), (part, words) in pairwise(lines):
        adjacent = text[previous.block.end : part.block.start] == "\n"
        if adjacent and previous.speaker is None and cast.words.assent.match(words) and cast.calls_user(words):
            previous.speaker = USER
    # A reply that stages somebody else's line is a scene, where weaker signs can be trusted too.
    scene = any(part.speaker and part.speaker.party != "self" for part, _ in lines)
    if not scene:
        return
    for (previous, _), (part, _) in pairwise([(Part(Block("break", 0, 0)), ""), *lines]):
        if part.speaker is None and part.reading:
            part.speaker = _implied(text, previous, part, id(previous) in labelled)
            if id(previous) in labelled and part.speaker == previous.speaker:
                labelled.add(id(part))


def _evident(reading: Reading, words: str, cast: Cast, several: bool) -> Speaker | None:
    if reading.stated and reading.stated.party in ("user", "group"):
        return SELF if reading.stated.party == "user" and cast.calls_user(words) else reading.stated
    if reading.stated and reading.stated.name:
        return reading.stated
    calls_user = cast.calls_user(words)
    if cast.calls_character(words, bare=several):
        return Speaker("extra") if calls_user else USER
    return SELF if calls_user else reading.stated


def _implied(text: str, previous: Part, part: Part, scripted: bool) -> Speaker | None:
    between = text[previous.block.end : part.block.start]
    hinted = part.reading.hinted if part.reading else None
    if hinted and hinted.party != "extra":
        return hinted
    if scripted or "\n" not in between:
        return previous.speaker
    if between == "\n" and previous.speaker:  # Bare lines, one under another, take turns.
        return USER if previous.speaker.party == "self" else SELF
    return None


def _place_paragraphs(text: str, parts: list[Part], cast: Cast) -> None:
    """With no quotes, a paragraph that addresses the character is the user's."""
    for part in parts:
        if part.block.shape == "plain" and part.speaker is None:
            words = text[part.block.start : part.block.end]
            if cast.calls_character(words) and not cast.calls_user(words):
                part.speaker = USER
