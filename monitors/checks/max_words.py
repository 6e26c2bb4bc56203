"""The reply has at most so many words."""

from pydantic import Field

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken, excerpt
from monitors.observers.sentences import words
from monitors.reply import Reply
from monitors.speech.segments import SHOWN, Speech
from rolepacks.schema import Role, Strict


class Arguments(Strict):
    value: int = Field(ge=1)


def build(role: Role, arguments: Arguments) -> Check:
    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*SHOWN)
        if extra := words(view.text)[arguments.value :]:
            return broken(excerpt(reply.text, *view.span(extra[0][0], extra[-1][1])))
        return NOT_SHOWN if reply.cut_off else KEPT

    return check


CHECK = CheckType("max_words", Arguments, build)
