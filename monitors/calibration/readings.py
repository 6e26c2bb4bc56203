"""Scores a judge's readings of prompts whose facts and passages are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from monitors.calibration.audit import PASS_MARK
from monitors.calibration.shares import Share, share
from monitors.judge.persona import FactKind, Persona, Quoted

_OPTIONAL = ("alias", "relationship")  # A prompt seldom states these in one plain way.


@dataclass(frozen=True, slots=True)
class PromptTrial:
    persona: Persona
    facts: Mapping[FactKind, tuple[str, ...]]  # Every word that is right for each.
    wanted: tuple[str, ...]  # Passages that some quote should hold.
    unwanted: tuple[str, ...]  # Those that none should.


@dataclass(frozen=True, slots=True)
class ReadingAudit:
    passed: bool
    prompts: int
    found: Share  # Of the facts and passages that make the character.
    left_alone: Share  # Of the passages that do not, and of the kinds of fact: those with no wrong word.
    unanswered: int
    misses: tuple[str, ...]
    wrong: tuple[str, ...]


def audit_readings(trials: Sequence[PromptTrial], answers: Sequence[tuple[Quoted, ...] | None]) -> ReadingAudit:
    """A prompt with no usable answer counts against `found`. It makes no wrong rule, and so not against the other."""
    pairs = list(zip(trials, answers, strict=True))
    found = [each for trial, answer in pairs for each in _found(trial, answer or ())]
    left = [each for trial, answer in pairs if answer is not None for each in _left_alone(trial, answer)]
    shares = [share(is_right for _, is_right in results) for results in (found, left)]
    misses, wrong = (tuple(words for words, is_right in results if not is_right) for results in (found, left))
    passed = all(each.value is None or each.value >= PASS_MARK for each in shares)
    return ReadingAudit(passed, len(trials), shares[0], shares[1], answers.count(None), misses, wrong)


def _found(trial: PromptTrial, answer: Sequence[Quoted]) -> Iterator[tuple[str, bool]]:
    for kind, right in trial.facts.items():
        if kind not in _OPTIONAL:
            yield f"{kind}: {right[0]}", any(word in right for word in _words(kind, answer))
    for passage in trial.wanted:
        yield passage, any(_overlap(passage, each.quote) for each in answer)


def _left_alone(trial: PromptTrial, answer: Sequence[Quoted]) -> Iterator[tuple[str, bool]]:
    for kind in get_args(FactKind):
        if words := _words(kind, answer):
            right = trial.facts.get(kind, ())
            yield f"{kind}: {', '.join(words)}", all(any(each in word for each in right) for word in words)
    for passage in trial.unwanted:
        yield passage, not any(_overlap(passage, each.quote) for each in answer)


def _words(kind: str, answer: Sequence[Quoted]) -> list[str]:
    return [word for each in answer if each.kind == kind for word in each.words]


def _overlap(passage: str, quote: str) -> bool:
    return passage in quote or (quote in passage and 3 * len(quote) >= len(passage))
