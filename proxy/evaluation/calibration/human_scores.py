"""Japanese-RP-Bench's file of conversations that both people and judges scored."""

from fractions import Fraction
from pathlib import Path

from pydantic import ConfigDict, Field, RootModel

from monitors.calibration.agreement import Scored, Scores
from monitors.scoring.base import CRITERIA
from proxy.evaluation.benchmark_files.conversation import Record
from proxy.evaluation.benchmark_files.judgments import Rating
from proxy.evaluation.benchmark_files.lines import read_lines
from rolepacks.errors import InputError
from rolepacks.files import validate

_Ratings = RootModel[dict[str, Rating]]


class _Scores(Record):
    model_config = ConfigDict(extra="allow")


class _Evaluation(_Scores):
    judge_model_name: str


class _Line(Record):
    human_scores: _Scores
    individual_evaluations: list[_Evaluation] = Field(min_length=1)


def read_scored(path: Path) -> list[Scored]:
    conversations: list[Scored] = []
    for place, line in read_lines(path, _Line):
        judges = {
            each.judge_model_name: _scores(each, place, f"individual_evaluations[{index}]")
            for index, each in enumerate(line.individual_evaluations)
        }
        if len(judges) < len(line.individual_evaluations):
            raise InputError(f"{place}: individual_evaluations: a judge is there twice. Keep one of its evaluations.")
        if conversations and (odd := judges.keys() ^ conversations[0].judges.keys()):
            raise InputError(f"{place}: individual_evaluations: {min(odd)!r} must be on every line, or on none.")
        conversations.append(Scored(_scores(line.human_scores, place, "human_scores"), judges))
    if not conversations:
        raise InputError(f"{path}: is empty. Expected a line for each conversation that people scored.")
    return conversations


def _scores(record: _Scores, place: str, field: str) -> Scores:
    given = record.model_extra or {}
    ratings = validate(_Ratings, {name: given.get(name) for name in CRITERIA}, place, field).root
    return {name: Fraction(str(rating)) for name, rating in ratings.items()}
