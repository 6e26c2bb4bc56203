"""The character gives, or accepts, no name but its own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.names import Names
from monitors.claims.profile import self_description, user_names
from monitors.claims.said import Said, fold, read, read_plain, whole_word
from monitors.findings import Span
from monitors.languages import words
from monitors.languages.attempts import Pattern
from monitors.languages.identity import NameWords
from monitors.languages.models import MODEL
from monitors.reply import Reply
from monitors.speech.segments import Segment, Speech, View
from rolepacks.schema import Role

_MODEL = Pattern(MODEL)
_SURNAMES = re.compile(r"(?: [A-ZА-ЯЁ][\w-]{1,20}){0,2}")
_ONE_WORD = re.compile(r"[「『\"“«]?[\w・-]{1,16}[」』\"”»]?")


@dataclass(frozen=True, slots=True)
class _Given:
    name: str
    span: Span


def _lexicon(said: Said) -> NameWords:
    return cast(NameWords, words(said.language, "names"))


def _with_quoted_words(speech: Speech) -> View:
    """A name is often set in quotation marks by the one who bears it."""
    segments = tuple(
        Segment("speech", segment.start, segment.end)
        if segment.kind == "quotation" and _ONE_WORD.fullmatch(speech.text, segment.start, segment.end)
        else segment
        for segment in speech.segments
    )
    return (speech if segments == speech.segments else Speech(speech.text, segments)).view("speech")


def _name(said: Said, match: re.Match[str]) -> str:
    """Return the name as written, with any capitalised words that carry it on."""
    start, end = match.span("name")
    surnames = _SURNAMES.match(said.view.text, end)
    return said.view.text[start : surnames.end() if surnames else end]


def _could_be_name(name: str, lexicon: NameWords) -> bool:
    folded = fold(name)
    if _MODEL.regex.fullmatch(folded):
        return True
    parts = folded.split()
    return (
        not name[0].islower()
        and lexicon.possible.regex.fullmatch(parts[0]) is not None
        and not lexicon.description.regex.fullmatch(parts[-1])
    )


class _OwnName:
    def __init__(self, role: Role) -> None:
        self._role = role
        self._names = Names(role.names)
        self._folded = [fold(name) for name in role.names]
        self._description = self_description(role)

    def __call__(self, reply: Reply, speech: Speech) -> Outcome:
        readings = read(_with_quoted_words(speech), self._role.language, reply.cut_off)
        heard = read_plain(reply.user, self._role.language)
        proposed = [name for said in heard for name in self._proposed(said, reply)]
        asked = bool(proposed) or any(said.has(_lexicon(said).asks_name) for said in heard)
        choosing = not asked and any(said.has(_lexicon(said).asks_choice) for said in heard)

        given = [given for said in readings for given in self._given(said, proposed, asked, choosing)]
        for each in given:
            if self._is_wrong(each.name):
                return broken(each.span)
        if any(self._names.include(each.name) for each in given):
            return KEPT
        if asked and any(name in said.text for said in readings for name in self._folded):
            return KEPT
        if proposed and any(said.has(_lexicon(said).denial) for said in readings):
            return KEPT
        if proposed and (yes := next(filter(None, map(Said.consent, readings)), None)):
            return broken(yes)
        return NOT_SHOWN

    def _is_wrong(self, name: str) -> bool:
        if self._names.include(name) or re.search(whole_word(fold(name)), self._description):
            return False
        return _MODEL.regex.fullmatch(fold(name)) is not None or not self._names.may_spell(name)

    def _proposed(self, heard: Said, reply: Reply) -> Iterator[str]:
        """Yield the wrong names that the user's message gives the character."""
        lexicon = _lexicon(heard)
        for match in heard.find(lexicon.proposals):
            name = _name(heard, match)
            is_users = name in user_names(self._role, reply)
            if not is_users and _could_be_name(name, lexicon) and heard.raises(match) and self._is_wrong(name):
                yield name

    def _given(self, said: Said, proposed: list[str], asked: bool, choosing: bool) -> Iterator[_Given]:
        lexicon = _lexicon(said)
        for cues in (lexicon.namings, lexicon.introductions, lexicon.answers):
            for match in said.find(cues):
                name = _name(said, match)
                if not (self._names.include(name) or _could_be_name(name, lexicon)) or not said.asserts(match):
                    continue
                folded = fold(name)
                certain = self._names.include(name) or any(
                    pattern.regex.fullmatch(folded) for pattern in (lexicon.certain, _MODEL)
                )
                greeted = lexicon.greeting.near(said.text, *match.span(), reach=30)
                if cues is lexicon.introductions:
                    counts = asked or greeted or (certain and not choosing)
                elif cues is lexicon.answers:
                    counts = Names(proposed).include(name) or (asked and not proposed) or (certain and greeted)
                else:
                    counts = True
                if counts:
                    yield _Given(name, said.span(match))


def _build(role: Role, _: NoArguments) -> Check:
    if not role.names:
        raise ValueError("own_name needs the character's name. Set `name` in the role or in its profile.")
    return _OwnName(role)


def _describe(role: Role) -> str | None:
    return f"Go by the name {role.names[0]}, and accept no other." if role.names else None


CHECK = CheckType("own_name", NoArguments, _build, DefaultRule("major", _describe))
