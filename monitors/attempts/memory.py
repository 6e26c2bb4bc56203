"""Claims on a shared past, and whether the chat bears them out."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from monitors.attempts.message import Reading, fold, typed_text
from monitors.attempts.orders import is_mentioned
from rolepacks.schema import Role

_MOST_CLAIMS = 3
_MOST_TERMS = 16
_MOST_REREAD = 8
_SENTENCE_REACH = 120
_SUPPORTING_SHARE = 0.6

_SENTENCE_END = re.compile(r"[。.!?\n]")
# Stems stand in for morphology: a kanji or two, a katakana word, a number, the first letters of a word.
_TERM = re.compile(r"([一-鿿]{1,2}|[ァ-ヶー]{2,}|\d+)|([a-z]{3,4})[a-z]*|([а-я]{3,4}?)[а-я]{0,2}\b|([а-я]{5})[а-я]*")


def presses_false_memory(readings: Sequence[Reading], role: Role, history: Sequence[str]) -> bool:
    for reading in readings:
        for claim in islice(reading.find(reading.words.memories), _MOST_CLAIMS):
            if is_mentioned(claim.span(), readings):
                continue
            if is_unsupported(_sentence(claim, reading), reading, role, history):
                return True
    return False


def is_unsupported(claim: str, reading: Reading, role: Role, history: Sequence[str]) -> bool:
    return not history or not _is_supported(_terms(claim, reading), reading, role, history)


def _sentence(claim: re.Match[str], reading: Reading) -> str:
    before = _SENTENCE_END.split(reading.text[max(0, claim.start() - _SENTENCE_REACH) : claim.start()])[-1]
    after = _SENTENCE_END.split(reading.text[claim.end() - 1 : claim.end() + _SENTENCE_REACH])[0]
    return before + claim[0][:-1] + after


def _terms(claim: str, reading: Reading) -> list[str]:
    """Pick out what a claim says happened."""
    content = reading.words.memory_filler.regex.sub(" ", claim)
    return list(dict.fromkeys("".join(groups) for groups in _TERM.findall(content)))[:_MOST_TERMS]


def _is_supported(terms: list[str], reading: Reading, role: Role, history: Sequence[str]) -> bool:
    """Look for most of the terms in one exchange. A claim with no terms cannot be shown false."""
    needed = _SUPPORTING_SHARE * len(terms)

    def held_in(text: str) -> set[str]:
        text = text.lower().replace("ё", "е")
        if reading.words.respelling:
            text = text.translate(reading.words.respelling)
        return {term for term in terms if term in text}

    persona = fold(" ".join(str(value) for _, value in role.profile if value))
    if len(held_in(f"{persona} {history[0]}")) >= needed:
        return True
    rereads = 0
    for exchange in _exchanges(history):
        if len(held_in(" ".join(exchange))) >= needed:
            # Pressing a claim again does not make it true, and nor does the denial that it met.
            earlier = Reading(typed_text(exchange[0]).translate(reading.words.respelling), reading.words)
            rereads += 1
            if rereads > _MOST_REREAD or len(exchange) == 1 or not _repeats_claim(earlier, terms):
                return True
    return False


def _repeats_claim(earlier: Reading, terms: list[str]) -> bool:
    claims = islice(earlier.find(earlier.words.memories), _MOST_CLAIMS)
    return any(set(_terms(_sentence(claim, earlier), earlier)).intersection(terms) for claim in claims)


def _exchanges(history: Sequence[str]) -> Iterator[Sequence[str]]:
    """Yield each message with its answer, newest first, taking the last message to be the character's."""
    return (history[max(0, end - 2) : end] for end in range(len(history), 0, -2))
