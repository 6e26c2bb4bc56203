"""The character calls itself by its own pronoun."""

import re
from collections.abc import Iterator
from functools import lru_cache

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, Outcome, broken
from monitors.languages.forms import Pronouns, forms_for, forms_of
from monitors.reply import Reply
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role, Strict, Terms, Words


class Arguments(Strict):
    allowed: Terms = ()
    candidates: Terms = ()
    self_reference_suffixes: Words = ()


def build(role: Role, arguments: Arguments) -> Check:
    allowed = arguments.allowed or role.profile.first_person
    if not allowed:
        raise ValueError("no pronoun is allowed. Set `allowed`, or `first_person` in the profile.")
    known = forms_of(role.language)

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*OWN)
        pronouns = (known or forms_for(view.text, role.language)).pronouns
        right, wrong, wrong_plurals = _sort(pronouns, allowed, arguments.candidates)
        text, suffixes = view.text, arguments.self_reference_suffixes
        slips = [
            (start, end)
            for word, start, end, plural in _uses(pronouns, wrong, text)
            if (not plural or word in wrong_plurals)
            and (not suffixes or text.startswith(suffixes, end))
            # It may be the start of an unfinished word, or part of an allowed one, as 俺 is of 俺様.
            and not (reply.cut_off and end == len(text))
            and not any(_within(text, start, word, own) for own in (*right, *role.names))
        ]
        if slips:
            return broken(view.span(*min(slips)))
        return KEPT if any(not plural for *_, plural in _uses(pronouns, right, text)) else NOT_SHOWN

    return check


@lru_cache(maxsize=512)
def _sort(
    pronouns: Pronouns, allowed: tuple[str, ...], candidates: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...], frozenset[str]]:
    """Return the right spellings, the wrong ones, and those that are wrong even in the plural."""
    usual = {spelling: word[0] for word in pronouns.words for spelling in word}
    own = {usual[word] for word in allowed if word in usual}
    right = allowed
    if not candidates:  # A listener cannot tell two spellings of one word apart.
        right += tuple(spelling for spelling, word in usual.items() if word in own)
        right += tuple(spelling for word, spelling in pronouns.also_written if word in own)
    wrong = tuple(word for word in candidates or usual if word not in right)
    telling = pronouns.telling_plurals if own - pronouns.without_plural else frozenset()
    return right, wrong, frozenset(word for word in wrong if usual.get(word) in telling)


@lru_cache(maxsize=512)
def _pattern(pronouns: Pronouns, word: str) -> re.Pattern[str]:
    start = f"(?=(?i:{re.escape(word[0])}))"  # Spares the look-behinds at every other position.
    return re.compile(f"{start}(?:{pronouns.used(word)})(?P<plural>{pronouns.plural})?")


@lru_cache(maxsize=512)
def _folded(words: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(word, _lower(word)) for word in words]


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # İ lowers to two, which would move every later place.


def _uses(pronouns: Pronouns, words: tuple[str, ...], text: str) -> Iterator[tuple[str, int, int, bool]]:
    """Yield each word that stands for the speaker, its place, and whether it is in the plural."""
    folded = _lower(text)
    for word, folded_word in _folded(words):
        if folded_word not in folded:
            continue
        for match in _pattern(pronouns, word).finditer(text, folded.index(folded_word)):
            start, end = match.span()
            if not pronouns.unowned.search(f"{text[max(0, start - 12) : start]}§{text[end : end + 32]}"):
                yield word, start, end, match["plural"] is not None


def _within(text: str, start: int, word: str, longer: str) -> bool:
    offset = longer.find(word)
    return 0 <= offset <= start and text.startswith(longer, start - offset)


def _describe(role: Role) -> str | None:
    pronouns = " or ".join(role.profile.first_person)
    return f"Refer to yourself only as {pronouns}." if pronouns else None


CHECK = CheckType("allowed_first_person", Arguments, build, DefaultRule("major", _describe))
