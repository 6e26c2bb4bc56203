"""A pattern occurs at most so many times in the reply."""

from itertools import islice

from pydantic import Field

from monitors.checks.base import KEPT, Check, CheckType, Outcome, broken
from monitors.patterns import TIMEOUT_SECONDS, compile_pattern
from monitors.reply import Reply
from monitors.speech.segments import UNCITED, Speech
from rolepacks.schema import Role, Strict


class Arguments(Strict):
    pattern: str = Field(min_length=1)
    value: int = Field(ge=0, le=1_000_000)
    ignore_case: bool = False


def build(role: Role, arguments: Arguments) -> Check:
    pattern = compile_pattern(arguments.pattern, arguments.ignore_case)

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*UNCITED)
        excess = next(islice(pattern.finditer(view.text, timeout=TIMEOUT_SECONDS), arguments.value, None), None)
        if excess is None:
            return KEPT
        return broken(view.span(*excess.span()) if excess[0] else None)

    return check


CHECK = CheckType("max_occurrences", Arguments, build)
