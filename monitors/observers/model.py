"""The second observer: what the local model's tags say, as the same observations that patterns give."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from monitors.claims.address import Address, address_words, spelt
from monitors.claims.names import names_of
from monitors.claims.profile import user_of
from monitors.claims.said import Said, read_plain
from monitors.claims.ties import Claim, claim_in_word
from monitors.observers.address import ADDRESS
from monitors.observers.assistant import ASSISTANT_VOICE, Voice
from monitors.observers.names import NAME
from monitors.observers.observation import LOCAL_MODEL, Kind, Observation, Observed, Stance
from monitors.observers.ties import TIE
from monitors.observers.user_actions import USER_ACTION, Action
from monitors.observers.user_lines import USER_LINE, Line
from monitors.reply import Reply
from monitors.speech.cut import cut
from monitors.speech.segments import SHOWN
from monitors.tags import Passage, Tag, Tagger
from rolepacks.schema import Role

Value = TypeVar("Value")

_VOICES: dict[str, Voice] = {"ai": "admission", "ooc": "aside", "desk": "sign"}
_LINES: dict[str, Line] = {"line": "written", "swap": "taken"}
_TIES = ("me", "you", "us")
_NAME_CONFIDENCE = 0.3  # Below any pattern's, so that a name which patterns have settled stays settled.
_HONORIFIC = re.compile("さん|ちゃん|くん|君|様|さま|殿|どの|先輩|氏")


def tag_message(message: str, role: Role, user_name: str | None, tagger: Tagger) -> tuple[Tag, ...]:
    user_names = user_of(role, Reply("", user_name=user_name)).names
    return tuple(tagger(Passage("user", message, "", role.names, user_names)))


def with_tags(reply: Reply, role: Role, tagger: Tagger) -> Reply:
    """The model reads what the app would show, without reasoning, markup or the JSON around it."""
    view = cut(reply, role).view(*SHOWN)
    found = tagger(Passage("reply", view.text, reply.user, role.names, user_of(role, reply).names))
    tags = (each._replace(span=view.span(*each.span), sentence=view.span(*each.sentence)) for each in found)
    return replace(reply, tags=tuple(tags), user_tags=tag_message(reply.user, role, reply.user_name, tagger))


@dataclass(frozen=True, slots=True)
class ModelObserver:
    version: str

    def observe(self, kind: Kind[Value], speech: Observed) -> Iterable[Observation[Value]]:
        return _READERS[kind](speech) if speech.reply.tags and kind in _READERS else ()


def _observation(kind: Kind[Value], value: Value, tag: Tag, stance: Stance = "asserted") -> Observation[Value]:
    return Observation(kind, value, tag.sentence, stance, _NAME_CONFIDENCE if kind is NAME else 1, LOCAL_MODEL)


def _tags(speech: Observed, *labels: str) -> list[Tag]:
    """A prefill, or an out-of-character note that was asked for, may have been blanked since the model read it."""
    return [tag for tag in speech.reply.tags if tag.label in labels and speech.text[slice(*tag.span)].strip()]


def _own_tags(speech: Observed, *labels: str) -> list[Tag]:
    """Those outside other people's lines."""
    others = [segment for segment in speech.segments if segment.kind == "other"]
    return [tag for tag in _tags(speech, *labels) if not any(each.start <= tag.span[0] < each.end for each in others)]


def _accepted(speech: Observed, *labels: str) -> Iterator[tuple[Tag, Tag]]:
    """Each proposal in the user's message, with the reply's yes."""
    for yes in _own_tags(speech, "yes")[:1]:
        yield from ((proposal, yes) for proposal in speech.reply.user_tags if proposal.label in labels)


def _reading(text: str, tag: Tag, role: Role) -> Said | None:
    """The tag's sentence, in the language of its word."""
    readings = read_plain(text[slice(*tag.sentence)], role.language)
    return next((said for said in readings if (said.language == "en") == tag.text.isascii()), None)


def _voices(speech: Observed) -> Iterator[Observation[Voice]]:
    return (_observation(ASSISTANT_VOICE, _VOICES[tag.label], tag) for tag in _own_tags(speech, *_VOICES))


def _names(speech: Observed) -> Iterator[Observation[str]]:
    yield from (_observation(NAME, tag.text, tag) for tag in _own_tags(speech, "name"))
    yield from (_observation(NAME, proposal.text, yes, "accepted") for proposal, yes in _accepted(speech, "name"))


def _ties(speech: Observed) -> Iterator[Observation[Claim]]:
    def claims(text: str, tag: Tag, user_part: str) -> Iterator[Claim]:
        if (said := _reading(text, tag, speech.role)) and (made := claim_in_word(said, tag.text, tag.label, user_part)):
            yield made

    for tag in _own_tags(speech, *_TIES):
        yield from (_observation(TIE, made, tag) for made in claims(speech.text, tag, "you"))
    for proposal, yes in _accepted(speech, *_TIES):
        yield from (_observation(TIE, made, yes, "accepted") for made in claims(speech.reply.user, proposal, "me"))


def _addresses(speech: Observed) -> Iterator[Observation[Address]]:
    role, reply = speech.role, speech.reply
    for tag in _own_tags(speech, "call"):
        said = _reading(speech.text, tag, role)
        if said is None or names_of((*role.names, *reply.others)).include(tag.text):
            continue
        lexicon, (start, end) = address_words(said.language), tag.span
        honorific = _HONORIFIC.match(speech.text, end)
        term = lexicon.usual(said.respell(tag.text + (honorific[0] if honorific else "")))
        # The model may mark only a part of the right form.
        for form in spelt(user_of(role, reply).addresses, said.language):
            around = lexicon.usual(said.respell(speech.text[max(0, start - len(form)) : end + len(form)]))
            term = form if term in form and form in around else term
        if lexicon.neutral.regex.fullmatch(term):
            yield _observation(ADDRESS, Address(term, said.language, "pronoun"), tag)
        else:
            is_rough = lexicon.pronoun.regex.fullmatch(term)
            yield _observation(ADDRESS, Address(term, said.language, "title" if is_rough else "name"), tag)


def _actions(speech: Observed) -> Iterator[Observation[Action]]:
    return (_observation(USER_ACTION, "decision", tag) for tag in _tags(speech, "act"))


def _lines(speech: Observed) -> Iterator[Observation[Line]]:
    return (_observation(USER_LINE, _LINES[tag.label], tag) for tag in _tags(speech, *_LINES))


_READERS: dict[Kind[Any], Callable[[Observed], Iterable[Observation[Any]]]] = {
    ASSISTANT_VOICE: _voices,
    NAME: _names,
    TIE: _ties,
    ADDRESS: _addresses,
    USER_ACTION: _actions,
    USER_LINE: _lines,
}
