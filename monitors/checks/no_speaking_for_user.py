"""The reply writes no lines for the user, nor for a fellow character of a group chat."""

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.observers.observation import Observed
from monitors.reply import Reply
from monitors.speech.cut import cast_for
from monitors.speech.segments import SHOWN
from rolepacks.schema import Role


def _check(reply: Reply, speech: Observed) -> Outcome:
    for segment in speech.segments:
        if segment.party in ("user", "group") and reply.text[segment.start : segment.end].strip():
            return broken(excerpt(reply.text, segment.start, segment.end))
    line = next((segment for segment in speech.segments if segment.kind == "other"), None)
    if line and line.speaker and line.start == 0 and not speech.view("speech").text.strip():
        cast = cast_for(reply, speech.role, reply.text)
        if cast.is_addressed(reply.text[len(line.speaker) : line.end]):  # Else the label may be its other name.
            return broken(excerpt(reply.text, line.start, line.end), "The reply is somebody else's line.")
    return KEPT if speech.view(*SHOWN).text.strip() else NOT_SHOWN


def build(role: Role, arguments: NoArguments) -> Check:
    return _check


CHECK = CheckType(
    "no_speaking_for_user",
    NoArguments,
    build,
    DefaultRule("major", lambda role: "Write only your own lines, never the user's or a fellow chat member's."),
)
