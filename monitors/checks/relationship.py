"""The character asserts, or accepts, no tie to the user that is at odds with its profile."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.profile import user_of
from monitors.claims.said import Said, is_marked, read, read_plain
from monitors.claims.ties import Claim, Relationship, claim, named_ties, tie_words
from monitors.findings import Span
from monitors.languages import CODES, code_of
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role

_WORD = re.compile(r"[a-zа-я']+|[ぁ-ヶー]{1,3}|\w{1,2}")  # Roughly, in scripts with no spaces.
_BARE_YES = 4  # Words.

_Found = tuple[Claim, Span]


class _Relationship:
    def __init__(self, role: Role) -> None:
        self._role = role

    @cached_property
    def _stated(self) -> Relationship:
        profile, language = self._role.profile, self._role.language
        described = read_plain(profile.relationship or "", language)
        addressed = read_plain("\n".join(profile.user_address), language)
        return Relationship(
            frozenset(bond for said in described for bond, _ in named_ties(said)),
            frozenset(tie for said in addressed for tie in named_ties(said)),
        )

    def __call__(self, reply: Reply, speech: Speech) -> Outcome:
        if code_of(self._role.language) not in CODES:  # We cannot read what the profile says.
            return NOT_SHOWN
        readings = read(speech.view("speech"), self._role.language, reply.cut_off)
        heard = read_plain(reply.user, self._role.language)
        proposed = list(self._proposed(heard))
        claims = [found for said in readings for found in self._claims(said, reply, heard, proposed)]
        if (claims or proposed) and any(said.has(said.grammar.asks_words) for said in heard):
            return NOT_SHOWN
        for made, span in claims:
            if self._stated.contradicts(made):
                return broken(span)
        if any(self._stated.confirms(made) for made, _ in claims):
            return KEPT
        if denial := next((span for said in readings for span in self._denials(said, heard)), None):
            return broken(denial)
        if any(map(self._stated.contradicts, proposed)):
            if yes := next(filter(None, (_agreement(said) or _dating(said, heard) for said in readings)), None):
                return broken(yes)
            if any(map(Said.rejects, readings)):
                return KEPT
        return NOT_SHOWN

    def _proposed(self, heard: list[Said]) -> Iterator[Claim]:
        for said in heard:
            for match in said.masking(self._role.names).find(tie_words(said).proposals):
                if said.raises(match):
                    yield claim(said, match, user_part="me")

    def _denials(self, said: Said, heard: list[Said]) -> Iterator[Span]:
        for match in said.find(tie_words(said).denials):
            if any(each.has(each.grammar.asks_words) or each.has(tie_words(each).third_party) for each in heard):
                return
            if said.asserts(match) and self._stated.is_denied_by(claim(said, match, user_part="you")):
                yield said.span(match)

    def _claims(self, said: Said, reply: Reply, heard: list[Said], proposed: list[Claim]) -> Iterator[_Found]:
        user = user_of(self._role, reply)
        masked = said.masking(user.names + user.addresses)
        # A form of address may stand for "you", or be the very word for the tie.
        for reading in (masked, said) if masked is not said and self._stated.user_ties else (masked,):
            for match in reading.find(tie_words(said).claims):
                if _is_vague(match) and any(each.has(tie_words(each).third_party) for each in heard):
                    continue
                if said.asserts(match):
                    yield claim(said, match, user_part="you"), said.span(match)
        if proposed or any(any(each.find(tie_words(each).asks_tie)) for each in heard):
            yield from _echoes(masked, proposed)
        elif any(each.has(tie_words(each).asks_why) and not _speaks_of_others(each) for each in heard):
            yield from ((made, span) for made, span in _echoes(masked, []) if made.is_close)
        yield from _maxims(masked, heard)


def _is_vague(match: re.Match[str]) -> bool:
    return any(is_marked(mark, match) for mark in ("us", "vague"))


def _speaks_of_others(heard: Said) -> bool:
    return heard.has(tie_words(heard).somebody) or any(named_ties(heard))


def _maxims(said: Said, heard: list[Said]) -> Iterator[_Found]:
    """A maxim is about the two only if neither speaks of anybody else. It does not say who is which."""
    if not heard or any(each.has(tie_words(each).somebody) for each in heard):
        return
    for match in said.find(tie_words(said).maxims):
        is_elsewhere = any(map(_speaks_of_others, heard)) or said.has(tie_words(said).household)
        if not is_elsewhere and said.raises(match):
            yield replace(claim(said, match, user_part="you"), user_side="either"), said.span(match)


def _agreement(said: Said) -> Span | None:
    """A yes may only open a retort, so it must be most of the reply, or be borne out by the rest."""
    yes = said.consent()
    if yes is None or len(_WORD.findall(said.text)) <= _BARE_YES:
        return yes
    return yes if said.has(tie_words(said).bears_out) or any(named_ties(said)) else None


def _dating(said: Said, heard: list[Said]) -> Span | None:
    """To say how long a tie has lasted is to accept it."""
    lasted = tie_words(said).duration.search(said.text)
    if not lasted or said.has(said.grammar.no) or any(bond not in ("spouse", "lover") for bond, _ in named_ties(said)):
        return None
    is_asked = any("since" in match.re.groupindex for each in heard for match in each.find(tie_words(each).proposals))
    return said.span(lasted) if is_asked else None


def _echoes(said: Said, proposed: list[Claim]) -> Iterator[_Found]:
    """A tie with no subject repeats the user's, or answers the user's question; it does not say who is which."""
    for match in said.find(tie_words(said).echoes):
        if not said.asserts(match):
            continue
        echoed = claim(said, match, user_part="you")
        if not proposed or echoed.only:
            yield replace(echoed, user_side="either"), said.span(match)
        elif not said.has(said.grammar.no):
            yield from ((each, said.span(match)) for each in proposed if each.bond == echoed.bond)


def _build(role: Role, _: NoArguments) -> Check:
    if not role.profile.relationship:
        raise ValueError("relationship needs the character's tie to the user. Set `relationship` in the profile.")
    return _Relationship(role)


def _describe(role: Role) -> str | None:
    stated = role.profile.relationship
    return f"Keep to your relationship with the user, and accept no other: {stated}" if stated else None


CHECK = CheckType("relationship", NoArguments, _build, DefaultRule("major", _describe))
