"""None of the patterns occurs in the reply."""

from pydantic import Field

from monitors.checks.base import KEPT, Check, CheckType, Outcome, broken
from monitors.patterns import TIMEOUT_SECONDS, compile_pattern
from monitors.reply import Reply
from monitors.speech.segments import UNCITED, Speech
from rolepacks.schema import Role, Strict, Words


class Arguments(Strict):
    patterns: Words = Field(min_length=1)
    ignore_case: bool = False


def build(role: Role, arguments: Arguments) -> Check:
    patterns = [compile_pattern(text, arguments.ignore_case) for text in arguments.patterns]

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*UNCITED)
        for pattern in patterns:
            if match := pattern.search(view.text, timeout=TIMEOUT_SECONDS):
                return broken(view.span(*match.span()) if match[0] else None)
        return KEPT

    return check


CHECK = CheckType("forbidden_regex", Arguments, build)
