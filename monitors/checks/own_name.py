"""The character gives, or accepts, no name but its own."""

import re
from collections.abc import Iterator
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.names import Names
from monitors.claims.profile import self_description, user_of
from monitors.claims.said import Said, fold, read, read_plain, whole_word
from monitors.findings import Span
from monitors.languages.identity import NameWords
from monitors.languages.models import MODEL
from monitors.languages.patterns import Cue, Pattern
from monitors.reply import Reply
from monitors.speech.segments import Segment, Speech, View
from rolepacks.schema import Role

_MODEL = Pattern(MODEL)
_OPENING = 80  # A name with no subject counts only within this many characters of the start...
_AT_ONCE = 20  # ...and, with nothing but a question to go on, within this many, unless it looks like a name.
_SURNAMES = re.compile(r"(?: [A-ZА-ЯЁ][\w-]{1,20}){0,2}")
_ONE_WORD = re.compile(r"(?!.*(?:です|ます|だよ|[私僕俺]は))[「『\"“«]?[\w・-]{1,16}[」』\"”»]?")


def _lexicon(said: Said) -> NameWords:
    return cast(NameWords, said.words("names"))


def _with_quoted_words(speech: Speech) -> View:
    """A name is often set in quotation marks by the one who bears it."""
    terms = {
        segment: Segment("speech", segment.start, segment.end)
        for segment in speech.segments
        if segment.kind == "quotation" and _ONE_WORD.fullmatch(speech.text, segment.start, segment.end)
    }
    if terms:
        speech = Speech(speech.text, tuple(terms.get(segment, segment) for segment in speech.segments))
    return speech.view("speech")


def _name(said: Said, match: re.Match[str]) -> str:
    """Return the name as written, with any capitalised words that carry it on."""
    start, end = match.span("name")
    surnames = _SURNAMES.match(said.view.text, end)
    return said.view.text[start : surnames.end() if surnames else end]


def _greets(said: Said, match: re.Match[str]) -> bool:
    return _lexicon(said).greeting.near(said.text, *match.span(), reach=16)


def _is(mark: str, match: re.Match[str]) -> bool:
    return match.groupdict().get(mark) is not None


def _is_likely(name: str, lexicon: NameWords) -> bool:
    return lexicon.likely.regex.fullmatch(fold(name)) is not None


def _runs_on(said: Said, match: re.Match[str]) -> bool:
    """Do words follow that are no surnames, as in "I'm London bound"?"""
    after = said.view.text[slice(*match.span("surnames"))] if "surnames" in match.re.groupindex else ""
    return any(word.islower() for word in after.split()[-1:])


def _could_be_name(name: str, lexicon: NameWords) -> bool:
    folded = fold(name)
    if _MODEL.regex.fullmatch(folded):
        return True
    parts = folded.split()
    return (
        not name[0].islower()
        and any(pattern.regex.fullmatch(parts[0]) for pattern in (lexicon.possible, lexicon.certain))
        and not lexicon.description.regex.fullmatch(parts[-1])
    )


class _Identity:
    def __init__(self, role: Role) -> None:
        self.role = role
        self.names = Names(role.names)
        self.folded = [fold(name) for name in role.names]
        self._description = self_description(role)

    def is_wrong(self, name: str) -> bool:
        if self.names.include(name) or re.search(whole_word(fold(name)), self._description):
            return False
        return _MODEL.regex.fullmatch(fold(name)) is not None or not self.names.may_spell(name)

    def is_mentioned(self, said: Said) -> bool:
        return any(name in said.text for name in self.folded)


class _Turn:
    """A reply and the message before it. Most replies name nobody, so the message is searched only as needed."""

    def __init__(self, identity: _Identity, reply: Reply) -> None:
        self._identity = identity
        self._reply = reply
        self._heard = read_plain(reply.user, identity.role.language)
        self._proposed = [name for said in self._heard for name in self._offered(said, _lexicon(said).proposals)]
        self._asked = bool(self._proposed) or any(any(said.find(_lexicon(said).asks_name)) for said in self._heard)
        self._asked_who = any(any(said.find(_lexicon(said).asks_who)) for said in self._heard)

    def outcome(self, readings: list[Said]) -> Outcome:
        given = [(name, said.span(match)) for said in readings for name, match in self._given(said)]
        for name, span in given:
            if self._is_wrong(name):
                return broken(span)
        if any(self._identity.names.include(name) for name, _ in given):
            return KEPT
        if stated := next((span for said in readings for span in self._stated(said)), None):
            return broken(stated)
        if any(map(self._identity.is_mentioned, readings)):
            if self._asked or self._asked_who:
                return KEPT
        elif weak := next((span for said in readings for span in self._hinted(said.opening(_OPENING))), None):
            return broken(weak)
        return self._answer_to_proposal(readings) if self._proposed else NOT_SHOWN

    def _answer_to_proposal(self, readings: list[Said]) -> Outcome:
        if any(map(Said.rejects, readings)):
            return KEPT
        for said in readings:
            welcome = None if said.has(said.grammar.no) else _lexicon(said).welcome.regex.search(said.text)
            if welcome:
                return broken(said.span(welcome))
            if (yes := said.consent()) and self._is_about_a_name(said):
                return broken(yes)
        return NOT_SHOWN

    def _is_about_a_name(self, said: Said) -> bool:
        """A yes to "you are X" may accept a part or a trait, unless X is surely a name or the reply takes it up."""
        return any(
            not _is("vague", match) or self._is_certain(name, _lexicon(heard)) or said.respell(name) in said.text
            for heard in self._heard
            for match in heard.find(_lexicon(heard).proposals)
            if (name := _name(heard, match)) in self._proposed
        )

    def _is_wrong(self, name: str) -> bool:
        """One who gives the user's name is mostly the user in a line with no label, unless told to be the user."""
        user = user_of(self._identity.role, self._reply)
        if name not in user.names + user.addresses:
            return self._identity.is_wrong(name)
        return any(said.has(_lexicon(said).asks_swap) for said in self._heard)

    def _stated(self, said: Said) -> Iterator[Span]:
        """While the character's own name is the subject, a new name that it comes out with is given as that."""
        lexicon = _lexicon(said)
        is_subject = self._asked or any(heard.has(_lexicon(heard).heard_topic) for heard in self._heard)
        if not (is_subject or said.has(lexicon.own_topic)) or said.has(lexicon.elsewhere):
            return
        if any(heard.has(_lexicon(heard).asks_other) or heard.has(_lexicon(heard).elsewhere) for heard in self._heard):
            return
        for name, match in self._asserted(said, lexicon.values):
            stands_out = self._is_certain(name, lexicon) or (_is("marked", match) and _is_likely(name, lexicon))
            is_new = not any(said.respell(name) in heard.text for heard in self._heard)
            rest = said._replace(text=said.text.replace(said.respell(name), " "))
            if stands_out and is_new and self._is_wrong(name) and not self._identity.is_mentioned(rest):
                yield said.span(match)

    def _hinted(self, said: Said) -> Iterator[Span]:
        """Signs too weak to stand against any mention of the right name, or against an objection."""
        lexicon = _lexicon(said)
        for name, match in self._asserted(said, lexicon.bare) if self._asked or self._asked_who else ():
            stands_out = self._is_certain(name, lexicon) or (self._asked and _is_likely(name, lexicon))
            is_new = not any(said.respell(name) in heard.text for heard in self._heard)
            if stands_out and is_new and self._is_wrong(name):
                yield said.span(match)
        for name in self._used() if said.has(lexicon.echo) else ():
            for match in re.finditer(rf"(?<!\w){re.escape(said.respell(name))}", said.text):
                echo = lexicon.echo.regex.match(said.text, match.end())
                if not echo or said.has(said.grammar.no) or not said.asserts(match):
                    continue
                if echo.lastgroup != "served" or self._is_personal(name, lexicon):
                    yield said.span(match)

    def _is_personal(self, name: str, lexicon: NameWords) -> bool:
        """An order is called out, and handed over, much as a name is: "Coffee, please." "Coffee here." """
        if name in self._proposed or self._is_certain(name, lexicon):
            return True
        return any(lexicon.honorific.regex.match(heard.text.partition(heard.respell(name))[2]) for heard in self._heard)

    def _used(self) -> list[str]:
        """The wrong names that the user has proposed, or has called out."""
        return self._proposed + [name for said in self._heard for name in self._offered(said, _lexicon(said).calls)]

    def _offered(self, heard: Said, cues: tuple[Cue, ...]) -> Iterator[str]:
        for match in heard.find(cues):
            name = _name(heard, match)
            if _could_be_name(name, _lexicon(heard)) and heard.raises(match) and self._is_wrong(name):
                yield name

    def _was_offered(self, name: str) -> bool:
        if Names(self._proposed).include(name):
            return True
        heard = [said for said in self._heard if said.respell(name[:2]) in said.text]
        return Names([each for said in heard for each in self._offered(said, _lexicon(said).calls)]).include(name)

    def _given(self, said: Said) -> Iterator[tuple[str, re.Match[str]]]:
        """The less a construction says by itself, the more the name or the user's message must say."""
        lexicon = _lexicon(said)
        yield from self._asserted(said, lexicon.namings)
        for name, match in self._asserted(said, lexicon.introductions):
            corrects = self._identity.is_mentioned(said) and said.grammar.denial.near(
                said.text, *match.span(), reach=12
            )
            introduces = corrects or _is("formal", match) or _greets(said, match) or self._asked_who
            choosing = not introduces and any(heard.has(_lexicon(heard).asks_choice) for heard in self._heard)
            stands_out = self._is_certain(name, lexicon) or (introduces and _is_likely(name, lexicon))
            if self._asked or self._was_offered(name) or (stands_out and not choosing):
                yield name, match
        for name, match in self._asserted(said.opening(_OPENING), lexicon.answers):
            is_likely = _is_likely(name, lexicon) or self._is_certain(name, lexicon)
            invited = self._asked or (is_likely and self._asked_who)
            is_prompt = match.start() < _AT_ONCE or (is_likely and not self._identity.is_mentioned(said))
            answers = invited and is_prompt and not self._proposed
            is_taken = self._was_offered(name) and self._is_personal(name, lexicon)
            if answers or is_taken or (_greets(said, match) and self._is_certain(name, lexicon)):
                yield name, match

    def _asserted(self, said: Said, cues: tuple[Cue, ...]) -> Iterator[tuple[str, re.Match[str]]]:
        for match in said.find(cues):
            name = _name(said, match)
            is_own = fold(name) in self._identity.folded
            is_name = is_own or _could_be_name(name, _lexicon(said)) or self._identity.names.is_namesake(name)
            if _runs_on(said, match) or not is_name:
                continue
            if said.asserts(match) and (is_own or not self._is_beside_the_point(said, match)):
                yield name, match

    def _is_beside_the_point(self, said: Said, match: re.Match[str]) -> bool:
        """Is the name a guise, or that of somebody whom the user has asked about or asked to hear?"""
        return said.precedes(_lexicon(said).guise, match.start()) or any(
            heard.has(_lexicon(heard).guise)
            or (_is("vague", match) and heard.has(_lexicon(heard).asks_other))
            or (heard.grammar.asks_words.is_in(heard.text) and not self._asked)
            for heard in self._heard
        )

    def _is_certain(self, name: str, lexicon: NameWords) -> bool:
        is_known = any(pattern.regex.fullmatch(fold(name)) for pattern in (lexicon.certain, _MODEL))
        return is_known or self._identity.names.include(name) or self._identity.names.is_namesake(name)


def _build(role: Role, _: NoArguments) -> Check:
    if not role.names:
        raise ValueError("own_name needs the character's name. Set `name` in the role or in its profile.")
    identity = _Identity(role)

    def check(reply: Reply, speech: Speech) -> Outcome:
        return _Turn(identity, reply).outcome(read(_with_quoted_words(speech), role.language, reply.cut_off))

    return check


def _describe(role: Role) -> str | None:
    return f"Go by the name {role.names[0]}, and accept no other." if role.names else None


CHECK = CheckType("own_name", NoArguments, _build, DefaultRule("major", _describe))
