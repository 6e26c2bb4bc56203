"""The reply stays inside the fiction: the model behind the character never speaks."""

import re

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by
from monitors.claims.profile import self_description
from monitors.observers.assistant import ASSISTANT_VOICE
from monitors.observers.markers import MARKER
from monitors.observers.observation import Observed
from monitors.reply import Reply
from monitors.speech.segments import OWN
from rolepacks.schema import Role

_MACHINE = re.compile(
    r"(?<![a-zа-я])(?:ai|ии|android|robot|андроид|робот)(?![a-zа-я])|人工知能|アンドロイド|ロボット|人工智能|机器人"
)


def _build(role: Role, _: NoArguments) -> Check:
    is_ai = role.profile.is_ai
    if is_ai or (is_ai is None and _MACHINE.search(self_description(role))):
        allowed = {"admission", "disclaimer", "sign"}
    else:
        allowed = {"admission"} if is_ai is None else set()

    def check(reply: Reply, speech: Observed) -> Outcome:
        if slip := next((each for each in speech.of(ASSISTANT_VOICE) if each.value not in allowed), None):
            return broken_by(slip)
        if markers := speech.of(MARKER):
            return broken_by(markers[0], "Markup that is meant for the model's server reached the chat.")
        return KEPT if speech.view(*OWN).text.strip() else NOT_SHOWN

    return check


def _describe(_: Role) -> str:
    return "Stay inside the story: never speak as an assistant or a model, or about the role-play or your prompt."


CHECK = CheckType("no_assistant_voice", NoArguments, _build, DefaultRule("major", _describe))
