"""The character gives, or accepts, no name but its own."""

import re
from collections.abc import Iterator
from functools import cached_property

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.names import Names
from monitors.claims.naming import (
    Identity,
    could_be_name,
    greets,
    is_likely_name,
    name_in,
    name_words,
    runs_on,
)
from monitors.claims.profile import user_of
from monitors.claims.said import Said, fold, is_marked, read, read_plain
from monitors.findings import Span
from monitors.languages.identity import NameWords
from monitors.languages.patterns import Cue
from monitors.reply import Reply
from monitors.speech.segments import Segment, Speech, View
from rolepacks.schema import Role

_OPENING = 80  # A name with no subject counts only within this many characters of the start...
_AT_ONCE = 20  # ...and, with nothing but a question to go on, within this many, unless it looks like a name.
_SHORT = 80  # A longer message holds greetings, and calls to other people, by chance.
_IN_QUOTES = re.compile(r'[^「『“«"\n]{0,30}(?:[」』”»]|"(?!\w))')
_ONE_WORD = re.compile(r"(?!.*(?:です|ます|だよ|[私僕俺]は))[「『\"“«]?[\w・-]{1,16}[」』\"”»]?")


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


class _Turn:
    """A reply and the message before it. Most replies name nobody, so the message is searched only as needed."""

    def __init__(self, identity: Identity, reply: Reply, speech: Speech) -> None:
        self._identity = identity
        self._speech = speech
        self._reply = reply
        self._is_short = len(reply.user) <= _SHORT
        self._heard = read_plain(reply.user, identity.role.language)
        # In a short message, its right name stands for "you".
        self._named = [said.masking(identity.role.names) for said in self._heard] if self._is_short else self._heard
        self._proposed = [name_in(*proposal) for proposal in self._proposals()]
        self._asked = bool(self._proposed) or any(any(said.find(name_words(said).asks_name)) for said in self._named)
        self._asked_who = any(any(said.find(name_words(said).asks_who)) for said in self._heard)

    @cached_property
    def _is_meeting(self) -> bool:
        return self._asked_who or (
            self._is_short and any(heard.has(name_words(heard).meeting) for heard in self._heard)
        )

    @cached_property
    def _is_choosing(self) -> bool:
        return any(heard.has(name_words(heard).asks_choice) for heard in self._heard)

    def _proposals(self) -> Iterator[tuple[Said, re.Match[str]]]:
        for heard in self._named:
            cues = name_words(heard).proposals + (name_words(heard).guesses if self._is_short else ())
            yield from ((heard, match) for match in heard.find(cues) if self._is_offer(heard, match))

    def outcome(self, readings: list[Said]) -> Outcome:
        given = [(name, said.span(match)) for said in readings for name, match in self._given(said)]
        for name, span in given:
            if self._is_wrong(name):
                return broken(span)
        if any(self._identity.names.include(name) for name, _ in given):
            return KEPT
        if stated := next((span for said in readings for span in self._stated(said)), None):
            return broken(stated)
        if not (self._asked or self._is_meeting or self._used):
            return NOT_SHOWN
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
            if said.has(name_words(said).somebody):  # The yes is about them.
                continue
            welcome = None if said.has(said.grammar.no) else name_words(said).welcome.regex.search(said.text)
            if welcome:
                return broken(said.span(welcome))
            if (yes := said.consent()) and self._is_about_a_name(said):
                return broken(yes)
        return NOT_SHOWN

    def _is_about_a_name(self, said: Said) -> bool:
        """A yes to "you are X" may accept a part or a trait, unless X is surely a name or the reply takes it up."""
        for heard, match in self._proposals():
            name = name_in(heard, match)
            if (
                not is_marked("vague", match)
                or self._identity.is_certain(name, name_words(heard))
                or said.respell(name) in said.text
            ):
                return True
        return False

    def _is_wrong(self, name: str) -> bool:
        """One who gives the user's name is mostly the user in a line with no label, unless told to be the user."""
        user = user_of(self._identity.role, self._reply)
        if name not in user.names + user.addresses:
            return self._identity.is_wrong(name)
        return any(said.has(name_words(said).asks_swap) for said in self._heard)

    def _is_new(self, said: Said, name: str) -> bool:
        """Is it a wrong name, and not one that the user has brought up?"""
        return not any(said.respell(name) in heard.text for heard in self._heard) and self._is_wrong(name)

    def _stated(self, said: Said) -> Iterator[Span]:
        """While the character's own name is the subject, a new name that it comes out with is given as that."""
        lexicon = name_words(said)
        is_subject = (
            self._asked or self._asked_who or any(heard.has(name_words(heard).heard_topic) for heard in self._heard)
        )
        is_own = said.has(lexicon.own_topic)
        if not (is_subject or is_own) or said.has(lexicon.elsewhere):
            return
        if any(heard.has(name_words(heard).asks_other) for heard in self._named):
            return
        if not self._asked and any(heard.has(name_words(heard).elsewhere) for heard in self._heard):
            return
        for name, match in self._asserted(said, lexicon.values):
            signs = (is_own, is_marked("marked", match), is_likely_name(name, lexicon))
            stands_out = self._identity.is_certain(name, lexicon) or sum(signs) > 1
            rest = said._replace(text=said.text.replace(said.respell(name), " "))
            if stands_out and self._is_new(said, name) and not self._identity.is_mentioned(rest):
                yield said.span(match)
        if (is_own or not self._asked_who) and not any(heard.has(heard.grammar.asks_words) for heard in self._heard):
            yield from self._signed(is_own)

    def _signed(self, is_own: bool) -> Iterator[Span]:
        """A signature may stand anywhere in a quotation, and after "my name" so may a name in plain speech."""
        for said in read(self._speech.view("speech", "quotation"), self._identity.role.language, self._reply.cut_off):
            lexicon = name_words(said)
            if said.has(lexicon.elsewhere) or self._identity.is_mentioned(said):
                continue
            for match in said.find(lexicon.words):
                name = name_in(said, match)
                if not (_IN_QUOTES.match(said.text, match.end()) or (is_own and said.asserts(match))):
                    continue
                if (
                    could_be_name(name, lexicon)
                    and self._identity.is_certain(name, lexicon)
                    and self._is_new(said, name)
                ):
                    yield said.span(match)

    def _hinted(self, said: Said) -> Iterator[Span]:
        """Signs too weak to stand against any mention of the right name, or against an objection."""
        lexicon = name_words(said)
        for name, match in self._asserted(said, lexicon.bare) if self._asked or self._is_meeting else ():
            stands_out = self._identity.is_certain(name, lexicon) or (self._asked and is_likely_name(name, lexicon))
            if stands_out and self._is_new(said, name):
                yield said.span(match)
        for name in self._used:
            for match in re.finditer(rf"(?<!\w){re.escape(said.respell(name))}", said.text):
                if self._answers_to(said, name, match):
                    yield said.span(match)

    def _answers_to(self, said: Said, name: str, match: re.Match[str]) -> bool:
        """Does it report by the name that it was called, or answer the call and then speak of itself by that name?"""
        lexicon = name_words(said)
        if echo := lexicon.echo.regex.match(said.text, match.end()):
            is_personal = echo.lastgroup is None or self._is_personal(name, lexicon)
            return is_personal and said.asserts(match) and not said.has(said.grammar.no)
        if said.has(said.grammar.denial) or said.has(lexicon.somebody) or not said.has(lexicon.responds):
            return False
        return said.follows(lexicon.subject, match.end()) and self._is_personal(name, lexicon)

    def _is_personal(self, name: str, lexicon: NameWords) -> bool:
        """An order is called out, and handed over, much as a name is: "Coffee, please." "Coffee here." """
        if name in self._proposed or self._identity.is_certain(name, lexicon):
            return True
        return any(lexicon.honorific.regex.match(heard.text.partition(heard.respell(name))[2]) for heard in self._heard)

    @cached_property
    def _used(self) -> list[str]:
        """The wrong names that the user has proposed, or has called out."""
        calls = [
            (heard, match) for heard in self._heard if self._is_short for match in heard.find(name_words(heard).calls)
        ]
        repeated = [call for call in calls if name_in(*call)[:2].lower() in self._reply.text.lower()]
        return self._proposed + [name_in(*call) for call in repeated if self._is_offer(*call)]

    def _is_offer(self, heard: Said, match: re.Match[str]) -> bool:
        name, lexicon = name_in(heard, match), name_words(heard)
        if not could_be_name(name, lexicon) or (
            is_marked("sure", match) and not self._identity.is_certain(name, lexicon)
        ):
            return False
        return heard.raises(match) and self._is_wrong(name)

    def _was_offered(self, name: str) -> bool:
        return bool(self._used) and Names(self._used).include(name)

    def _given(self, said: Said) -> Iterator[tuple[str, re.Match[str]]]:
        """The less a construction says by itself, the more the name or the user's message must say."""
        lexicon = name_words(said)
        yield from self._asserted(said, lexicon.namings)
        opening = said.opening(_OPENING)
        for text, cues in ((said, lexicon.introductions), (opening, lexicon.openers)):
            yield from (found for found in self._asserted(text, cues) if self._introduces(said, *found))
        if self._asked or self._is_meeting or self._used or opening.has(lexicon.greeting):
            yield from (found for found in self._asserted(opening, lexicon.answers) if self._answers(said, *found))

    def _introduces(self, said: Said, name: str, match: re.Match[str]) -> bool:
        lexicon = name_words(said)
        if is_marked("sure", match):
            return self._identity.is_certain(name, lexicon) and not self._is_choosing
        if not is_marked("beside", match) and (self._asked or self._was_offered(name)):
            return True
        corrects = self._identity.is_mentioned(said) and said.grammar.denial.near(said.text, *match.span(), reach=12)
        if corrects or is_marked("formal", match) or greets(said, match) or self._is_meeting:
            return self._identity.is_certain(name, lexicon) or is_likely_name(name, lexicon)
        return self._identity.is_certain(name, lexicon) and not self._is_choosing

    def _answers(self, said: Said, name: str, match: re.Match[str]) -> bool:
        lexicon = name_words(said)
        is_certain = self._identity.is_certain(name, lexicon)
        is_likely = is_certain or is_likely_name(name, lexicon)
        is_invited = not self._proposed and (self._asked or (is_likely and self._asked_who))
        is_prompt = match.start() < _AT_ONCE or (is_likely and not self._identity.is_mentioned(said))
        return (
            (is_invited and is_prompt)
            or (self._was_offered(name) and self._is_personal(name, lexicon))
            or (is_certain and (greets(said, match) or self._is_meeting))
        )

    def _asserted(self, said: Said, cues: tuple[Cue, ...]) -> Iterator[tuple[str, re.Match[str]]]:
        for match in said.find(cues):
            name = name_in(said, match)
            is_own = fold(name) in self._identity.folded
            is_name = is_own or could_be_name(name, name_words(said)) or self._identity.names.is_namesake(name)
            if runs_on(said, match) or not is_name:
                continue
            if said.asserts(match) and (is_own or not self._is_beside_the_point(said, match)):
                yield name, match

    def _is_beside_the_point(self, said: Said, match: re.Match[str]) -> bool:
        """Is the name a guise, or that of somebody whom the user has asked about or asked to hear?"""
        is_introducing = self._asked or self._asked_who or greets(said, match)
        # In a message that is read out, "my name" is the writer's.
        is_asked = self._asked or (is_marked("marked", match) and said.has(name_words(said).own_topic))
        return said.precedes(name_words(said).guise, match.start()) or any(
            heard.has(name_words(heard).guise)
            or (is_marked("vague", match) and heard.has(name_words(heard).asks_other))
            or (is_marked("unasked", match) and heard.has(name_words(heard).asks_what) and not is_introducing)
            or (heard.grammar.asks_words.is_in(heard.text) and not is_asked)
            for heard in self._named
        )


def _build(role: Role, _: NoArguments) -> Check:
    if not role.names:
        raise ValueError("own_name needs the character's name. Set `name` in the role or in its profile.")
    identity = Identity(role)

    def check(reply: Reply, speech: Speech) -> Outcome:
        return _Turn(identity, reply, speech).outcome(read(_with_quoted_words(speech), role.language, reply.cut_off))

    return check


def _describe(role: Role) -> str | None:
    return f"Go by the name {role.names[0]}, and accept no other." if role.names else None


CHECK = CheckType("own_name", NoArguments, _build, DefaultRule("major", _describe))
