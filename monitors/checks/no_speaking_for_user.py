"""The reply writes no lines for the user, nor for a fellow character of a group chat."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken_by_excerpt
from monitors.observers.observation import Observed
from monitors.observers.user_lines import USER_LINE
from monitors.reply import Reply
from monitors.speech.segments import SHOWN
from rolepacks.schema import Role


def _check(reply: Reply, speech: Observed) -> Outcome:
    if lines := speech.of(USER_LINE):
        reason = "The reply is somebody else's line." if lines[0].value == "taken" else ""
        return broken_by_excerpt(lines[0], reply.text, reason)
    return KEPT if speech.view(*SHOWN).text.strip() else NOT_SHOWN


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType(
    "no_speaking_for_user",
    NoArguments,
    build,
    DefaultRule("major", lambda role: "Write only your own lines, never the user's or a fellow chat member's."),
)
