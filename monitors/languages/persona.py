"""The ways in which a prompt says who its character is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from monitors.languages import words

Topic = Literal[
    "app_name",  # An app's own wording, filled in with the name on the card.
    "name",  # "Your name is ...": what follows is surely a name.
    "cast",  # "You are ...": what follows may be a name, a trade or a mood.
    "name_field",  # "Name: ...", which could be anybody's.
    "nickname",
    "first_person",
    "user_address",
    "relationship",
    "user_name",
    "is_ai",
    "not_ai",
    "machine",  # A mere mention of an AI, which leaves `is_ai` in doubt.
    "language",  # An order to reply in one.
    "other_language",  # A mere mention, which leaves the language of replies in doubt.
    "persona",  # A sign of role-play.
]

USER = "{{user}}"
LEAD = r"^[\s\-*・●■◆>#\[\d.)]*"  # Bullets and numbering before a sentence.
FIELD = r"^[\s\-*・●■◆#\[{\"'【]*"
COLON = r"[\"'*\s]*(?:[:：=]|】)[\s*]*"
QUOTED = re.compile(r"[「『“”«\"]([^「」『』“”«»\"\n]{1,40})[」』”»\"]")


@dataclass(frozen=True, slots=True)
class Cue:
    """One wording. Its pattern sees only the sentences that hold an anchor, which keeps long prompts cheap."""

    topic: Topic
    anchors: tuple[str, ...]
    pattern: re.Pattern[str]  # May have the groups `value`, `owner` (whom it is about) and `target` (who is addressed).


def cue(topic: Topic, anchors: str, pattern: str) -> Cue:
    """Anchors are case-sensitive and joined by `|`. Leaving out a first letter serves both of its cases."""
    return Cue(topic, tuple(anchors.split("|")), re.compile(pattern))


@dataclass(frozen=True, slots=True, eq=False)
class PersonaWords:
    letters: str  # A text with none of these is not searched in this language.
    cues: tuple[Cue, ...]
    name_in: Callable[[str], str | None]  # The proper name in the value of a cast, if it clearly holds one.
    is_person: Callable[[str], bool]  # Whether a heading or a sentence's subject is somebody, not a trait or a thing.
    foreign_heading: re.Pattern[str]  # Heads somebody else's details, or a list of what not to do.
    subject: re.Pattern[str]  # Its first group is what a sentence is about.
    you: re.Pattern[str]  # A subject or heading that means the model's own part...
    user: re.Pattern[str]  # ...and one that means the user.
    languages: dict[str, str]  # Codes, by the name that this language gives each.


def persona_words(code: str) -> PersonaWords:
    return cast(PersonaWords, words(code, "persona"))
