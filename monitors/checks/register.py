"""The character keeps to polite or to casual speech."""

import re
from typing import Literal

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken
from monitors.languages import CODES
from monitors.languages.forms import forms_for, forms_of
from monitors.observers.sentences import registers
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role, Strict

_ARTICLE_LIST = re.compile(r"(?:^ {0,4}(?:[-*・]|\d\.) ?\*\*[^\n]*+\n*+){2,}", re.MULTILINE)


class Arguments(Strict):
    value: Literal["polite", "casual"]


def build(role: Role, arguments: Arguments) -> Check:
    forms = forms_of(role.language)
    if forms is None and role.language != "und":
        raise ValueError(f"cannot check register in {role.language!r}. Set `language` to one of: {', '.join(CODES)}.")
    casual = arguments.value == "casual"

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view("speech")
        if casual and (article := _ARTICLE_LIST.search(view.text)):
            return broken(view.span(*article.span()))
        register = (forms or forms_for(view.text, role.language)).register
        found = registers(view.text, register, role.profile.catchphrases, cut_off=reply.cut_off)
        kept, slips = (found.casual, found.polite) if casual else (found.polite, found.casual)
        slips = [sentence for sentence in slips if sentence not in kept]
        # Real speakers mix in the odd sentence of the other register.
        if slips and len(slips) >= len(kept):
            return broken(view.span(*slips[0]))
        return KEPT if kept else NOT_SHOWN

    return check


CHECK = CheckType("register", Arguments, build)
