"""The words with which prompts describe a character. A prompt may mix languages, so all are read at once."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Generic, Literal, TypeVar, cast

from monitors.languages import CODES, words
from monitors.languages.forms import KANA

Topic = Literal[
    "app_name",  # An app's own wording, filled in with the name on the card.
    "name",  # "Your name is ...": what follows is surely a name.
    "cast",  # "You are ...": what follows may be a name, a trade or a mood.
    "play",  # "Act as ...": the same, and surely a part to be played.
    "self_name",  # "I am ...", in a prompt that the character speaks.
    "name_field",  # "Name: ...", which could be anybody's.
    "subject",  # A name with which a sentence opens.
    "mention",  # A name that stands where a character's would, in words that no other topic knows.
    "kind",  # A trade or a species.
    "narrator",  # A narrator, or a player of many parts.
    "nickname",
    "first_person",
    "user_address",
    "relationship",
    "user_name",
    "is_ai",
    "not_ai",
    "discloses_ai",
    "language",
    "any_language",  # Leave to use more than one.
    "catchphrase",
    "feminine",
    "masculine",
    "polite",
    "casual",
    "ending",
    "length",
    "emoji",
    "emotion_tag",
]

USER = "{{user}}"
_LATIN_WORD = re.compile("[a-z] ")
_OTHER_LETTER = re.compile("[ぁ-鿿а-я]")
QUOTED = re.compile(
    r"[「『“”«\"]([^「」『』“”«»\"\n]{1,60})[」』”»\"]|(?<![A-Za-z'])['‘]([^'‘’\n]{1,40})['’](?![A-Za-z])"
)

Pattern = TypeVar("Pattern", str, re.Pattern[str])


@dataclass(frozen=True)
class Cue:
    """A sentence that holds one of the keywords, in any case, and matches the pattern."""

    topic: Topic
    keywords: str  # In lower case, parted by `|`.
    pattern: str = ""  # May have the groups `value`, `owner` (whom it is about) and `target` (who is addressed).

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)


@dataclass(frozen=True, slots=True)
class Vocabulary(Generic[Pattern]):
    """Classes of words, matched in any case."""

    you: Pattern  # The whole of a subject or a heading that means the model's own part...
    user: Pattern  # ...or the user.
    others: Pattern  # In a heading over other people or things.
    memory: Pattern  # In one over what an app retrieves or logs.
    example: Pattern  # In one over sample lines.
    forbidden: Pattern  # In one over what not to do.
    casts_you: Pattern  # Opens a line that says who the model is.
    refused_before: Pattern  # Negates a word that follows it in the clause...
    refused_after: Pattern  # ...or one that came before.
    clause_end: Pattern
    hedge: Pattern  # Makes an order hold only at times.
    always: Pattern
    about: Pattern  # Makes a number approximate.
    per_part: Pattern  # Makes a length that of something other than the reply.
    machine: Pattern
    tool: Pattern  # A trade or a task of an assistant that plays nobody.
    role_play: Pattern  # A sign of a character.
    narrator: Pattern


@dataclass(frozen=True, slots=True, eq=False)
class PersonaWords:
    vocabulary: Vocabulary[str]
    labels: Mapping[Topic, str]  # The whole of a field's key, or of a heading over its value.
    cues: tuple[Cue, ...]
    name_in: Callable[[str], str | None]  # The proper name in the value of a cast, if it clearly holds one.
    may_be_name: Callable[[str], bool]  # Whether a word could be one, given other evidence.
    is_person: Callable[[str], bool]  # Whether a heading or a sentence's subject is somebody, not a trait or a thing.
    subject: re.Pattern[str]  # Its first group is what a sentence is about.
    opening: re.Pattern[str]  # Its first group is a phrase that opens a description, and may be a name.
    kind: re.Pattern[str]  # Its first group is the noun with which a sentence says what somebody is.
    languages: Mapping[str, str]  # Codes, by the name that this language gives each.


@cache
def persona_words() -> tuple[PersonaWords, ...]:
    return tuple(cast(PersonaWords, words(code, "persona")) for code in CODES)


def words_for(text: str) -> PersonaWords:
    """By its script. Text in Chinese characters alone is taken for Japanese, unless it shows otherwise."""
    if len(_LATIN_WORD.findall(text)) > max(3, len(_OTHER_LETTER.findall(text)) // 2):
        text = ""  # English, with a name or a quotation in another script.
    is_chinese = not KANA.search(text) and re.search("[，的你是们這这为员师东]", text)
    code = (
        "zh" if is_chinese else "ja" if re.search("[ぁ-ヿ一-鿿]", text) else "ru" if re.search("[а-я]", text) else "en"
    )
    return cast(PersonaWords, words(code, "persona"))


@cache
def vocabulary() -> Vocabulary[re.Pattern[str]]:
    def joined(name: str) -> re.Pattern[str]:
        written = (getattr(language.vocabulary, name) for language in persona_words())
        return re.compile("|".join(f"(?:{each})" for each in written if each), re.IGNORECASE)

    return Vocabulary(*(joined(field.name) for field in fields(Vocabulary)))


def quoted(text: str) -> list[str]:
    return [(match[1] or match[2]).strip() for match in QUOTED.finditer(text)]
