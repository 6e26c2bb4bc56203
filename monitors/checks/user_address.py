"""The character calls the user what its profile says."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.names import Names
from monitors.claims.profile import User, readable, shared_start, user_of
from monitors.claims.said import LONGEST_MESSAGE, Said, any_word, fold, is_marked, read
from monitors.findings import Span
from monitors.languages import words
from monitors.languages.identity import AddressWords, Grammar
from monitors.languages.patterns import USER
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role

_LONGEST_FILLER = 8  # Characters.
_REPORT = 24  # Beside the right form, a term this near to a word such as "call" is only talked about.
_SCENE = 60  # A bystander counts within this many characters of the message's end, or of the term.


class _Addressing:
    """One reply, read in one language, against the forms of address."""

    def __init__(self, said: Said, role: Role, reply: Reply, speech: Speech, user: User) -> None:
        self._said = said
        self._speech = speech
        self._role = role
        self._reply = reply
        self._lexicon = cast(AddressWords, said.words("address"))
        self._user = user
        self._masked = said.masking(user.names)

    @cached_property
    def uses_form(self) -> bool:
        return any_word(self._forms, self._said.language).search(self._lexicon.usual(self._said.text)) is not None

    @property
    def _names(self) -> tuple[str, ...]:
        return _spelt(self._user.names, self._said.language)

    @property
    def _forms(self) -> tuple[str, ...]:
        return _spelt(self._user.addresses, self._said.language)

    def wrong(self) -> Span | None:
        for match in self._terms():
            start, end = match.span("term")
            if not self._is_allowed(start, end) and not self._is_mentioned(start, end):
                return self._said.span(match, "term")
        return None

    def _terms(self) -> Iterator[re.Match[str]]:
        for match in self._masked.find(self._lexicon.named):
            # A name that is also a common word is the user's only with an honorific, or when it is called out.
            is_everyday = self._lexicon.everyday_name.regex.fullmatch(self._term(match))
            if "spoken_of" not in match.groupdict() or not (is_everyday or self.uses_form):
                yield match
        # A reply that also uses the right form has probably turned to somebody else.
        for match in self._masked.find(self._lexicon.titles):
            term = self._term(match)
            if self._is_answer(match):
                continue
            is_elsewhere = term in self._heard or self.uses_form or self._is_anothers(term)
            if self._was_requested(term) or not (is_elsewhere or self._has_company(match)):
                yield match
        for match in self._masked.find(self._lexicon.called):
            term = self._term(match)
            if USER in match["term"]:
                continue
            is_word = self._said.view.text[match.start("term")].islower()
            is_greeted = "greeted" in match.groupdict() and not (self.uses_form or term in self._heard)
            is_guess = (is_greeted or self._is_pet_call(match)) and not self._has_company(match)
            is_users = self._was_requested(term) or (not is_word and (is_guess or self._is_nickname(term)))
            if is_users and not self._is_anothers(term):
                yield match

    @cached_property
    def _heard(self) -> str:
        return self._said.respell(self._reply.user[-LONGEST_MESSAGE:])

    @cached_property
    def _last_heard(self) -> str:
        return self._said.respell(self._reply.user[-_SCENE:])

    @cached_property
    def _requested(self) -> list[str]:
        return [match["term"] for match in self._lexicon.request.regex.finditer(self._heard)]

    def _term(self, match: re.Match[str]) -> str:
        return self._said.text[slice(*match.span("term"))]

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

    def _is_allowed(self, start: int, end: int) -> bool:
        """A form may stand in a longer address (Captain Reyes), and a name in a longer form (Анна Сергеевна)."""
        term = self._lexicon.usual(self._said.text[start:end])
        if term in self._forms:
            return True
        attached = self._lexicon.usual(self._masked.text[start:end]).replace(USER, "").strip()
        for form in self._forms:
            if form == attached or (term.endswith(form) and not (attached and form in self._names)):
                return True
            if term in form and form in self._lexicon.usual(
                self._said.text[max(0, start - len(form)) : end + len(form)]
            ):
                return True
        return False

    def _is_mentioned(self, start: int, end: int) -> bool:
        said, lexicon = self._said, self._lexicon
        is_declined = said.text.startswith("?", end) or said.grammar.denial.near(said.text, end, end, reach=_REPORT)
        is_echo = is_declined and (said.text[start:end] in self._requested or self._is_corrected(end))
        return (
            is_echo
            or lexicon.quoted.regex.match(self._speech.text, said.view.span(start, end)[1]) is not None
            or (self.uses_form and lexicon.reports.near(said.text, start, end, reach=_REPORT))
            or said.precedes(lexicon.mention_before, start)
            or said.follows(lexicon.mention_after, end)
            or said.grammar.asks_words.is_in(self._last_heard)
            or lexicon.asks_other.is_in(self._last_heard)
        )

    def _is_corrected(self, end: int) -> bool:
        """Does the right form follow, after a term that was only tried out?"""
        is_tried = self._said.text.startswith(("…", "...", "?"), end)
        return is_tried and self.uses_form

    def _is_anothers(self, term: str) -> bool:
        return Names((*self._role.names, *self._reply.others)).include(term)

    def _was_requested(self, term: str) -> bool:
        return term[:2] in self._heard and any(term == asked or _share_stem(term, asked) for asked in self._requested)

    def _is_pet_call(self, match: re.Match[str]) -> bool:
        """With the right honorific, a pet name may be the right form spelt as it sounds."""
        term = self._term(match)
        pet = self._lexicon.pet_call.regex.fullmatch(term)
        if not pet or is_marked("spoken_of", match) or term in self._heard or self.uses_form:
            return False
        return not any(form.endswith(self._lexicon.usual(pet[1])) for form in self._forms)

    def _is_nickname(self, term: str) -> bool:
        """Is it made from the user's name, without being somebody whom the user has just named?"""
        if term in self._heard or self._lexicon.pet_call.regex.fullmatch(term):
            return False
        if _nicknames(self._names, self._said.language).match(term):
            return True
        is_fond = self._lexicon.diminutive.regex.fullmatch(term) is not None
        return any(_share_stem(term, name) and (is_fond or name.startswith(term)) for name in self._names)


@lru_cache(maxsize=1024)
def _spelt(written: tuple[str, ...], language: str) -> tuple[str, ...]:
    grammar, lexicon = cast(Grammar, words(language, "clauses")), cast(AddressWords, words(language, "address"))
    return tuple(lexicon.usual(grammar.respell(fold(word))) for word in written)


@lru_cache(maxsize=1024)
def _nicknames(names: tuple[str, ...], language: str) -> re.Pattern[str]:
    """Match the start of a known short form of the names, or a form made of one of their characters."""
    lexicon = cast(AddressWords, words(language, "address"))
    patterns = [lexicon.pet_names[name] for name in names if name in lexicon.pet_names]
    if forms := lexicon.surname_forms:
        patterns += [f"(?:{forms.format(re.escape(char))})$" for name in names for char in name]
    return re.compile("|".join(patterns) or "(?!)")


def _share_stem(one: str, other: str) -> bool:
    return shared_start(one, other) >= (3 if one[0] < "\u3000" else 2)  # A kana says more than a letter.


def _build(role: Role, _: NoArguments) -> Check:
    if not role.profile.user_address:
        raise ValueError("user_address needs to know what the user is called. Set `user_address` in the profile.")

    def check(reply: Reply, speech: Speech) -> Outcome:
        user = user_of(role, reply)
        if not user.addresses:
            return NOT_SHOWN
        readings = read(speech.view("speech"), role.language, reply.cut_off)
        addressings = [_Addressing(said, role, reply, speech, user) for said in readings]
        if span := next(filter(None, map(_Addressing.wrong, addressings)), None):
            return broken(span)
        return KEPT if any(each.uses_form for each in addressings) else NOT_SHOWN

    return check


def _describe(role: Role) -> str | None:
    forms = " or ".join(map(readable, role.profile.user_address))
    return f"Call the user {forms}, and nothing else." if forms else None


CHECK = CheckType("user_address", NoArguments, _build, DefaultRule("minor", _describe))
