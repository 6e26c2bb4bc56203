"""The reply shows something."""

import re

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role

# An ellipsis or an emoji is an answer; empty brackets and invisible characters are not.
_CONTENT = re.compile(r'[^\s\x00-\x1f\u200b-\u200f\u2060\ufeff「」『』“”"()（）*]')


def _check(reply: Reply, speech: Speech) -> Outcome:
    if _CONTENT.search(speech.view("speech", "narration", "other", "quotation").text):
        return KEPT
    return NOT_SHOWN if reply.cut_off else broken(None)


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType("not_empty", NoArguments, build, DefaultRule("minor", lambda role: "Always say something."))
