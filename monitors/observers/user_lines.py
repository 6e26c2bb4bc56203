"""Lines of a reply that are the user's to say, or a fellow character's in a group chat."""

from collections.abc import Iterator
from typing import Literal

from monitors.observers.observation import Kind, Observation, Observed
from monitors.speech.cut import cast_for

Line = Literal[
    "written",  # The reply holds a line for them.
    "taken",  # The reply is itself their line, said to the character.
]


def _observe(speech: Observed) -> Iterator[Observation[Line]]:
    reply = speech.reply
    for segment in speech.segments:
        if segment.party in ("user", "group") and reply.text[segment.start : segment.end].strip():
            yield Observation(USER_LINE, "written", (segment.start, segment.end))
    line = next((segment for segment in speech.segments if segment.kind == "other"), None)
    if line and line.speaker and line.start == 0 and not speech.view("speech").text.strip():
        cast = cast_for(reply, speech.role, reply.text)
        if cast.is_addressed(reply.text[len(line.speaker) : line.end]):  # Else the label may be its other name.
            yield Observation(USER_LINE, "taken", (line.start, line.end))


USER_LINE: Kind[Line] = Kind("user_line", _observe)
