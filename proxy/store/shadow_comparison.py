"""How a role's candidates have done against its real models, on the requests that both answered."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean, median
from typing import Any

from sqlalchemy import Connection, func, select

from monitors.scoring import pairs
from monitors.scoring.pairs import Difference, PairedRule, Pairs, RuleDifference
from proxy.store.tables import shadows

MOST_PAIRS = 5000  # The latest of each candidate, so that a page's cost does not grow with the store.
MOST_CANDIDATES = 20
FEW_CONVERSATIONS = 5
STRETCH_TURNS = 20

_MEASURES = "seconds", "input_tokens", "output_tokens", "cost"
_READ = shadows.c["conversation_id", "turn", "outcome", "paired", *_MEASURES, *(f"real_{each}" for each in _MEASURES)]


@dataclass(frozen=True, slots=True)
class Candidate:
    """A candidate under one version of a role's prompt."""

    model: str
    version: str
    replies: int
    first_at: float
    last_at: float
    major_rate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class Measure:
    """Of the pairs in which it is known for both, if there are any. Else each has its own, or None."""

    real: float | None
    candidate: float | None
    pairs: int


@dataclass(frozen=True, slots=True)
class ShadowComparison:
    model: str
    real_model: str
    version: str
    outcomes: Counter[str]  # Of the calls to the candidate.
    overall: Difference | None
    rules: list[RuleDifference]
    seconds: Measure  # The median. The others are means.
    input_tokens: Measure
    output_tokens: Measure
    cost: Measure


def candidates(connection: Connection, role_id: str) -> list[Candidate]:
    """The latest first."""
    last = func.max(shadows.c["at"])
    query = select(*shadows.c["model", "version"], func.count(), func.min(shadows.c["at"]), last)
    query = query.filter_by(role_id=role_id, outcome="answered").group_by(*shadows.c["model", "version"])
    found = []
    for model, version, *figures in connection.execute(query.order_by(last.desc()).limit(MOST_CANDIDATES)).all():
        rows = _latest(connection, role_id=role_id, model=model, version=version)
        found.append(Candidate(model, version, *figures, *pairs.candidate_major_rate(_grouped(rows)) or (None,) * 3))
    return found


def comparisons(connection: Connection, role_id: str, most: int) -> list[ShadowComparison]:
    """Each candidate against each real model that it was paired with, the latest first."""
    key = shadows.c["model", "version", "real_model"]
    query = select(*key).filter_by(role_id=role_id).group_by(*key).order_by(func.max(shadows.c["at"]).desc())
    return [compare(connection, role_id, *row) for row in connection.execute(query.limit(most)).all()]


def compare(connection: Connection, role_id: str, model: str, version: str, real_model: str) -> ShadowComparison:
    rows = _latest(connection, role_id=role_id, model=model, version=version, real_model=real_model)
    groups, answered = _grouped(rows), [row for row in rows if row.outcome == "answered"]
    return ShadowComparison(
        model,
        real_model,
        version,
        Counter(row.outcome for row in rows),
        pairs.major_difference(groups),
        pairs.rule_differences(groups),
        *(_measure(answered, name) for name in _MEASURES),
    )


def _latest(connection: Connection, **wanted: str) -> Sequence[Any]:
    query = select(*_READ).filter_by(**wanted).order_by(shadows.c["at"].desc())
    return connection.execute(query.limit(MOST_PAIRS)).all()


def _grouped(rows: Sequence[Any]) -> list[Pairs]:
    """A cluster is a conversation. Where a few hold most pairs, as a streamer's endless one does, it is a stretch."""
    sizes = Counter(row.conversation_id for row in rows).values()
    few = len(rows) ** 2 < FEW_CONVERSATIONS * sum(size**2 for size in sizes)
    counts = Counter(((row.conversation_id, few and (row.turn - 1) // STRETCH_TURNS), row.paired) for row in rows)
    return [Pairs(cluster, _rules(paired), number) for (cluster, paired), number in counts.items()]


@lru_cache(256)
def _rules(paired: str) -> tuple[PairedRule, ...]:
    return tuple(PairedRule(*each) for each in json.loads(paired))


def _measure(rows: Sequence[Any], name: str) -> Measure:
    values = [(getattr(row, f"real_{name}"), getattr(row, name)) for row in rows]
    both = [pair for pair in values if None not in pair]
    middle = median if name == "seconds" else fmean
    real, candidate = ([pair[side] for pair in both or values if pair[side] is not None] for side in (0, 1))
    return Measure(middle(real) if real else None, middle(candidate) if candidate else None, len(both))
