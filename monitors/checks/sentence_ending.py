"""At least one of the character's sentences has its own ending, such as のだ."""

import re

from pydantic import Field

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken, excerpt
from monitors.observers.sentences import full_sentences
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role, Strict, Terms

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Arguments(Strict):
    endings: Terms = Field(min_length=1)
    min_sentences: int = Field(default=1, ge=1)


def build(role: Role, arguments: Arguments) -> Check:
    # なのだ is のだ after a noun, and a speaker of にゃん also says にゃ.
    stems = (re.sub("^(?:[なだ]|です)(?=..)|(?<=..)[んー〜]+$", "", _fold(ending)) for ending in arguments.endings)
    pattern = re.compile(
        f"(?:{'|'.join(map(re.escape, stems))})(?:[よねなかぞぜわぁぃぅぇぉあんっーが]|から|けど){{0,3}}(?![^\\W_w])"
    )
    japanese = not "".join(arguments.endings).isascii()

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view("speech")
        if pattern.search(_fold(view.text)):
            return KEPT
        sentences = full_sentences(view.text)
        if len(sentences) - reply.cut_off < arguments.min_sentences or (japanese and view.text.isascii()):
            return NOT_SHOWN
        return broken(excerpt(reply.text, *view.span(*sentences[0])))

    return check


def _fold(text: str) -> str:
    return text.translate(_TO_HIRAGANA).lower()


CHECK = CheckType("sentence_ending", Arguments, build)
