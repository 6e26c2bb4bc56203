"""Tells whom a statement is about, since prompts also describe the user, side characters and the world."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from monitors.languages.persona import Topic, persona_words, vocabulary, words_for
from monitors.prompts.outline import Entry
from monitors.prompts.statements import ENTRIES_BEFORE, Prompt, Statement

# What is ordered of every reply, whoever the sentences around it describe.
ORDERS: tuple[Topic, ...] = ("length", "emoji", "emotion_tag", "language", "any_language", "discloses_ai", "not_ai")

Who = Literal["character", "user", "other"]

_ASIDE = re.compile(r"\s*[（(].*|[「」『』“”\"*]|^[\s\-・\d.]+|です$")
_OPEN_ASIDE = re.compile(r"(\w{1,16}) ?[（(][^）)]*$")
_THING = re.compile(r"(?i)(?:the|your) (?!\w+(?:[eo]r|ist|[ae]nt|est|ion|ee|m[ae]n|child|kid|hero|ience)s?$)\w+")
_POSSESSED = re.compile(r"^(?:さん|ちゃん|くん)?(?:の|['’]s |的)")
_PRONOUN = re.compile(r"(?i)彼女?|她|他|s?he|it|they|она?")
_THE_AUTHOR = re.compile(r"(?i)me|them|\{\w+\}|私|わたし|僕|ぼく|俺|我|меня|мне")


class Subjects(NamedTuple):
    names: tuple[str, ...] = ()
    user_name: str | None = None
    addressed: bool = True  # False when the prompt's "you" is another member of a group.
    own_headings: tuple[str, ...] = ()  # Those under which the character is introduced.

    def stated(self, prompt: Prompt, statement: Statement) -> Who | None:
        """Its owner, else its sentence's subject, else whom its paragraph or its heading is about."""
        entry, opening = prompt.entries[statement.position], statement.sentence[: statement.start]
        if opening.count("「") > opening.count("」") + opening.endswith("「") or _is_an_example(entry, statement):
            return "other"
        if (aside := _OPEN_ASIDE.search(opening)) and _who(self, aside[1]) != "character" and self._lists_people(entry):
            return "other"
        if statement.owner and (who := _who(self, statement.owner)):
            return who
        addresses_user = statement.topic == "user_address"  # Then the user is the object, not the subject.
        found = None if statement.is_field else _about(self, entry.key, entry.text)
        if found is None and statement.topic == "first_person" and self.names and _has_a_stranger_as_subject(entry):
            return "other"
        if (found is None and statement.topic not in ORDERS) or (addresses_user and found == "user"):
            found = self._earlier(prompt, statement.position)
        if found is None or (addresses_user and found == "user"):
            found = self.headed(entry)
        return None if addresses_user and found == "user" else found

    def _lists_people(self, entry: Entry) -> bool:
        return any(vocabulary().others.search(title) for title in (entry.key, *entry.headings[-1:]))

    def headed(self, entry: Entry) -> Who | None:
        return next(filter(None, (_headed(self, heading) for heading in reversed(entry.headings))), None)

    def may_be_user(self, phrase: str) -> bool:
        """Whom a character is told to address is its user, under whatever word, unless it is somebody of the story."""
        return self.is_user(phrase) or (_who(self, phrase) is None and not _THING.fullmatch(phrase))

    def is_user(self, phrase: str) -> bool:
        return _who(self, phrase) == "user" or _THE_AUTHOR.fullmatch(phrase) is not None

    def speaks_of_a_thing(self, entry: Entry) -> bool:
        """Whether a sentence has a subject of its own that is not the character."""
        subjects = _subjects_of(entry.text) if not entry.key else ()
        return bool(subjects) and not any(
            _who(self, each) == "character" or _PRONOUN.fullmatch(each) for each in subjects
        )

    def _earlier(self, prompt: Prompt, position: int) -> Who | None:
        """A subject lasts to the end of its line. One that opens a paragraph, or a name field, lasts to its end."""
        name_fields = {each.position: each.value for each in prompt.found if each.topic == "name_field"}
        same_line = True
        for at in range(position - 1, max(position - ENTRIES_BEFORE, 0) - 1, -1):
            entry, starts = prompt.entries[at], prompt.entries[at + 1].starts
            if starts == "paragraph":
                break
            same_line = same_line and starts == "sentence"
            if self.names and at in name_fields:
                who = _who(self, name_fields[at])
                return who or ("other" if _headed_by_nobody(self, entry) else None)
            who = _about(self, entry.key, entry.text)
            if who == "character" or (
                who and (same_line or (entry.starts == "paragraph" and _introduces(self, entry)))
            ):
                return who
        return None


def _is_an_example(entry: Entry, statement: Statement) -> bool:
    return not (statement.is_field and entry.key) and any(map(vocabulary().example.search, entry.headings[-1:]))


def _has_a_stranger_as_subject(entry: Entry) -> bool:
    """Not every name can be told by its letters, but "X is 26, and says わたし" describes somebody."""
    subject = re.match("(?!一人称|自[分身称])([一-鿿]{2,3})は[^、]+で、", entry.quote)
    return subject is not None and words_for(entry.quote).may_be_name(subject[1])


def _headed_by_nobody(subjects: Subjects, entry: Entry) -> bool:
    return not any(_headed(subjects, heading) for heading in entry.headings[-1:])


def _introduces(subjects: Subjects, entry: Entry) -> bool:
    """A list of rules may well open with a remark on "the user", but a profile opens with a name."""
    phrases = (entry.key, *_subjects_of(entry.text))
    return not any(vocabulary().user.fullmatch(phrase) for phrase in phrases)


@lru_cache(4096)
def _subjects_of(text: str) -> tuple[str, ...]:
    found = words_for(text[:40]).subject.match(text)
    if not found or found[1].endswith("のこと"):  # That marks an object.
        return ()
    return ("You",) if found[1].startswith("You ") else (found[1].strip(),)


def _about(subjects: Subjects, key: str, text: str) -> Who | None:
    of_key = _titled(subjects, key) if key else None
    return of_key or next(filter(None, (_who(subjects, phrase) for phrase in _subjects_of(text))), None)


def _titled(subjects: Subjects, title: str) -> Who | None:
    """Any key or heading has a capital, so in an alphabet that is no sign of a name."""
    who = _who(subjects, title)
    is_only_capitalised = who == "other" and max(title) < "ぁ" and words_for(title).may_be_name(title.title())
    return None if is_only_capitalised and not is_person(title.lower()) else who


@lru_cache(1024)
def _headed(subjects: Subjects, heading: str) -> Who | None:
    heading = heading.replace("_", " ")
    who = _titled(subjects, heading) or ("other" if vocabulary().others.search(heading) else None)
    return None if who == "other" and heading in subjects.own_headings else who


@lru_cache(4096)
def _who(subjects: Subjects, phrase: str) -> Who | None:
    """Whom a phrase stands for; None for a trait, a thing or a pronoun."""
    phrase = _ASIDE.sub("", phrase).strip()
    words, folded = vocabulary(), phrase.casefold()
    for name in subjects.names:
        if (at := folded.find(name.casefold())) >= 0 and (len(name) > 1 or len(phrase) < 6):
            rest = phrase[at + len(name) :]  # ミオの口調 is still about her; ミオの兄 is not.
            return "other" if _POSSESSED.match(rest) and is_person(_POSSESSED.sub("", rest)) else "character"
        if len(phrase) > 1 and re.search(
            rf"(?:^|\W|(?<=[一-鿿])(?=[ぁ-ヿ])){re.escape(folded)}(?:$|\W)", name.casefold()
        ):
            return "character"
    if words.user.fullmatch(phrase) or (subjects.user_name and phrase.startswith(subjects.user_name)):
        return "user"
    owner, _, owned = phrase.partition("の")
    if owned and words.user.fullmatch(owner) and not is_person(owned):
        return "user"
    if words.you.fullmatch(phrase):
        is_a_relative = "の" in phrase and is_person(phrase.rpartition("の")[2])
        return "character" if subjects.addressed and not is_a_relative else "other"
    return "other" if not _PRONOUN.fullmatch(phrase) and is_person(phrase) else None


def is_person(phrase: str) -> bool:
    return any(words.is_person(phrase) for words in persona_words())
