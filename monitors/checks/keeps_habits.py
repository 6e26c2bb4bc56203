"""The character keeps to what it has done steadily in this chat, though no prompt or pack may order it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.claims.address import Address
from monitors.claims.said import fold
from monitors.languages.forms import KANA, Forms, forms_of
from monitors.languages.ja.endings import ASKS_FOR_ANOTHER_MANNER, ORDINARY_LAST_LETTERS
from monitors.observers.address import ADDRESS
from monitors.observers.assistant import ASSISTANT_VOICE
from monitors.observers.first_person import is_own, uses
from monitors.observers.observation import Observation, Observed, observe
from monitors.observers.sentences import full_sentences, registers, registers_shown
from monitors.reply import Reply
from monitors.speech.cut import cut
from monitors.speech.segments import OWN, Speech
from monitors.speech.senders import senders
from rolepacks.schema import Profile, Role

LEAST_REPLIES = 4
_LEAST_SENTENCES = 2  # Of the other register, or without the ending. One may be chance.
_MOST_READ = 600  # Characters of each earlier reply.
_REPLIES_KEPT = 4096
_OPENING_TAG = re.compile(r"\s*\[[^\W\d]{2,16}\]")
_LAST_LETTERS = re.compile(r"([ぁ-んァ-ヶ]{2})[ーっ〜]*(?:[。！？!?♪]|$)")

Habit = Callable[[Reply, Speech, Sequence[str], Role], Outcome | None]
"""Is given the earlier replies, latest first. Returns a failure, or None."""


def build(role: Role, arguments: NoArguments) -> Check:
    ordered = {name for rule in role.rules if rule.check for name in (rule.id, rule.check.type)}
    ordered |= {"allowed_first_person"} if role.profile.first_person else set()
    ordered |= {"user_address"} if role.profile.user_address else set()
    habits = [habit for rule, habit in _HABITS.items() if rule not in ordered and rule not in role.disabled_rules]

    def check(reply: Reply, speech: Observed) -> Outcome:
        if len(reply.earlier) < LEAST_REPLIES or not speech.view(*OWN).text.strip():
            return NOT_SHOWN
        earlier = [each.text for each in reversed(reply.history) if each.role == "assistant"] or reply.earlier[::-1]
        failure = next(filter(None, (habit(reply, speech, earlier, role) for habit in habits)), None)
        if failure is None:
            return KEPT
        # An assistant's voice drops every habit, and has a rule of its own.
        return NOT_SHOWN if ASKS_FOR_ANOTHER_MANNER.search(reply.user) or speech.of(ASSISTANT_VOICE) else failure

    return check


def _japanese() -> Forms:
    return cast(Forms, forms_of("ja"))


def _first_person(reply: Reply, speech: Speech, earlier: Sequence[str], role: Role) -> Outcome | None:
    view = speech.view(*OWN)
    if not KANA.search(view.text):
        return None
    pronouns, spellings = _japanese().pronouns, _japanese().first_person
    new = tuple(word for word in spellings if word in view.text and not any(word in text for text in earlier))
    for use in sorted(uses(pronouns, new, view.text)):
        if not use.plural and is_own(use, pronouns, view.text, reply, role.names):
            used = Counter(word for text in earlier for word in _pronouns_of(text[:_MOST_READ]))
            if len(used) == 1 and used.total() >= LEAST_REPLIES and _usual_spelling(use.word) not in used:
                return broken(view.span(use.start, use.end), "Its earlier replies kept to another first person.")
    return None


@lru_cache(_REPLIES_KEPT)
def _pronouns_of(text: str) -> frozenset[str]:
    found = uses(_japanese().pronouns, _japanese().first_person, text)
    return frozenset(_usual_spelling(use.word) for use in found if not use.plural)


def _usual_spelling(spelling: str) -> str:
    pronouns = _japanese().pronouns
    usual = next(word[0] for word in pronouns.words if spelling in word)
    return dict(pronouns.also_written).get(usual, usual)


def _register(reply: Reply, speech: Speech, earlier: Sequence[str], role: Role) -> Outcome | None:
    steady: tuple[bool, bool] | None = None
    count = 0
    for text in earlier:
        shown = _registers_of(text[:_MOST_READ])
        if any(shown):
            is_kept = steady is None and shown == _registers_of(reply.text[:_MOST_READ])
            if is_kept or all(shown) or shown != (steady or shown):
                return None
            steady, count = shown, count + 1
    if steady is None or count < LEAST_REPLIES:
        return None
    view = speech.view("speech")
    polite, casual = registers(view.text, _japanese().register, role.profile.catchphrases, cut_off=reply.cut_off)
    kept, slips = (polite, casual) if steady[0] else (casual, polite)
    if kept or len(slips) < _LEAST_SENTENCES:
        return None
    return broken(view.span(*slips[0]), f"Its earlier replies kept to {'polite' if steady[0] else 'casual'} speech.")


@lru_cache(_REPLIES_KEPT)
def _registers_of(text: str) -> tuple[bool, bool]:
    """Whether it has polite sentences, and casual ones."""
    if not KANA.search(text):
        return False, False
    return registers_shown(text, _japanese().register)


def _ending(reply: Reply, speech: Speech, earlier: Sequence[str], role: Role) -> Outcome | None:
    endings = _endings_of(earlier[0][:_MOST_READ])
    dropped = {each for each in endings if each not in reply.text and not ORDINARY_LAST_LETTERS.fullmatch(each)}
    if not dropped:
        return None
    counts = Counter(each for text in earlier for each in _endings_of(text[:_MOST_READ]))
    ending, count = counts.most_common(1)[0]
    is_steady = count * 2 > counts.total() and all(ending in text for text in earlier[:LEAST_REPLIES])
    if not is_steady or ending not in dropped:
        return None
    view = speech.view("speech")
    sentences = full_sentences(view.text)
    if len(sentences) - reply.cut_off < _LEAST_SENTENCES or not KANA.search(view.text):
        return None
    return broken(
        excerpt(reply.text, *view.span(*sentences[0])), "Its earlier replies had a sentence ending of their own."
    )


@lru_cache(_REPLIES_KEPT)
def _endings_of(text: str) -> tuple[str, ...]:
    return tuple(_LAST_LETTERS.findall(text))


def _address(reply: Reply, speech: Speech, earlier: Sequence[str], role: Role) -> Outcome | None:
    for new in _addresses_in(speech, reply, role.names):
        term, is_pronoun = new.value.term, new.value.sort == "pronoun"
        if new.value.sort == "name" or not new.span or any(reply.text[slice(*new.span)] in text for text in earlier):
            continue
        used = Counter(
            each.term
            for text in earlier
            for each in _addresses_of(text[:_MOST_READ], role.names)
            if (each.sort == "pronoun") == is_pronoun
        )
        is_steady = len(used) == 1 and used.total() >= LEAST_REPLIES and len(senders(reply.history)) < 2
        if is_steady and term not in used and next(iter(used)) not in fold(reply.text):
            return broken(new.span, "Its earlier replies kept to another form of address.")
    return None


def _addresses_in(speech: Speech, reply: Reply, names: tuple[str, ...]) -> tuple[Observation[Address], ...]:
    return observe(speech, reply, _role_with_any_address(names)).of(ADDRESS)


@lru_cache(_REPLIES_KEPT)
def _addresses_of(text: str, names: tuple[str, ...]) -> frozenset[Address]:
    reply = Reply(text)
    return frozenset(each.value for each in _addresses_in(cut(reply, _role_with_any_address(names)), reply, names))


@lru_cache(256)
def _role_with_any_address(names: tuple[str, ...]) -> Role:
    """Pronouns are observed only for a role that has one, and names only where one may fill a form."""
    profile = Profile(aliases=names[1:], user_address=("汝", "{{user}}"))
    return Role(id="habit", name=names[0] if names else "", language="und", profile=profile)


def _tag(reply: Reply, speech: Speech, earlier: Sequence[str], role: Role) -> Outcome | None:
    # The oldest may be a greeting that the model did not write.
    steady = earlier[:-1] if len(earlier) > LEAST_REPLIES else earlier
    if "[" in reply.text or not all(map(_OPENING_TAG.match, steady)):
        return None
    return broken(None, "Its earlier replies each began with a tag, and this one has none.")


_HABITS: dict[str, Habit] = {  # By the rule that makes each needless.
    "allowed_first_person": _first_person,
    "user_address": _address,
    "register": _register,
    "sentence_ending": _ending,
    "emotion_tag": _tag,
}
_DESCRIPTION = "Keep to the first person, form of address, register, sentence ending and tags of your earlier replies."

CHECK = CheckType("keeps_habits", NoArguments, build, DefaultRule("minor", lambda role: _DESCRIPTION))
