"""In Russian, the character speaks of itself in its own grammatical gender."""

from typing import Literal

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, Outcome, broken
from monitors.languages.ru.gender import FEMININE, MASCULINE
from monitors.reply import Reply
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role, Strict


class Arguments(Strict):
    value: Literal["feminine", "masculine"]


def build(role: Role, arguments: Arguments) -> Check:
    right, wrong = (FEMININE, MASCULINE) if arguments.value == "feminine" else (MASCULINE, FEMININE)

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*OWN)
        if slip := wrong.search(view.text):
            return broken(view.span(*slip.span()))
        return KEPT if right.search(view.text) else NOT_SHOWN

    return check


CHECK = CheckType("grammatical_gender", Arguments, build)
