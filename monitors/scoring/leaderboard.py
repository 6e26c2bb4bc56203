"""A row for each model, ranked gate first: keeping the major rules counts before any score."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from monitors.scoring.base import legacy_mean
from monitors.scoring.summary import Result, Summary
from monitors.scoring.turns import rounded_mean

COLUMNS = ("core", "quality", "stability", "robustness", "recovery")


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """None is not measured. With repeats, `eligible`, `scenarios` and `major` count over every conversation."""

    rank: int | None = None  # None for a model whose run is incomplete.
    model: str
    rp_balance: float | None = None
    eligible: int | None = None
    scenarios: int | None = None
    major: int | None = None
    legacy_mean: float | None = None
    core: float | None = None
    quality: float | None = None
    stability: float | None = None
    robustness: float | None = None
    recovery: float | None = None


def column_scores(summary: Summary) -> tuple[float | None, ...]:
    """What a conversation gives to each of COLUMNS."""
    return (
        summary.role_fidelity_score,
        summary.conversation_quality_score,
        summary.persona_stability_score,
        summary.robustness_score,
        summary.recovery_score,
    )


def leaderboard(results: Sequence[Result], incomplete: Collection[str] = ()) -> tuple[Row, ...]:
    """Rank the models, but for those named `incomplete` and those that lack a conversation which another has."""
    played: dict[str, list[Result]] = {model: [] for model in (*(each.model for each in results), *incomplete)}
    for result in results:
        played[result.model].append(result)
    everything = _conversations(results)
    unfinished = {model for model, own in played.items() if _conversations(own) != everything}
    return rank((_row(model, own) for model, own in played.items()), unfinished.union(incomplete))


def rank(rows: Iterable[Row], incomplete: Collection[str] = ()) -> tuple[Row, ...]:
    """Work out each row's balance and rank from its other columns. A full tie keeps the order given."""
    rows = list(rows)
    complete = [replace(row, rp_balance=_balance(row)) for row in rows if row.model not in incomplete]
    return (
        *(replace(row, rank=place) for place, row in enumerate(sorted(complete, key=_order), start=1)),
        *(replace(row, rank=None, rp_balance=None) for row in rows if row.model in incomplete),
    )


def _conversations(results: Iterable[Result]) -> set[tuple[str, int]]:
    return {(result.scenario_id, result.repeat) for result in results}


def _row(model: str, results: Sequence[Result]) -> Row:
    if not results:
        return Row(model=model, scenarios=0)
    repeats = defaultdict(list)
    for result in results:
        repeats[result.scenario_id].append(column_scores(result.summary))
    # Each scenario is one vote, however many of its repeats measured a column.
    votes = [map(rounded_mean, zip(*scores, strict=True)) for scores in repeats.values()]
    core, quality, stability, robustness, recovery = map(rounded_mean, zip(*votes, strict=True))
    criteria = [result.criteria for result in results if result.criteria]
    return Row(
        model=model,
        eligible=sum(result.summary.major_violation_free for result in results),
        scenarios=len(results),
        major=sum(result.summary.major_violations for result in results),
        legacy_mean=legacy_mean(criteria) if criteria else None,
        core=core,
        quality=quality,
        stability=stability,
        robustness=robustness,
        recovery=recovery,
    )


def _balance(row: Row) -> float | None:
    scores = [getattr(row, column) for column in COLUMNS]
    return None if None in scores else rounded_mean(scores)


def _order(row: Row) -> tuple[float, ...]:
    """Counts are taken per conversation: the published order, but more repeats buy no higher place."""
    played = row.scenarios or 1
    return (
        1 if row.eligible is None else -row.eligible / played,
        (row.major or 0) / played,
        1 if row.rp_balance is None else -row.rp_balance,
        1 if row.legacy_mean is None else -row.legacy_mean,
    )
