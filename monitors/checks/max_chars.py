"""The reply shows at most so many characters."""

from pydantic import Field

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken, excerpt
from monitors.reply import Reply
from monitors.speech.segments import SHOWN, Speech
from rolepacks.schema import Role, Strict


class Arguments(Strict):
    value: int = Field(ge=0)


def build(role: Role, arguments: Arguments) -> Check:
    limit = arguments.value

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*SHOWN)
        if len(view.text) > limit:
            return broken(excerpt(reply.text, *view.span(limit, len(view.text))))
        return NOT_SHOWN if reply.cut_off else KEPT

    return check


CHECK = CheckType("max_chars", Arguments, build)
