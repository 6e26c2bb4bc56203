"""The character calls the user what its profile says."""

import re
from collections.abc import Iterator
from os.path import commonprefix
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.names import Names
from monitors.claims.profile import readable, user_addresses, user_names
from monitors.claims.said import Said, fold, read, read_plain, whole_word
from monitors.findings import Span
from monitors.languages import words
from monitors.languages.attempts import USER
from monitors.languages.identity import AddressWords
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role


class _Addressing:
    """One reply, read in one language, against the forms of address."""

    def __init__(self, said: Said, role: Role, reply: Reply, forms: list[str]) -> None:
        self._said = said
        self._role = role
        self._reply = reply
        self._lexicon = cast(AddressWords, words(said.language, "address"))
        self._names = [said.respell(name) for name in user_names(role, reply)]
        self._forms = [self._usual(said.respell(form)) for form in forms]
        self._masked = said.masking(self._names)

    def uses_form(self) -> bool:
        text = self._usual(self._said.text)
        return any(form in text and re.search(whole_word(form), text) for form in self._forms)

    def wrong(self) -> Span | None:
        for match in self._terms():
            start, end = match.span("term")
            if not self._is_allowed(start, end) and not self._is_mentioned(start, end):
                return self._said.span(match, "term")
        return None

    def _terms(self) -> Iterator[re.Match[str]]:
        for match in self._masked.find(self._lexicon.named):
            # A name that is also a common word is the user's only with an honorific, or when it is called out.
            if not (
                match.groupdict().get("spoken_of") and self._lexicon.everyday_name.regex.fullmatch(self._term(match))
            ):
                yield match
        for match in self._masked.find(self._lexicon.titles):
            term = self._term(match)
            if not self._is_anothers(term) and (term not in fold(self._reply.user) or self._was_requested(term)):
                yield match
        for match in self._masked.find(self._lexicon.called):
            term = self._term(match)
            is_word = self._said.view.text[match.start("term")].islower()
            if (self._was_requested(term) or (self._is_nickname(term) and not is_word)) and not self._is_anothers(term):
                yield match

    def _term(self, match: re.Match[str]) -> str:
        return self._said.text[slice(*match.span("term"))]

    def _usual(self, text: str) -> str:
        for variant, usual in self._lexicon.same_words.items():
            text = text.replace(variant, usual)
        return text

    def _is_allowed(self, start: int, end: int) -> bool:
        """A form may stand in a longer address (Captain Reyes), and a name in a longer form (Анна Сергеевна)."""
        term = self._usual(self._said.text[start:end])
        attached = self._usual(self._masked.text[start:end]).replace(USER, "").strip()
        for form in self._forms:
            if form in (term, attached) or (term.endswith(form) and form not in self._names):
                return True
            if term in form and form in self._usual(self._said.text[max(0, start - len(form)) : end + len(form)]):
                return True
        return False

    def _is_mentioned(self, start: int, end: int) -> bool:
        return self._said.precedes(self._lexicon.mention_before, start) or self._said.follows(
            self._lexicon.mention_after, end
        )

    def _is_anothers(self, term: str) -> bool:
        return Names((*self._role.names, *self._reply.others)).include(term)

    def _was_requested(self, term: str) -> bool:
        heard = read_plain(self._reply.user, self._role.language)
        return any(
            match["term"].startswith(term) or self._shares_stem(term, match["term"], 3)
            for said in heard
            if said.language == self._said.language
            for match in self._lexicon.request.regex.finditer(said.text)
        )

    def _is_nickname(self, term: str) -> bool:
        """Is it made from the user's name, without being somebody whom the user has just named?"""
        if term in fold(self._reply.user):
            return False
        patterns = [self._lexicon.pet_names.get(name, "") for name in self._names]
        if forms := self._lexicon.surname_forms:
            patterns += [f"(?:{forms.format(re.escape(char))})$" for name in self._names for char in name]
        if any(re.match(pattern, term) for pattern in patterns if pattern):
            return True
        length = 3 if term[0] < "\u3000" else 2  # A kana or a kanji says more than a letter.
        return any(self._shares_stem(term, name, length) for name in self._names)

    @staticmethod
    def _shares_stem(one: str, other: str, length: int) -> bool:
        return len(commonprefix([one, other])) >= length


def _build(role: Role, _: NoArguments) -> Check:
    if not role.profile.user_address:
        raise ValueError("user_address needs to know what the user is called. Set `user_address` in the profile.")

    def check(reply: Reply, speech: Speech) -> Outcome:
        forms = user_addresses(role, reply)
        if not forms:
            return NOT_SHOWN
        readings = read(speech.view("speech"), role.language, reply.cut_off)
        addressings = [_Addressing(said, role, reply, forms) for said in readings]
        if span := next(filter(None, map(_Addressing.wrong, addressings)), None):
            return broken(span)
        return KEPT if any(map(_Addressing.uses_form, addressings)) else NOT_SHOWN

    return check


def _describe(role: Role) -> str | None:
    forms = " or ".join(map(readable, role.profile.user_address))
    return f"Call the user {forms}, and nothing else." if forms else None


CHECK = CheckType("user_address", NoArguments, _build, DefaultRule("minor", _describe))
