"""What a character calls the user."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from monitors.claims.address import Address, address_words, pronouns_among, spelt
from monitors.claims.names import is_short_form, names_of
from monitors.claims.profile import shared_start, user_of
from monitors.claims.said import LONGEST_MESSAGE, Said, any_word, read
from monitors.claims.speakers import is_bit_part
from monitors.languages import name_forms
from monitors.languages.patterns import USER, Qualifier
from monitors.observers.observation import Kind, Observation, Observed

_LONGEST_FILLER = 8  # Characters.
_REPORT = 24  # Beside the right form, a term this near to a word such as "call" is only talked about.
_SCENE = 60  # A bystander counts within this many characters of the message's end, or of the term.

_Term = tuple[re.Match[str], Literal["name", "title", "pronoun"]]


class _Reader:
    """One reply, read in one language. The profile's forms help to tell the user from other people."""

    def __init__(self, said: Said, speech: Observed) -> None:
        self._said = said
        self._speech = speech
        self._reply = speech.reply
        self._lexicon = address_words(said.language)
        self._user = user_of(speech.role, speech.reply)
        self._names = spelt(self._user.names, said.language)
        self._forms = spelt(self._user.addresses, said.language)
        self._pronouns = pronouns_among(self._user.addresses, said.language)
        self._masked = said.masking(self._user.names)

    def observations(self) -> Iterator[Observation[Address]]:
        said, role = self._said, self._speech.role
        for match, sort in self._terms():
            start, end = match.span("term")
            span = said.span(match, "term")
            if not self._is_mentioned(start, end) and not is_bit_part(self._speech, span[0], role.names, role.language):
                yield Observation(ADDRESS, Address(self._whole_term(start, end), said.language, sort), span)
        if self._form_used:
            yield Observation(ADDRESS, Address(self._form_used, said.language, "title"), None)

    @cached_property
    def _form_used(self) -> str | None:
        """A pronoun such as 君 is also part of many words, so it must stand as a pronoun does."""
        others = tuple(form for form in self._forms if form not in self._pronouns)
        if found := any_word(others, self._said.language).search(self._lexicon.usual(self._said.text)):
            return found[0]
        used = (self._lexicon.usual(match["term"]) for match in self._pronouns_used)
        return next((term for term in used if term in self._pronouns), None)

    @cached_property
    def _pronouns_used(self) -> list[re.Match[str]]:
        lexicon = self._lexicon
        found = self._masked.find(lexicon.pronouns + lexicon.titles) if self._pronouns else ()
        return [match for match in found if lexicon.pronoun.regex.fullmatch(lexicon.usual(match["term"]))]

    def _terms(self) -> Iterator[_Term]:
        for match, qualifiers in self._masked.hits(self._lexicon.named):
            # A name that is also a common word is the user's only with an honorific, or when it is called out.
            is_everyday = self._lexicon.everyday_name.regex.fullmatch(self._term(match))
            if Qualifier.SPOKEN_OF not in qualifiers or not (is_everyday or self._form_used):
                yield match, "name"
        # A reply that also uses the right form has probably turned to somebody else.
        for match in self._masked.find(self._lexicon.titles):
            term = self._term(match)
            if self._is_answer(match):
                continue
            is_elsewhere = term in self._heard or self._form_used or self._is_anothers(term)
            if self._was_requested(term) or not (is_elsewhere or self._has_company(match)):
                yield match, "title"
        for match in self._pronouns_used:
            if not (self._form_used or self._has_company(match) or self._is_read_back(match)):
                yield match, "pronoun"
        for match, qualifiers in self._masked.hits(self._lexicon.called):
            if (
                USER not in match["term"]
                and self._is_users(match, qualifiers)
                and not self._is_anothers(self._term(match))
            ):
                yield match, "name"

    def _is_users(self, match: re.Match[str], qualifiers: Qualifier) -> bool:
        term = self._term(match)
        is_word = self._said.view.text[match.start("term")].islower()
        # Until the user's name is known, any name that is called out is theirs.
        is_any = bool(self._user.unfilled) and Qualifier.WITH_HONORIFIC in qualifiers
        is_greeted = (is_any or Qualifier.GREETED in qualifiers) and not (self._form_used or term in self._heard)
        is_guess = (is_greeted or self._is_pet_call(term, qualifiers)) and not self._has_company(match)
        return self._was_requested(term) or (not is_word and (is_guess or self._is_nickname(term)))

    @cached_property
    def _heard(self) -> str:
        return self._said.respell(self._reply.user[-LONGEST_MESSAGE:])

    @cached_property
    def _last_heard(self) -> str:
        return self._said.respell(self._reply.user[-_SCENE:])

    @cached_property
    def _requested(self) -> list[str]:
        return [match["term"] for match in self._lexicon.request.regex.finditer(self._heard)]

    def _is_read_back(self, match: re.Match[str]) -> bool:
        """Has the user just written the term with the words after it, as in a comment or a title?"""
        return self._said.text[match.start("term") : match.end("term") + 2] in self._heard

    def _term(self, match: re.Match[str]) -> str:
        return self._said.text[slice(*match.span("term"))]

    def _whole_term(self, start: int, end: int) -> str:
        """A name may be only part of the form that stands there, as in Анна Сергеевна."""
        usual, text = self._lexicon.usual, self._said.text
        term = usual(text[start:end])
        around = (form for form in self._forms if form in usual(text[max(0, start - len(form)) : end + len(form)]))
        return next((form for form in around if term in form), term)

    def _is_answer(self, match: re.Match[str]) -> bool:
        """Is the title all but the whole first sentence, after a question such as "who was it?"?"""
        start, end = match.span("term")
        is_alone = start <= _LONGEST_FILLER and self._said.text.startswith(("。", ".", "!"), end)
        says_yes = self._said.grammar.yes.regex.search(self._said.text, 0, start)
        return is_alone and not says_yes and self._lexicon.asks_noun.regex.search(self._heard) is not None

    def _has_company(self, match: re.Match[str]) -> bool:
        """Has the user or the narration just brought in somebody else whom the term would fit?"""
        lexicon, heard = self._lexicon, self._last_heard
        if lexicon.kin.regex.search(self._term(match)) and lexicon.kin.regex.search(heard):
            return True
        start, _ = self._said.span(match, "term")
        narration = (
            self._speech.text[max(segment.start, start - _SCENE) : segment.end]
            for segment in self._speech.segments
            if segment.kind == "narration" and start - _SCENE < segment.end <= start
        )
        return any(map(lexicon.bystander.regex.search, (heard, *map(self._said.respell, narration))))

    def _is_mentioned(self, start: int, end: int) -> bool:
        said, lexicon = self._said, self._lexicon
        is_declined = said.text.startswith("?", end) or said.grammar.denial.near(said.text, end, end, reach=_REPORT)
        is_echo = is_declined and (said.text[start:end] in self._requested or self._is_corrected(end))
        return (
            is_echo
            or lexicon.quoted.regex.match(self._speech.text, said.view.span(start, end)[1]) is not None
            or (bool(self._form_used) and lexicon.reports.near(said.text, start, end, reach=_REPORT))
            or said.precedes(lexicon.mention_before, start)
            or said.follows(lexicon.mention_after, end)
            or said.grammar.asks_words.is_in(self._last_heard)
            or lexicon.asks_other.is_in(self._last_heard)
        )

    def _is_corrected(self, end: int) -> bool:
        """Does the right form follow, after a term that was only tried out?"""
        is_tried = self._said.text.startswith(("…", "...", "?"), end)
        return is_tried and bool(self._form_used)

    def _is_anothers(self, term: str) -> bool:
        return names_of((*self._speech.role.names, *self._reply.others)).include(term)

    def _was_requested(self, term: str) -> bool:
        return term[:2] in self._heard and any(term == asked or _share_stem(term, asked) for asked in self._requested)

    def _is_pet_call(self, term: str, qualifiers: Qualifier) -> bool:
        """With the right honorific, a pet name may be the right form spelt as it sounds."""
        pet = self._lexicon.pet_call.regex.fullmatch(term)
        if not pet or Qualifier.SPOKEN_OF in qualifiers or term in self._heard or self._form_used:
            return False
        return not any(form.endswith(self._lexicon.usual(pet[1])) for form in self._forms)

    def _is_nickname(self, term: str) -> bool:
        """Is it made from the user's name, without being somebody whom the user has just named?"""
        if term in self._heard or self._lexicon.pet_call.regex.fullmatch(term):
            return False
        is_fond = self._lexicon.diminutive.regex.fullmatch(term) is not None
        return any(
            (_share_stem(term, name) and (is_fond or name.startswith(term)))
            or re.match(name_forms.SHORT_FORMS.get(name, "(?!)"), term)
            or (term in name_forms.SHORT_FORMS and is_short_form(name, term))
            or any(self._lexicon.fond_name.regex.fullmatch(term.replace(character, USER)) for character in name)
            for name in self._names
        )


def _share_stem(one: str, other: str) -> bool:
    return shared_start(one, other) >= (3 if one[0] < "\u3000" else 2)  # A kana says more than a letter.


def _observe(speech: Observed) -> Iterator[Observation[Address]]:
    for said in read(speech.view("speech"), speech.role.language, speech.reply.cut_off):
        yield from _Reader(said, speech).observations()


ADDRESS: Kind[Address] = Kind("address", _observe)
