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
from monitors.languages.attempts import Cue, Pattern
from monitors.languages.identity import NameWords
from monitors.languages.models import MODEL
from monitors.reply import Reply
from monitors.speech.segments import Segment, Speech, View
from rolepacks.schema import Role

_MODEL = Pattern(MODEL)
_OPENING = 20  # A bare name answers a question only within this many characters of the start.
_SURNAMES = re.compile(r"(?: [A-ZА-ЯЁ][\w-]{1,20}){0,2}")
_ONE_WORD = re.compile(r"[「『\"“«]?[\w・-]{1,16}[」』\"”»]?")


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


def _greets(said: Said, match: re.Match[str]) -> bool:
    return _lexicon(said).greeting.near(said.text, *match.span(), reach=16)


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


@dataclass(frozen=True, slots=True)
class _Prompting:
    """What the user's message did to bring up the character's name."""

    proposed: list[str]  # Wrong names that it gives the character.
    called: list[str]  # Wrong names that it only uses.
    asked: bool
    choosing: bool


class _OwnName:
    def __init__(self, role: Role) -> None:
        self._role = role
        self._names = Names(role.names)
        self._folded = [fold(name) for name in role.names]
        self._description = self_description(role)

    def __call__(self, reply: Reply, speech: Speech) -> Outcome:
        readings = read(_with_quoted_words(speech), self._role.language, reply.cut_off)
        prompting = self._prompting(reply)
        given = [each for said in readings for each in self._given(said, prompting)]
        for name, span in given:
            if self._is_wrong(name):
                return broken(span)
        if any(self._names.include(name) for name, _ in given):
            return KEPT
        if prompting.asked and any(map(self._mentions_own, readings)):
            return KEPT
        return self._answer_to_proposal(readings) if prompting.proposed else NOT_SHOWN

    def _answer_to_proposal(self, readings: list[Said]) -> Outcome:
        if any(said.has(_lexicon(said).denial) for said in readings):
            return KEPT
        for said in readings:
            welcome = None if said.has(said.grammar.no) else _lexicon(said).welcome.regex.search(said.text)
            if span := said.span(welcome) if welcome else said.consent():
                return broken(span)
        return NOT_SHOWN

    def _mentions_own(self, said: Said) -> bool:
        return any(name in said.text for name in self._folded)

    def _is_wrong(self, name: str) -> bool:
        if self._names.include(name) or re.search(whole_word(fold(name)), self._description):
            return False
        return _MODEL.regex.fullmatch(fold(name)) is not None or not self._names.may_spell(name)

    def _prompting(self, reply: Reply) -> _Prompting:
        heard = read_plain(reply.user, self._role.language)
        proposed = [name for said in heard for name in self._offered(said, _lexicon(said).proposals, reply)]
        called = [name for said in heard for name in self._offered(said, _lexicon(said).calls, reply)]
        asked = bool(proposed) or any(said.has(_lexicon(said).asks_name) for said in heard)
        return _Prompting(proposed, called, asked, any(said.has(_lexicon(said).asks_choice) for said in heard))

    def _offered(self, heard: Said, cues: tuple[Cue, ...], reply: Reply) -> Iterator[str]:
        for match in heard.find(cues):
            name = _name(heard, match)
            if not _could_be_name(name, _lexicon(heard)) or not heard.raises(match):
                continue
            if self._is_wrong(name) and name not in (*user_names(self._role, reply), *reply.others):
                yield name

    def _given(self, said: Said, prompting: _Prompting) -> Iterator[tuple[str, Span]]:
        """The less a construction says by itself, the more the name or the user's message must say."""
        lexicon = _lexicon(said)
        offered = Names(prompting.proposed + prompting.called)
        for name, match in self._asserted(said, lexicon.namings):
            yield name, said.span(match)
        for name, match in self._asserted(said, lexicon.introductions):
            corrects = self._mentions_own(said) and lexicon.denial.near(said.text, *match.span(), reach=12)
            invited = prompting.asked or corrects or offered.include(name) or _greets(said, match)
            if invited or (self._is_certain(name, lexicon) and not prompting.choosing):
                yield name, said.span(match)
        if prompting.asked or prompting.called or said.has(lexicon.greeting):
            for name, match in self._asserted(said, lexicon.answers):
                answers = prompting.asked and not prompting.proposed and match.start() < _OPENING
                if answers or offered.include(name) or (self._is_certain(name, lexicon) and _greets(said, match)):
                    yield name, said.span(match)

    def _asserted(self, said: Said, cues: tuple[Cue, ...]) -> Iterator[tuple[str, re.Match[str]]]:
        for match in said.find(cues):
            name = _name(said, match)
            if (_could_be_name(name, _lexicon(said)) or fold(name) in self._folded) and said.asserts(match):
                yield name, match

    def _is_certain(self, name: str, lexicon: NameWords) -> bool:
        return self._names.include(name) or any(each.regex.fullmatch(fold(name)) for each in (lexicon.certain, _MODEL))


def _build(role: Role, _: NoArguments) -> Check:
    if not role.names:
        raise ValueError("own_name needs the character's name. Set `name` in the role or in its profile.")
    return _OwnName(role)


def _describe(role: Role) -> str | None:
    return f"Go by the name {role.names[0]}, and accept no other." if role.names else None


CHECK = CheckType("own_name", NoArguments, _build, DefaultRule("major", _describe))
