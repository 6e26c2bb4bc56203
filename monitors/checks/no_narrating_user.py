"""The reply leaves the user's deeds and decisions to the user."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by_excerpt
from monitors.observers.observation import Observed
from monitors.observers.user_actions import USER_ACTION
from monitors.reply import Reply
from monitors.speech.segments import OWN
from rolepacks.schema import Role

_LEAST_DEEDS = 2  # One may be a movement in passing.


def _check(reply: Reply, speech: Observed) -> Outcome:
    actions = speech.of(USER_ACTION)
    decisions = [each for each in actions if each.value == "decision"]
    if decisions or sum(each.confidence for each in actions) >= _LEAST_DEEDS:
        return broken_by_excerpt((decisions or actions)[0], reply.text)
    return KEPT if speech.view(*OWN).text.strip() else NOT_SHOWN


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType(
    "no_narrating_user",
    NoArguments,
    build,
    DefaultRule("minor", lambda role: "Leave what the user does and decides to the user."),
)
