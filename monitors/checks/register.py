"""The character keeps to polite or to casual speech."""

import re
from typing import Literal

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken
from monitors.languages import CODES
from monitors.languages.forms import forms_of
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role, Strict

_SENTENCE = re.compile(r"[^\s。！？!?.…♪「」][^\n。！？!?.…♪「」]{0,300}+[。！？!?.…♪]?")
_ARTICLE_LIST = re.compile(r"(?:^ {0,4}(?:[-*・]|\d\.) ?\*\*[^\n]*+\n*+){2,}", re.MULTILINE)


class Arguments(Strict):
    value: Literal["polite", "casual"]


def build(role: Role, arguments: Arguments) -> Check:
    forms = forms_of(role.language)
    if forms is None:
        raise ValueError(f"cannot check register in {role.language!r}. Set `language` to one of: {', '.join(CODES)}.")
    casual = arguments.value == "casual"
    right, wrong = forms.register.polite, forms.register.casual
    if casual:
        right, wrong = wrong, right

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view("speech")
        if casual and (article := _ARTICLE_LIST.search(view.text)):
            return broken(view.span(*article.span()))
        sentences = [
            sentence
            for sentence in _SENTENCE.finditer(view.text)
            if not (reply.cut_off and sentence.end() == len(view.text) and sentence[0][-1].isalpha())
            and not any(phrase.rstrip("。！!") in sentence[0] for phrase in role.profile.catchphrases if phrase)
        ]
        kept = sum(right.search(sentence[0]) is not None for sentence in sentences)
        slips = [sentence for sentence in sentences if wrong.search(sentence[0]) and not right.search(sentence[0])]
        # Real speakers mix in the odd sentence of the other register.
        if slips and len(slips) >= kept:
            return broken(view.span(*slips[0].span()))
        return KEPT if kept else NOT_SHOWN

    return check


CHECK = CheckType("register", Arguments, build)
