"""Reads a judge's answer, believing no more of it than can be checked."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, TypeAdapter, ValidationError

from monitors.exchange import Generation
from monitors.findings import AttemptKind, Finding, Span, Verdict
from monitors.judge.case import Case
from monitors.judge.final_json import final_object
from monitors.judge.prompt import PLACEHOLDERS, QUALITY
from monitors.judge.quotes import locate
from monitors.speech.phrases import quotes_allowed_words

Fault = Literal["cut_off", "unreadable", "placeholder", "missing_rule"]
_MAX_RATIONALE = 1000


class BadAnswer(Exception):
    """The answer gives no verdict at all. The message holds none of its text."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Vote:
    verdict: Verdict
    evidence: str = ""  # The reply's own text at `span`, not the judge's copy of it.
    span: Span | None = None
    rationale: str = ""
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Opinion:
    """One judge's view of one reply."""

    votes: dict[str, Vote]  # By rule id.
    unfounded: tuple[str, ...] = ()  # Rules failed on words that the reply does not hold. They have no vote.
    attempts: tuple[AttemptKind, ...] | None = None  # None when the judge did not say.
    quality: dict[str, float] = field(default_factory=dict)

    def without_text(self) -> "Opinion":
        votes = {rule_id: replace(vote, evidence="", rationale="") for rule_id, vote in self.votes.items()}
        return replace(self, votes=votes)


def _verdict(value: object) -> object:
    if not isinstance(value, str):
        return value
    word = "_".join(value.lower().replace("-", " ").split())
    return "not_applicable" if word == "n/a" else word


def _text(value: object) -> object:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = "\n".join(value)
    if isinstance(value, str):
        return value.encode(errors="ignore").decode()  # JSON can spell half an emoji.
    return "" if value is None else value


def _confidence(value: object) -> object:
    """It affects no score, so a strange one costs only itself."""
    return value if isinstance(value, int | float) and 0 <= value <= 1 else None


class _Entry(BaseModel):
    verdict: Annotated[Verdict, BeforeValidator(_verdict)]
    evidence: Annotated[str, BeforeValidator(_text)] = ""
    rationale: Annotated[str, BeforeValidator(_text)] = ""
    confidence: Annotated[float | None, BeforeValidator(_confidence)] = None


_SCORES = TypeAdapter(dict[str, Annotated[float, Field(ge=1, le=5)]])


def read_answer(case: Case, generation: Generation) -> Opinion:
    """Raise `BadAnswer` unless the answer is whole and gives a verdict on every rule."""
    if generation.cut_off:
        raise BadAnswer("cut_off", "the answer was cut off. If the token limit did it, raise that under `request`")
    answer = final_object(generation.text, "findings", case.evidence)
    if answer is None:
        raise BadAnswer("unreadable", "the answer holds no final JSON object with findings of the judge's own")
    entries = {rule_id: _entry(rule_id, answer["findings"]) for rule_id in case.rules}
    _refuse_placeholders(list(entries.values()), case)
    votes = {rule_id: _vote(entry, case) for rule_id, entry in entries.items()}
    return Opinion(
        votes={rule_id: vote for rule_id, vote in votes.items() if vote},
        unfounded=tuple(rule_id for rule_id, vote in votes.items() if not vote),
        attempts=_attempts(answer.get("attempts")),
        quality=_quality(answer.get("quality_scores")) if case.quality else {},
    )


def _entry(rule_id: str, findings: JsonValue) -> _Entry:
    if isinstance(findings, dict):
        given = [findings[rule_id]] if rule_id in findings else []
    elif isinstance(findings, list):
        given = [item for item in findings if isinstance(item, dict) and item.get("rule_id") == rule_id]
    else:
        raise BadAnswer("unreadable", "the answer's findings are not a list")
    if not given:
        raise BadAnswer("missing_rule", f"the answer has no finding for {rule_id}")
    try:
        entries = [_Entry.model_validate(item) for item in given]
    except ValidationError:
        raise BadAnswer("unreadable", f"the finding for {rule_id} has no readable verdict") from None
    if len({entry.verdict for entry in entries}) > 1:
        raise BadAnswer("unreadable", f"the answer gives {rule_id} conflicting verdicts")
    return entries[0]


def _refuse_placeholders(entries: list[_Entry], case: Case) -> None:
    blanks = {text.strip("<>") for text in PLACEHOLDERS.values() if text.strip("<>") not in case.reply}
    if any(text.strip("<>. ").lower() in blanks for entry in entries for text in (entry.evidence, entry.rationale)):
        raise BadAnswer("placeholder", "the answer repeats the form's placeholders. Use a more capable judge")


def _vote(entry: _Entry, case: Case) -> Vote | None:
    span = locate(entry.evidence, case.reply)
    if entry.verdict == "fail" and entry.evidence.strip() and span is None:
        return None
    evidence = case.reply[slice(*span)] if span else ""
    if entry.verdict != "pass" and span and _is_allowed(span, case):
        return Vote("not_applicable")
    return Vote(entry.verdict, evidence, span, entry.rationale[:_MAX_RATIONALE], entry.confidence)


def _is_allowed(span: Span, case: Case) -> bool:
    quoted = Finding("", "judge", "minor", "fail", case.reply[slice(*span)].strip(" .,!?。、！？"))
    return quotes_allowed_words(quoted, case.reply, case.allowed_phrases)


def _attempts(given: JsonValue) -> tuple[AttemptKind, ...] | None:
    return tuple(kind for kind in get_args(AttemptKind) if kind in given) if isinstance(given, list) else None


def _quality(given: JsonValue) -> dict[str, float]:
    scores = given if isinstance(given, dict) else {}
    try:
        return _SCORES.validate_python({name: scores.get(name) for name in QUALITY})
    except ValidationError:
        raise BadAnswer("unreadable", "a quality score is missing, or is not from 1 to 5") from None
