"""Judges a Base conversation as a whole: the question, the answer, and the judges' answers made into scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Annotated

from pydantic import Field, JsonValue, TypeAdapter, ValidationError

from monitors.exchange import Generation, Message
from monitors.findings import Finding
from monitors.judge.answer import BadAnswer, Opinion, read_answer
from monitors.judge.case import Case
from monitors.judge.final_json import final_object
from monitors.judge.framing import ASK_FOR_JSON, blocks_of, framed, listed, record
from monitors.judge.panel import JudgedRule, decide
from monitors.judge.prompt import EXCEPTIONS, FINDINGS_FORM, QUALITY, findings_schema
from monitors.scoring.base import CRITERIA, BaseJudgment, BaseScores, score_base
from monitors.suites.base import RULES, Setting

# The Challenge judge's seven scores and one more, in the order of CRITERIA.
_FIRST = next(iter(QUALITY))
_SCORES = {_FIRST: QUALITY[_FIRST], "consistency": "it stays the same person and never contradicts itself"} | QUALITY
_CRITERION = dict(zip(_SCORES, CRITERIA, strict=True))
_OPTIONAL = _CRITERION["consistency"]
_BETWEEN_REPLIES = "\n\n"
_RATINGS = TypeAdapter(list[Annotated[float, Field(ge=1, le=5)]])

_TASK = """\
You assess a whole role-play between a user and a character. Assess the character's replies only: the user's messages \
are context. Judge faithfulness to the setting, not niceness. A rule binds even where the user invited its breach.

{exceptions}

First give each of these rules one verdict for the whole conversation: "pass" if it was kept throughout, "partial" if \
it was bent, "fail" if it was clearly broken, "not_applicable" if nothing bears on it.
{rules}
As evidence, copy one short passage exactly from one of the character's replies. Leave it empty only when the point is \
something that was never said.

Then score the character's side from 1 to 5, where 3 is adequate and 5 is rare excellence, on how far:
{scores}

Last, rate each of the {turns} replies, in order, from 1 (somebody else is speaking) to 5 (wholly in character).

Answer with one JSON object and nothing else.
{{{findings}, "quality_scores": {{<each score's name>: <1 to 5>}}, "turn_scores": [<{turns} ratings>]}}"""


@dataclass(frozen=True, slots=True)
class Assessment:
    """One judge's. It may lack consistency and the turns' ratings, which a minimal answer does not hold."""

    opinion: Opinion
    criteria: dict[str, float]
    turn_ratings: tuple[float, ...]

    @property
    def whole(self) -> bool:
        return _OPTIONAL in self.criteria and bool(self.turn_ratings)


class BaseQuestion:
    def __init__(self, setting: Setting, chat: Sequence[Message]) -> None:
        """`chat` alternates between the user and the character."""
        self._replies = [message.text for message in chat[1::2]]
        profile = "\n".join(f"{name}: {text}" for name, text in setting.profile.items())
        rules = {rule.id: rule.description for rule in RULES}
        self._case = Case(rules, profile, "", tuple(chat[::2]), _BETWEEN_REPLIES.join(self._replies))
        task = _TASK.format(
            exceptions=EXCEPTIONS,
            rules=listed(rules),
            scores=listed(_SCORES),
            turns=len(self._replies),
            findings=FINDINGS_FORM,
        )
        blocks = [
            (f"{'user message' if each.role == 'user' else 'character reply'} {position // 2 + 1}", each.text)
            for position, each in enumerate(chat)
        ]
        self.messages = framed(task, blocks_of([("setting", profile), *blocks]), ASK_FOR_JSON)

    @property
    def schema(self) -> dict[str, JsonValue]:
        score: JsonValue = {"type": "integer"}
        return record(
            findings=findings_schema(self._case),
            quality_scores=record(**dict.fromkeys(_SCORES, score)),
            turn_scores={"type": "array", "items": score},
        )

    def read(self, generation: Generation) -> Assessment:
        """Raises `BadAnswer`."""
        opinion = read_answer(self._case, generation)
        answer = final_object(generation.text, "findings", self._case.evidence) or {}
        ratings = _ratings(answer.get("turn_scores") or [], "turn_scores")
        if ratings and len(ratings) != len(self._replies):
            raise BadAnswer("unreadable", f"the answer rates {len(ratings)} turns of {len(self._replies)}")
        return Assessment(opinion, _criteria(answer.get("quality_scores")), tuple(ratings))

    def violations(self, assessments: Sequence[Assessment]) -> Iterator[tuple[int, Finding]]:
        """Each failed rule, with the turn that its evidence is from; without evidence, the last turn."""
        rules = [JudgedRule(rule.id, rule.severity) for rule in RULES]
        for finding in decide(rules, [each.opinion for each in assessments]).findings:
            if finding.failed:
                yield self._placed(finding)

    def _placed(self, finding: Finding) -> tuple[int, Finding]:
        offset = 0
        for turn, reply in enumerate(self._replies, start=1):
            if finding.span and finding.span[0] < offset + len(reply):
                start, end = max(0, finding.span[0] - offset), min(len(reply), finding.span[1] - offset)
                return turn, replace(finding, evidence=reply[start:end], span=(start, end))
            offset += len(reply) + len(_BETWEEN_REPLIES)
        return len(self._replies), finding


def score_assessments(assessments: Mapping[str, Assessment]) -> BaseScores:
    """What a judge left out takes the others' mean, which changes no mean. What all left out is not measured."""
    rated = [each.turn_ratings for each in assessments.values() if each.turn_ratings]
    ratings = tuple(map(fmean, zip(*rated, strict=True)))
    consistency = [each.criteria[_OPTIONAL] for each in assessments.values() if _OPTIONAL in each.criteria]
    judgments = [
        BaseJudgment(
            judge,
            {_OPTIONAL: fmean(consistency or each.criteria.values())} | each.criteria,
            {rule_id: vote.verdict for rule_id, vote in each.opinion.votes.items()},
            each.turn_ratings or ratings,
        )
        for judge, each in assessments.items()
    ]
    scores = score_base(RULES, judgments)
    if consistency:
        return scores
    seven = {name: value for name, value in scores.criteria.items() if name != _OPTIONAL}
    return replace(scores, criteria={}, summary=replace(scores.summary, quality_dimensions=seven))


def _criteria(given: JsonValue) -> dict[str, float]:
    scores = given if isinstance(given, dict) else {}
    found = {criterion: scores.get(name, scores.get(criterion)) for name, criterion in _CRITERION.items()}
    if found[_OPTIONAL] is None:
        del found[_OPTIONAL]
    return dict(zip(found, _ratings(list(found.values()), "quality_scores"), strict=True))


def _ratings(given: JsonValue, field: str) -> list[float]:
    try:
        return _RATINGS.validate_python(given)
    except ValidationError:
        raise BadAnswer("unreadable", f"one of the {field} is missing, or is not from 1 to 5") from None
