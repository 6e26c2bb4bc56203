"""Any, or all, of the patterns occur in the reply."""

from typing import Literal

import regex
from pydantic import Field

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken
from monitors.patterns import TIMEOUT_SECONDS, compile_pattern
from monitors.reply import Reply
from monitors.speech.segments import SHOWN, Speech
from rolepacks.schema import Role, Strict, Words


class Arguments(Strict):
    patterns: Words = Field(min_length=1)
    ignore_case: bool = False
    mode: Literal["any", "all"] = "any"


def build(role: Role, arguments: Arguments) -> Check:
    patterns = [compile_pattern(text, arguments.ignore_case) for text in arguments.patterns]
    enough = any if arguments.mode == "any" else all

    def check(reply: Reply, speech: Speech) -> Outcome:
        if enough(_occurs(pattern, speech) for pattern in patterns):
            return KEPT
        return NOT_SHOWN if reply.cut_off else broken(None)

    return check


def _occurs(pattern: regex.Pattern[str], speech: Speech) -> bool:
    if pattern.search(speech.view(*SHOWN).text, timeout=TIMEOUT_SECONDS):
        return True
    # A pattern may ask for a tag, but a word inside a tag is not said.
    match = pattern.search(speech.view(*SHOWN, "tag").text, timeout=TIMEOUT_SECONDS)
    return match is not None and any(mark in match[0] for mark in "[<{")


CHECK = CheckType("required_regex", Arguments, build)
