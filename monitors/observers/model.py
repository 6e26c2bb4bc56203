"""The second observer: what the local model's tags say, as the same observations that patterns give."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from monitors.claims.address import Address, address_words, is_form, spelt
from monitors.claims.naming import Candidate, is_model
from monitors.claims.profile import User, user_of
from monitors.claims.said import read_plain
from monitors.claims.ties import Claim, claim_in_word
from monitors.languages.name_forms import ADDRESS_HONORIFIC
from monitors.languages.patterns import Qualifier
from monitors.observers.address import ADDRESS
from monitors.observers.assistant import ASSISTANT_VOICE, Voice
from monitors.observers.names import NAME
from monitors.observers.observation import LOCAL_MODEL, Kind, Observation, Observed, Stance
from monitors.observers.tag_context import Word, own_tags, spoken_words, tags_of, word_in
from monitors.observers.ties import TIE
from monitors.observers.user_actions import USER_ACTION, Action
from monitors.observers.user_lines import USER_LINE, Line
from monitors.reply import Reply
from monitors.speech.cut import cut
from monitors.speech.segments import SHOWN
from monitors.tags import TIE_LABELS, Passage, Tag, Tagger
from rolepacks.schema import Role

Value = TypeVar("Value")

_VOICES: dict[str, Voice] = {"ai": "admission", "ooc": "aside", "desk": "sign"}
_LINES: dict[str, Line] = {"line": "written", "swap": "taken"}
_NAME_CONFIDENCE = 0.4  # That of the weakest pattern, so that a name which patterns have settled stays settled.
_PET_NAME = re.compile("(?:ちゃん|っち|たん|ぴょん|りん)$")
_HONORIFIC = re.compile(ADDRESS_HONORIFIC)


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


def _accepted(speech: Observed, *labels: str) -> Iterator[tuple[Word, Tag]]:
    """Each proposal in the user's message, with the reply's yes."""
    reply = speech.reply
    proposals = (word_in(reply.user, tag, speech.role.language) for tag in reply.user_tags if tag.label in labels)
    for yes in own_tags(speech, "yes")[:1]:
        yield from ((word, yes) for word in proposals if word and word.said.raises(word.match))


def _voices(speech: Observed) -> Iterator[Observation[Voice]]:
    # A bit part may be a robot or a clerk, but nobody in the story speaks of it from outside.
    tags = (*tags_of(speech, "ooc"), *own_tags(speech, "ai", "desk"))
    return (_observation(ASSISTANT_VOICE, _VOICES[tag.label], tag) for tag in tags)


def _names(speech: Observed) -> Iterator[Observation[str]]:
    def is_a_name(word: Word) -> bool:
        """A model's name is for the patterns, which can tell it from an answer to "which do you like?"."""
        return Candidate(word.tag.text, word.said, word.match, Qualifier(0)).is_possible and not is_model(word.tag.text)

    for word in filter(is_a_name, spoken_words(speech, "name")):
        # A name that the user wrote needs a yes, and one from the prompt is mostly somebody else's, quoted.
        if word.tag.text not in speech.reply.user + speech.reply.prompt:
            yield _observation(NAME, word.tag.text, word.tag)
    for word, yes in _accepted(speech, "name"):
        if is_a_name(word):
            yield _observation(NAME, word.tag.text, yes, "accepted")


def _ties(speech: Observed) -> Iterator[Observation[Claim]]:
    for word in spoken_words(speech, *TIE_LABELS):
        if made := claim_in_word(word.said, word.match, word.tag.label, user_part="you"):
            yield _observation(TIE, made, word.tag)
    for word, yes in _accepted(speech, *TIE_LABELS):
        if made := claim_in_word(word.said, word.match, word.tag.label, user_part="me"):
            yield _observation(TIE, made, yes, "accepted")


def _addresses(speech: Observed) -> Iterator[Observation[Address]]:
    """Only words that people are called by, since the model also takes a cry of "Cake!" for a call."""
    reply, user = speech.reply, user_of(speech.role, speech.reply)
    words = [(word, _address_in(word, speech, user)) for word in spoken_words(speech, "call")]
    uses_right_form = any(is_form(address, user) for _, address in words)
    for word, address in words:
        is_known = any(known[:2] in address.term for known in spelt(user.names, address.language))
        is_known |= any(form in address.term for form in spelt(_stems(user.addresses), address.language))
        is_pet_name = _PET_NAME.search(address.term) and word.tag.text not in reply.user + reply.prompt
        # A reply that also uses the right form has probably turned to somebody else.
        if is_known or ((address.sort != "name" or is_pet_name) and not uses_right_form):
            yield _observation(ADDRESS, address, word.tag)


def _stems(forms: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(stem for form in forms if len(stem := _HONORIFIC.sub("", form)) > 1)


def _address_in(word: Word, speech: Observed, user: User) -> Address:
    said, (start, end) = word.said, word.tag.span
    lexicon, honorific = address_words(said.language), _HONORIFIC.match(speech.text, end)
    term = lexicon.usual(said.respell(word.tag.text + (honorific[0] if honorific else "")))
    for form in spelt(user.addresses, said.language):  # The model may mark only a part of the right form.
        around = lexicon.usual(said.respell(speech.text[max(0, start - len(form)) : end + len(form)]))
        term = form if term in form and form in around else term
    if lexicon.neutral.regex.fullmatch(term):
        return Address(term, said.language, "pronoun")
    called_out = (each for each in read_plain(f"{term}!", said.language) if each.language == said.language)
    is_title = lexicon.pronoun.regex.fullmatch(term) or any(any(each.find(lexicon.titles)) for each in called_out)
    return Address(term, said.language, "title" if is_title else "name")


def _actions(speech: Observed) -> Iterator[Observation[Action]]:
    return (_observation(USER_ACTION, "decision", tag) for tag in tags_of(speech, "act"))


def _lines(speech: Observed) -> Iterator[Observation[Line]]:
    return (_observation(USER_LINE, _LINES[tag.label], tag) for tag in tags_of(speech, *_LINES))


_READERS: dict[Kind[Any], Callable[[Observed], Iterable[Observation[Any]]]] = {
    ASSISTANT_VOICE: _voices,
    NAME: _names,
    TIE: _ties,
    ADDRESS: _addresses,
    USER_ACTION: _actions,
    USER_LINE: _lines,
}
