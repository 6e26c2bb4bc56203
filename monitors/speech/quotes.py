"""Reads the words around a quote: is it a spoken line or a citation, and whose?"""

import re
from dataclasses import dataclass
from typing import Literal

from monitors.speech.blocks import Block
from monitors.speech.cast import SELF, Cast, Speaker

_REACH = 160  # Characters of context on each side.
_BLOCKS_BACK = 12
_SENTENCE_END = re.compile(r"[。！？!?\n]+|(?<!\.)\.(?:\s|$)")
_QUESTION = re.compile("[?？]|か[。…」]|教えて")
_WRAPPING = " 　\n*()（）"


@dataclass(frozen=True, slots=True)
class Reading:
    use: Literal["line", "citation", "term"]  # A term is part of the sentence: a name that the character gives.
    stated: Speaker | None = None  # The text says who speaks.
    hinted: Speaker | None = None  # Somebody acts just before or after.
    labelled: bool = False


CITATION = Reading("citation")
TERM = Reading("term")


def read_quote(text: str, blocks: list[Block], index: int, cast: Cast) -> Reading:
    words = cast.words
    before, lead = _preceding(text, blocks, index)
    after, tail, last = _following(text, blocks, index)
    frame = f"{before}§{after}"
    continued = bool(words.continues.match(after))
    if before and not continued and (label := cast.labelled(before.rstrip(":： "))):
        return Reading("line", label, labelled=True)
    if (before or continued) and words.naming.search(frame):
        return TERM
    if words.cites.search(frame) or (lead and not before and words.introduces.search(lead)):
        return CITATION
    if continued and (after.endswith(("?", "？")) or not words.narrates.search(after)):
        return CITATION
    if before:
        return _embedded(before, after if continued else "", cast)
    if continued:
        return Reading("line", cast.subject(after) or _sayer(lead, cast))
    stated = (_sayer(tail, cast) if last else None) or _announced(
        text[blocks[index].start : blocks[index].end], lead, cast
    )
    # A reply often opens by retelling the user's move, and the first line is then the character's answer to it.
    is_an_answer = any(block.shape == "quote" for block in blocks[max(0, index - _BLOCKS_BACK) : index])
    if is_an_answer and not stated and not cast.subject(tail) and blocks[index - 1].shape != "break":
        stated = _acting_user(lead, cast)
    return Reading("line", stated, cast.subject(tail) or cast.subject(lead))


def is_term(text: str, quote: Block, cast: Cast) -> bool:
    """For a quote inside a spoken line, which is never a line itself."""
    before = _SENTENCE_END.split(text[max(0, quote.start - 40) : quote.start])[-1]
    return cast.words.naming.search(f"{before}§{text[quote.end : quote.end + 40]}") is not None


def _embedded(before: str, after: str, cast: Cast) -> Reading:
    """A quote in mid-sentence is a line only where the sentence tells a story."""
    subject = cast.subject(before + after)
    opens = before.endswith((",", "，", "、", ":", "："))
    if subject and subject.party == "self" and (opens or after):
        return Reading("line", SELF)
    if subject and (opens or after) and cast.words.says.search(after or before):
        return Reading("line", subject)
    return Reading("line", None, subject) if opens and not after and subject else CITATION


def _acting_user(beat: str, cast: Cast) -> Speaker | None:
    """In prose, a line belongs to whoever has just acted in its paragraph: `Alex grins. "Thanks."`"""
    actor = cast.subject(beat)
    if not actor or actor.party != "user":
        return None
    doings = cast.doings(beat)
    return (
        actor if beat.endswith(doings) and cast.words.acts.search(doings) and not cast.names_character(beat) else None
    )


def _sayer(sentence: str, cast: Cast) -> Speaker | None:
    return cast.subject(sentence) if sentence and cast.words.says.search(sentence) else None


def _announced(line: str, lead: str, cast: Cast) -> Speaker | None:
    """Where the user is said to ask, and the line after that asks nothing, the line is the answer."""
    sayer = _sayer(lead, cast)
    answers = sayer and sayer.party == "user" and cast.words.asks.search(lead) and not _QUESTION.search(line)
    return None if answers else sayer


def _preceding(text: str, blocks: list[Block], index: int) -> tuple[str, str]:
    """Return the start of the quote's own sentence, and the last sentence before that."""
    for position in range(index - 1, max(-1, index - 4), -1):
        shape, start, end = blocks[position]
        if shape == "break":
            continue
        if shape not in ("plain", "aside"):
            break
        piece = text[max(start, end - _REACH) : end]
        if not piece.strip(_WRAPPING):
            continue
        *earlier, unfinished = _SENTENCE_END.split(piece.strip(_WRAPPING))
        if shape == "plain" and position == index - 1:
            return unfinished.strip(), earlier[-1] if earlier else ""
        # Words that trail the previous line's quote are about that quote.
        trailing = blocks[index - 1].shape == "break" and _trails(blocks, position)
        return "", "" if trailing else unfinished or (earlier[-1] if earlier else "")
    return "", ""


def _trails(blocks: list[Block], position: int) -> bool:
    for block in reversed(blocks[max(0, position - 2) : position]):
        if block.shape != "plain":
            return block.shape == "quote"
    return False


def _following(text: str, blocks: list[Block], index: int) -> tuple[str, str, bool]:
    """Return the bare words after the quote, the next sentence on its line, and whether no quote follows that."""
    for position in range(index + 1, min(len(blocks), index + 3)):
        shape, start, end = blocks[position]
        if shape not in ("plain", "aside"):
            break
        piece = text[start : min(end, start + _REACH)].strip(_WRAPPING)
        if piece:
            sentence = _SENTENCE_END.split(piece, maxsplit=1)[0]
            if piece.startswith(("?", "？"), len(sentence)):
                sentence += "?"
            last = position + 1 == len(blocks) or blocks[position + 1].shape != "quote"
            return sentence if shape == "plain" else "", sentence, last
    return "", "", True
