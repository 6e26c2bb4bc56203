"""The judgments file of `proxy score`: a line for each judge and turn."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from monitors.findings import Verdict
from monitors.judge.answer import Opinion, Vote
from monitors.judge.prompt import QUALITY
from monitors.rulebook import Rulebook
from monitors.scoring.challenge import Panel
from proxy.evaluation.benchmark_files.conversation import Record
from proxy.evaluation.benchmark_files.lines import read_lines
from rolepacks.errors import InputError
from rolepacks.text import hint

Rating = Annotated[float, Field(ge=1, le=5, allow_inf_nan=False)]


class _SavedFinding(Record):
    rule_id: str
    verdict: Verdict
    confidence: float = Field(default=1, ge=0, le=1, allow_inf_nan=False)
    evidence: object = None  # Any JSON: judges also write lists of quotations.
    rationale: object = None


class _SavedJudgment(Record):
    judge_id: str
    turn: int
    findings: list[_SavedFinding]
    quality_scores: dict[str, Rating]


def read_judgments(
    path: Path, rulebook: Rulebook, turns: int, minimum_judges: int, warn: Callable[[str], None]
) -> Sequence[Panel]:
    """A panel for each turn. Refuse a turn short of judges, unless the file is empty, or a judge short of a rule."""
    panels: list[dict[str, Opinion]] = [{} for _ in range(turns)]
    unknown: dict[str, str] = {}
    for place, saved in read_lines(path, _SavedJudgment):
        if not 1 <= saved.turn <= turns:
            raise InputError(f"{place}: turn: is {saved.turn}, but the conversation has turns 1 to {turns}.")
        if saved.judge_id in panels[saved.turn - 1]:
            raise InputError(f"{place}: judge_id: {saved.judge_id!r} has already judged turn {saved.turn}. Keep one.")
        if missing := [name for name in QUALITY if name not in saved.quality_scores]:
            raise InputError(f"{place}: quality_scores: lacks {', '.join(missing)}. Give each a score from 1 to 5.")
        unknown |= {name: place for name in saved.quality_scores if name not in QUALITY and name not in unknown}
        votes = _votes(place, saved.findings, rulebook)
        panels[saved.turn - 1][saved.judge_id] = Opinion(votes, quality=saved.quality_scores)
    for turn, panel in enumerate(panels, start=1):
        if len(panel) < minimum_judges and any(panels):
            raise InputError(
                f"{path}: turn {turn} has {len(panel)} of the {minimum_judges} judges that --minimum-judges asks for. "
                "Add the judgments, or lower that number."
            )
    if not any(panels):
        warn(f"{path}: is empty, so only the mechanical rules count.")
    for name, place in unknown.items():
        warn(f"{place}: quality_scores: {name!r} is none of the seven dimensions, and is left out of the score.")
    return [dict(sorted(panel.items())) for panel in panels]  # The order of the lines must not pick the evidence.


def _votes(place: str, saved: Sequence[_SavedFinding], rulebook: Rulebook) -> dict[str, Vote]:
    rules = {rule.id: rule for rule in rulebook.rules}
    votes = {}
    for position, each in enumerate(saved):
        field = f"{place}: findings[{position}].rule_id"
        rule = rules.get(each.rule_id)
        if rule is None:
            raise InputError(f"{field}: the role has no rule {each.rule_id!r}. {hint(each.rule_id, rules)}")
        if rule.method != "judge":
            raise InputError(f"{field}: {rule.id!r} is checked mechanically, not judged. Remove this finding.")
        if rule.id in votes:
            raise InputError(f"{field}: {rule.id!r} already has a finding on this line. Keep one.")
        votes[rule.id] = Vote(each.verdict, str(each.evidence or ""), None, str(each.rationale or ""), each.confidence)
    if missing := [rule.id for rule in rulebook.judged if rule.id not in votes]:
        raise InputError(f"{place}: findings: lacks {', '.join(missing)}. Every judged rule needs a verdict.")
    return votes
