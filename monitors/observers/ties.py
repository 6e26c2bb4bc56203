"""The ties to the user that a character asserts, denies, accepts or rejects."""

import re
from collections.abc import Iterator
from dataclasses import replace

from monitors.claims.profile import user_of
from monitors.claims.said import Said, read, read_plain
from monitors.claims.speakers import is_bit_part, is_read_back
from monitors.claims.ties import Claim, claim, named_ties, tie_words, ties_in
from monitors.findings import Span
from monitors.languages.patterns import Qualifier
from monitors.observers.observation import Kind, Observation, Observed

_WORD = re.compile(r"[a-zа-я']+|[ぁ-ヶー]{1,3}|\w{1,2}")  # Roughly, in scripts with no spaces.
_BARE_YES = 4  # Words.

_Found = tuple[Claim, Span]


def _observe(speech: Observed) -> Iterator[Observation[Claim]]:
    role = speech.role
    readings = read(speech.view("speech"), role.language, speech.reply.cut_off)
    heard = read_plain(speech.reply.user, role.language)
    proposals = [
        (claim(said, match, user_part="me"), qualifiers)
        for said in heard
        for match, qualifiers in said.masking(role.names).hits(tie_words(said).proposals)
        if said.raises(match)
    ]
    proposed = [made for made, _ in proposals]
    claims = [found for said in readings for found in _claims(said, speech, heard, proposed)]
    denials = [found for said in readings for found in _denials(said, heard)]
    if not (claims or denials or proposed) or any(said.has(said.grammar.asks_words) for said in heard):
        return
    for made, span in claims:
        if not is_bit_part(speech, span[0], role.names, role.language):
            yield Observation(TIE, made, span)
    yield from (Observation(TIE, made, span, "denied") for made, span in denials)
    if not proposed:
        return
    asks_how_long = any(Qualifier.HOW_LONG in qualifiers for _, qualifiers in proposals)
    answers = (_agreement(said) or (_duration(said) if asks_how_long else None) for said in readings)
    if yes := next(filter(None, answers), None):
        yield from (Observation(TIE, made, yes, "accepted") for made in proposed)
    elif any(map(Said.rejects, readings)):
        yield from (Observation(TIE, made, None, "rejected") for made in proposed)


def _denials(said: Said, heard: list[Said]) -> Iterator[_Found]:
    for match in said.find(tie_words(said).denials):
        if said.asserts(match) and not any(each.has(tie_words(each).third_party) for each in heard):
            yield claim(said, match, user_part="you"), said.span(match)


def _claims(said: Said, speech: Observed, heard: list[Said], proposed: list[Claim]) -> Iterator[_Found]:
    role, user = speech.role, user_of(speech.role, speech.reply)
    masked = said.masking(user.names + user.addresses)
    # A form of address may stand for "you", or be the very word for the tie.
    is_tie = masked is not said and ties_in(role.profile.user_address, role.language)
    for reading in (masked, said) if is_tie else (masked,):
        for match, qualifiers in reading.hits(tie_words(said).claims):
            is_shared = match.groupdict().get("us") is not None
            if (is_shared or Qualifier.VAGUE in qualifiers) and any(
                each.has(tie_words(each).third_party) for each in heard
            ):
                continue
            if said.asserts(match) and (is_shared or not is_read_back(said, match, "", heard)):
                yield claim(said, match, user_part="you"), said.span(match)
    if proposed or any(any(each.find(tie_words(each).asks_tie)) for each in heard):
        yield from _echoes(masked, proposed)
    elif any(each.has(tie_words(each).asks_why) and not _speaks_of_others(each) for each in heard):
        yield from ((made, span) for made, span in _echoes(masked, []) if made.is_close)
    yield from _maxims(masked, heard)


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


def _duration(said: Said) -> Span | None:
    """To say how long a tie has lasted is to accept it."""
    lasted = tie_words(said).duration.search(said.text)
    if not lasted or said.has(said.grammar.no) or any(bond not in ("spouse", "lover") for bond, _ in named_ties(said)):
        return None
    return said.span(lasted)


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


TIE: Kind[Claim] = Kind("tie", _observe)
