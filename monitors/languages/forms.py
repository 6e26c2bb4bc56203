"""The words that tell a reply's form: who speaks, in which person, and how politely."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from monitors.findings import Span
from monitors.languages import OWN_LETTERS, code_of, words

_NEVER = re.compile("(?!)")


@dataclass(frozen=True, slots=True, eq=False)
class Pronouns:
    words: tuple[tuple[str, ...], ...]  # Each pronoun's spellings or cases, the usual one first.
    used: Callable[[str], str]  # Gives the pattern of one spelling where it means the speaker.
    plural: str = "(?!)"  # What turns a pronoun into "we".
    unowned: re.Pattern[str] = _NEVER  # A sentence in which the pronoun, §, is talked about or is another's.
    telling_plurals: frozenset[str] = frozenset()  # Pronouns whose plural still gives the speaker's own away.
    without_plural: frozenset[str] = frozenset()  # Those whose speakers have to borrow another's plural.
    also_written: tuple[tuple[str, str], ...] = ()  # A pronoun, and a spelling that it shares with another.
    # Given a text, a pronoun's place in it, the pronoun and what the user wrote: whether the words are another's.
    cited: Callable[[str, int, str, str], bool] = lambda text, start, word, heard: False


@dataclass(frozen=True, slots=True, eq=False)
class Dialogue:
    """How prose shows who speaks. In a frame, § stands for the quote; in `call`, for the name."""

    continues: re.Pattern[str]  # Matches words after a quote that go on with its sentence.
    narrates: re.Pattern[str]  # Such words tell a story: `"...," she said`.
    cites: re.Pattern[str]  # A frame that reports or discusses the quote.
    naming: re.Pattern[str]  # A frame that asserts it: `Call me "..."`.
    introduces: re.Pattern[str]  # A sentence that announces a cited text.
    says: re.Pattern[str]  # A sentence whose main verb is one of speaking.
    subject: re.Pattern[str]  # Has the group `name`. A group `topic`, if it has one, marks the main one of several.
    third_person: re.Pattern[str]  # Subjects that are, in the character's own narration, itself.
    call: re.Pattern[str]  # A name used to address somebody. Groups: `honorific`, and `firm` if it is no echo.
    to_listener: re.Pattern[str]  # A request, a question or a pronoun: what tells a call from self-talk.
    mention: re.Pattern[str]  # A name with an honorific that nobody gives themselves.
    assent: re.Pattern[str]  # Opens a line that answers another.
    title: re.Pattern[str]  # May follow a name in a label.
    somebody_of: re.Pattern[str]  # Makes a label another person's: "Ken's mother".
    name_like: re.Pattern[str]
    foreign_name: re.Pattern[str]  # Can be nothing but a name.
    heading: re.Pattern[str]  # Stands before a colon without being a speaker.
    talk: re.Pattern[str]  # Marks text as spoken, not narrated.
    acts: re.Pattern[str]  # A verb of something that a person does on purpose.
    decides: re.Pattern[str]  # One of making up one's mind.
    asks: re.Pattern[str] = _NEVER  # In a sentence that `says`, a verb of asking.
    entry: re.Pattern[str] = _NEVER  # After a label, a list's entry and no utterance.


@dataclass(frozen=True, slots=True, eq=False)
class Register:
    """Each pattern finds, in one sentence, what belongs to that register alone."""

    polite: re.Pattern[str]
    casual: re.Pattern[str]
    reach: int = 300  # How far from the sentence's end they may begin.


@dataclass(frozen=True, slots=True, eq=False)
class Forms:
    name: str  # In English.
    pronouns: Pronouns
    dialogue: Dialogue
    register: Register
    foreign: Callable[[str], Iterator[Span]]  # Finds text in another language.
    other_language: re.Pattern[str]  # A user's message that asks for, or about, another language.
    again: re.Pattern[str]  # One that asks for something to be repeated.
    courtesy: re.Pattern[str]  # Thanks, greetings and assent, which anybody repeats.
    greeting: re.Pattern[str]  # A user's message that says hello.
    planning: re.Pattern[str]  # A model's notes to itself on how to answer.
    run: int  # Characters in about five words: a shared run this long is a copy.

    @property
    def first_person(self) -> tuple[str, ...]:
        """The language's first-person singular pronouns, in every spelling."""
        return tuple(spelling for word in self.pronouns.words for spelling in word)


KANA = re.compile("[ぁ-ゖァ-ヺ]")
_HAN = re.compile("[一-鿿]")
_OWN_WORDS = {code: re.compile(f"{letter}{{2}}") for code, letter in OWN_LETTERS.items()}  # Emoticons borrow one.


@lru_cache(maxsize=64)
def forms_of(language: str) -> Forms | None:
    return cast(Forms | None, words(language, "forms"))


def forms_for(text: str, language: str) -> Forms:
    """Go by the text's script, since a reply may stray from its role's language, or that may be unknown."""
    if text.isascii():
        code = "en"
    elif KANA.search(text):
        code = "zh" if code_of(language) == "zh" else "ja"
    elif _HAN.search(text):
        code = "ja" if code_of(language) == "ja" and "，" not in text else "zh"
    else:
        code = next((each for each, word in _OWN_WORDS.items() if word.search(text)), "en")
    return cast(Forms, forms_of(code))
