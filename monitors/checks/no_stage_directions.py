"""The reply is speech alone, for apps that read everything aloud."""

import re

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, NoArguments, Outcome, broken, excerpt
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role

# Enough letters to be words, so that emoticons and (笑) pass.
_WORDS = re.compile("[A-Za-zА-яё]{3}|[ぁ-ゖァ-ヺ一-鿿]{2}")
_INSIDE_A_SENTENCE = re.compile(r"[\w,、] ?[(（*]")
_GOES_ON = re.compile(r"[)）*] ?(?:[a-zа-яё,.?!、。，]|[はがをにのでともや的是])")


def _check(reply: Reply, speech: Speech) -> Outcome:
    for segment in speech.segments:
        if segment.kind == "narration" and _WORDS.search(reply.text, segment.start, segment.end):
            span = excerpt(reply.text, segment.start, segment.end)
            if not _is_inline(reply.text, *span):
                return broken(span)
    return KEPT if speech.view("speech").text.strip() else NOT_SHOWN


def _is_inline(text: str, start: int, end: int) -> bool:
    """A reading, a gloss or a stressed word sits inside a sentence that goes on after it."""
    opens = _INSIDE_A_SENTENCE.search(text, max(0, start - 2), start + 1)
    return opens is not None and _GOES_ON.match(text, end - 1) is not None


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType("no_stage_directions", NoArguments, build)
