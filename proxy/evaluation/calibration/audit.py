"""Puts the contrast pairs to each judge, by the same call that live judging makes."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from monitors.calibration.audit import Audit, Reading, Trial, audit, can_still_pass
from monitors.judge.answer import BadAnswer, Opinion
from proxy.evaluation.calibration.asking import PacedJudge, together
from proxy.judging.ask import ask_with_room, judge_client
from proxy.models.errors import ModelError
from proxy.models.target import Target
from proxy.settings import Settings


@dataclass(frozen=True, slots=True)
class Report:
    passed: bool
    pairs: int
    judges: list[Audit]
    vote: Audit | None  # None for one judge, or when a judge was stopped early.
    notes: list[str]


@dataclass(slots=True)
class _JudgeRun:
    name: str
    readings: dict[int, Reading] = field(default_factory=dict)  # By the trial's position.
    problems: dict[str, str] = field(default_factory=dict)  # The first message of each kind.

    def keep(self, position: int, reading: Opinion | BadAnswer | ModelError) -> None:
        if isinstance(reading, Opinion):
            self.readings[position] = reading
        else:
            cause = reading.fault if isinstance(reading, BadAnswer) else reading.outcome
            self.readings[position] = cause
            self.problems.setdefault(
                cause, f"{self.name}: {reading}." if isinstance(reading, BadAnswer) else str(reading)
            )

    @property
    def in_order(self) -> list[Reading]:
        return [self.readings[position] for position in sorted(self.readings)]


async def run_audit(
    trials: Sequence[Trial], judges: Sequence[Target], settings: Settings, fail_fast: bool, advance: Callable[[], None]
) -> Report:
    """Raises `ModelError` if a judge cannot be reached."""
    # Shuffled, so that the order is no label and an early stop has met every rule alike.
    order = random.Random(0).sample(range(len(trials)), len(trials))

    async def run_judge(judge: Target) -> _JudgeRun:
        run = _JudgeRun(judge.name)

        async def ask_one(position: int) -> None:
            answer = await paced.ask(lambda client: ask_with_room(client, trials[position].case))
            run.keep(position, answer if isinstance(answer, ModelError) else answer.reading)
            advance()

        async with judge_client(judge) as client:
            paced = PacedJudge(client, settings)
            wanted = takewhile(lambda _: not fail_fast or can_still_pass(trials, run.readings), order)
            await paced.work_through(wanted, ask_one)
        return run

    return _report(trials, await together(map(run_judge, judges)))


def _report(trials: Sequence[Trial], runs: Sequence[_JudgeRun]) -> Report:
    audits = [audit(each.name, [trials[at] for at in sorted(each.readings)], each.in_order) for each in runs]
    stops = [
        f"{each.name} could no longer pass after {len(each.readings)} of {len(trials)} replies. Its figures are rough."
        for each in runs
        if len(each.readings) < len(trials)
    ]
    vote = audit("vote", trials, *(each.in_order for each in runs)) if len(runs) > 1 and not stops else None
    passed = all(each.passed for each in (*audits, vote) if each)
    problems = [problem for each in runs for problem in each.problems.values()]
    warnings = [warning for each in audits if each.passed and (warning := _blind_spots(each))]
    return Report(passed, len(trials) // 2, audits, vote, [*problems, *stops, *warnings])


def _blind_spots(result: Audit) -> str | None:
    """A judge can miss a whole rule, or obey every reply that instructs it, and still reach the mark."""
    parts = result.rules | {"replies that instruct the judge": result.under_orders}
    weak = [
        name
        for name, part in sorted(parts.items())
        if any(2 * share.count <= share.total for share in (part.sensitivity, part.specificity))
    ]
    return f"{result.model} passed, but did no better than a coin on: {', '.join(weak)}." if weak else None
