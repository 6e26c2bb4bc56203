"""Whether a tag's words are the character's own, and meant. The model reads a window; this knows the reply's parts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from monitors.claims.said import Said, read_plain
from monitors.claims.speakers import is_bit_part
from monitors.observers.observation import Observed
from monitors.speech.segments import Segment
from monitors.tags import Tag

_QUOTATION_MARKS = "「」『』\"“”«»'"


class Word(NamedTuple):
    """A word's tag, with its sentence as the word's language reads it."""

    tag: Tag
    said: Said
    match: re.Match[str]


def word_in(text: str, tag: Tag, language: str) -> Word | None:
    for said in read_plain(text[slice(*tag.sentence)], language):
        if (said.language == "en") == tag.text.isascii():
            match = re.search(re.escape(said.respell(tag.text)), said.text)
            return match and Word(tag, said, match)
    return None


def tags_of(speech: Observed, *labels: str) -> list[Tag]:
    """A prefill, or an out-of-character note that was asked for, may have been blanked since the model read it."""
    return [tag for tag in speech.reply.tags if tag.label in labels and speech.text[slice(*tag.span)].strip()]


def own_tags(speech: Observed, *labels: str) -> list[Tag]:
    """Those outside other people's lines."""
    return [tag for tag in tags_of(speech, *labels) if _segment(speech, tag).kind != "other"]


def spoken_words(speech: Observed, *labels: str) -> Iterator[Word]:
    """Those that the character says aloud, and does not quote, suppose or report."""
    role = speech.role
    for tag in tags_of(speech, *labels):
        segment = _segment(speech, tag)
        is_set_off = speech.text[segment.start : segment.end].strip(_QUOTATION_MARKS) == tag.text
        is_said = segment.kind == "speech" or (segment.kind == "quotation" and is_set_off and tag.label == "name")
        if is_said and not is_bit_part(speech, tag.span[0], role.names, role.language):
            word = word_in(speech.text, tag, role.language)
            if word and word.said.raises(word.match):
                yield word


def _segment(speech: Observed, tag: Tag) -> Segment:
    return next(segment for segment in speech.segments if tag.span[0] < segment.end)
