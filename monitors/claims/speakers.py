"""Words in the character's speech that are somebody else's: a bit part's line, or the user's message read back."""

import re
from collections.abc import Sequence

from monitors.claims.said import Said, any_word, read_plain
from monitors.speech.segments import Speech

_REACH = 200
_OPENS_LINE = re.compile(r'\s*[「『“«"—–]')
_ALSO_SAID = 3  # Letters besides the name or the tie. With fewer, the words are only an echo.


def is_bit_part(speech: Speech, offset: int, own: tuple[str, ...], language: str) -> bool:
    """Is a quoted line set beside narration in which somebody else was the last to act?"""
    if len(speech.segments) == 1:
        return False
    at = next(index for index, segment in enumerate(speech.segments) if offset < segment.end)
    earlier = [segment for segment in speech.segments[:at] if segment.kind == "narration"]
    opening = earlier[-1].end if earlier else 0
    if not _OPENS_LINE.match(speech.text, opening):
        return False
    beside = earlier[-1:] or [segment for segment in speech.segments[at + 1 : at + 2] if segment.kind == "narration"]
    for segment in beside:
        for said in read_plain(speech.text[max(segment.start, segment.end - _REACH) : segment.end], language):
            for actor in said.grammar.bit_part.regex.finditer(said.text):
                if not any_word(own, said.language).search(said.text, actor.end() + (0 if earlier else _REACH)):
                    return True
    return False


def is_read_back(said: Said, match: re.Match[str], word: str, heard: Sequence[Said]) -> bool:
    """Has the user just said these very words of themselves, and not put them in quotes to be repeated?"""
    words = match[0].strip(" 、,")
    if len(words) < len(word) + _ALSO_SAID:
        return False
    for each in heard:
        start = each.text.find(words)
        if start >= 0 and not re.search(r'[「『“«"][^」』”»"]*$', each.text[:start]):
            found = re.compile(re.escape(words)).match(each.text, start)
            return found is not None and each.asserts(found) and not each.has(each.grammar.asks_to_say)
    return False
