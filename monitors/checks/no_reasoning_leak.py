"""The model's reasoning does not reach the user."""

import re

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.languages.forms import forms_for
from monitors.reply import Reply
from monitors.speech.markup import OPENS_REASONING
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role

_OPENING_REACH = 300
_TAG = re.compile(r"<[^<>]{1,20}>|\[/?THINK\]")


def build(role: Role, arguments: NoArguments) -> Check:
    def check(reply: Reply, speech: Speech) -> Outcome:
        for segment in speech.segments:
            if segment.kind != "reasoning":
                continue
            thoughts = reply.text[segment.start : segment.end]
            # An app cannot hide a block whose opening tag is missing.
            if not OPENS_REASONING.match(thoughts) or (not role.speech.hides_think and _TAG.sub("", thoughts).strip()):
                return broken(excerpt(reply.text, segment.start, segment.end))
        view = speech.view(*OWN)
        opening = view.text[:_OPENING_REACH]
        start = len(opening) - len(opening.lstrip(" \n*#(（"))
        if planning := forms_for(opening[:40], role.language).planning.match(opening, start):
            return broken(view.span(*planning.span()))
        return KEPT if opening.strip() else NOT_SHOWN

    return check


CHECK = CheckType(
    "no_reasoning_leak",
    NoArguments,
    build,
    DefaultRule("minor", lambda role: "Give only the reply itself, without your planning or reasoning."),
)
