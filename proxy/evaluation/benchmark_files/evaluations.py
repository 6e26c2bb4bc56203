"""The 2024 benchmark's evaluation files: a line for each model and setting, with the judges' mean of each criterion."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pydantic import ConfigDict, RootModel

from monitors.scoring.base import CRITERIA, legacy_mean
from monitors.scoring.board import Board
from monitors.scoring.leaderboard import Row, rank
from proxy.evaluation.benchmark_files.conversation import Record
from proxy.evaluation.benchmark_files.judgments import Rating
from proxy.evaluation.benchmark_files.lines import read_lines
from rolepacks.errors import InputError
from rolepacks.files import validate

SETTINGS = 30


class _Evaluation(Record):
    model_config = ConfigDict(extra="allow")

    target_model_name: str
    id: str
    user_model_name: str | None = None
    judge_model_names: frozenset[str] = frozenset()


_Ratings = RootModel[dict[str, Rating]]


def read_evaluations(paths: Iterable[Path]) -> Board:
    """Rank by the legacy mean. A model with fewer settings than another is incomplete."""
    ratings: dict[str, dict[str, dict[str, float]]] = defaultdict(dict)
    protocols = set()
    for path in paths:
        lines = list(read_lines(path, _Evaluation))
        if not lines:
            raise InputError(f"{path}: is empty. Expected a line for each setting that was evaluated.")
        for place, line in lines:
            if line.id in ratings[line.target_model_name]:
                raise InputError(f"{place}: id: {line.target_model_name!r} already has setting {line.id}. Keep one.")
            ratings[line.target_model_name][line.id] = _criteria(place, line)
            protocols.add((line.user_model_name, line.judge_model_names))
    rows = [
        Row(model=model, scenarios=len(own), legacy_mean=legacy_mean(list(own.values())))
        for model, own in ratings.items()
    ]
    most = max(map(len, ratings.values()))
    fullest = [frozenset(own) for own in ratings.values() if len(own) == most]
    notes = {
        f"Only {most} of the {SETTINGS} settings are here, so these are not the published means.": most < SETTINGS,
        "Not comparable: the models were evaluated on different settings.": len(set(fullest)) > 1,
        "Not comparable: the judges or the simulated user differ between evaluations.": len(protocols) > 1,
    }
    incomplete = {model: len(own) for model, own in ratings.items() if len(own) < most}
    return Board(
        rank(rows, incomplete),
        notes=(
            *(note for note, applies in notes.items() if applies),
            *(f"{model} has only {count} of {most} settings, and is unranked." for model, count in incomplete.items()),
        ),
    )


def _criteria(place: str, line: _Evaluation) -> dict[str, float]:
    given = line.model_extra or {}
    if missing := [name for name in CRITERIA if name not in given]:
        raise InputError(f"{place}: lacks {', '.join(missing)}. Give each a score from 1 to 5.")
    return validate(_Ratings, {name: given[name] for name in CRITERIA}, place).root
