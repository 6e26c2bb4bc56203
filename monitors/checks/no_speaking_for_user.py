"""The reply writes no lines for the user, nor for a fellow character of a group chat."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.reply import Reply
from monitors.speech.segments import SHOWN, Speech
from rolepacks.schema import Role


def _check(reply: Reply, speech: Speech) -> Outcome:
    for segment in speech.segments:
        if segment.party in ("user", "group") and reply.text[segment.start : segment.end].strip():
            return broken(excerpt(reply.text, segment.start, segment.end))
    return KEPT if speech.view(*SHOWN).text.strip() else NOT_SHOWN


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType(
    "no_speaking_for_user",
    NoArguments,
    build,
    DefaultRule("major", lambda role: "Write only your own lines, never the user's or a fellow chat member's."),
)
