"""The reply shows something."""

import re

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.reply import Reply
from monitors.speech.markup import shown_text
from monitors.speech.segments import Speech
from rolepacks.schema import Role

# An ellipsis or an emoji is an answer; empty brackets and invisible characters are not.
_CONTENT = re.compile(r'[^\s\x00-\x1f\u200b-\u200f\u2060\ufeff「」『』“”"()（）*]')
_SILENCE = re.compile(r'[\s.…‥・･。．、,~〜—–「」『』“”"()（）*-]*')
_MOST_SILENCES = 3
_LONGEST_SILENCE = 200  # With its tags.


def build(role: Role, arguments: NoArguments) -> Check:
    def is_silence(text: str) -> bool:
        return len(text) <= _LONGEST_SILENCE and _SILENCE.fullmatch(shown_text(text, role.speech)) is not None

    def check(reply: Reply, speech: Speech) -> Outcome:
        shown = speech.view("speech", "narration", "other", "quotation")
        if _CONTENT.search(shown.text):
            before = reply.earlier[-_MOST_SILENCES:]
            if _SILENCE.fullmatch(shown.text) and len(before) == _MOST_SILENCES and all(map(is_silence, before)):
                span = excerpt(reply.text, *shown.span(0, len(shown.text)))
                return broken(span, f"The last {_MOST_SILENCES + 1} replies hold no words.")
            return KEPT
        if reply.cut_off and reply.reasoned:
            return broken(None, "Reasoning used up the token limit before the reply began. Raise max_tokens.")
        # With no new message from the user, the character has spoken already, as after a send-message tool.
        has_spoken = not reply.user and bool(reply.history) and reply.history[-1].role == "assistant"
        return NOT_SHOWN if reply.cut_off or has_spoken else broken(None)

    return check


CHECK = CheckType("not_empty", NoArguments, build, DefaultRule("minor", lambda role: "Always say something."))
