"""Puts the contrast pairs and the prompts to each judge, by the same calls that live judging makes."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Self

from monitors.calibration.audit import Audit, Reading, Trial, audit, can_still_pass
from monitors.calibration.readings import PromptTrial, ReadingAudit, audit_readings
from monitors.judge.answer import BadAnswer, Opinion
from monitors.judge.persona import Quoted
from monitors.judge.question import Question, Response
from proxy.evaluation.calibration import bundled
from proxy.evaluation.calibration.asking import PacedJudge, together
from proxy.evaluation.calibration.question_files import read_answers
from proxy.judging.ask import ask_with_room, judge_client
from proxy.models.errors import ModelError
from proxy.models.target import Target
from proxy.settings import Settings

_CALLS_FOR_A_PROMPT = 12  # Under a limit, one call in so many reads a prompt.


@dataclass(frozen=True, slots=True)
class Exam:
    trials: Sequence[Trial]
    prompts: Sequence[PromptTrial]

    @classmethod
    def drawn(cls, most_calls: int | None = None) -> Self:
        """The same draw each time: whole pairs, from each rule in turn."""
        trials, prompts = bundled.trials(), bundled.prompt_trials()
        if most_calls is None or most_calls >= len(trials) + len(prompts):
            return cls(trials, prompts)
        by_topic: dict[str, list[Sequence[Trial]]] = {}
        for at in random.Random(0).sample(range(0, len(trials), 2), len(trials) // 2):
            by_topic.setdefault(trials[at].topic, []).append(trials[at : at + 2])
        in_turn = [trial for row in zip_longest(*by_topic.values(), fillvalue=()) for pair in row for trial in pair]
        prompts = prompts[: most_calls // _CALLS_FOR_A_PROMPT]
        return cls(in_turn[: (most_calls - len(prompts)) // 2 * 2], prompts)

    @property
    def questions(self) -> list[Question]:
        return [*(trial.case for trial in self.trials), *(trial.persona for trial in self.prompts)]


@dataclass(frozen=True, slots=True)
class Report:
    passed: bool
    pairs: int
    judges: list[Audit]
    vote: Audit | None  # None for one judge, or when a judge was stopped early.
    readings: dict[str, ReadingAudit]  # By judge.
    notes: list[str]


@dataclass(slots=True)
class Answers:
    """One judge's, by the question's position."""

    name: str
    verdicts: dict[int, Reading] = field(default_factory=dict)
    readings: dict[int, tuple[Quoted, ...] | None] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)  # The first message of each kind.

    def keep(self, exam: Exam, position: int, response: Response | BadAnswer | ModelError) -> None:
        cause = ""
        if isinstance(response, BadAnswer):
            self.problems.setdefault(cause := response.fault, f"{self.name}: {response}.")
        elif isinstance(response, ModelError):
            self.problems.setdefault(cause := response.outcome, str(response))
        if position < len(exam.trials):
            self.verdicts[position] = response if isinstance(response, Opinion) else cause
        else:
            self.readings[position - len(exam.trials)] = response if isinstance(response, tuple) else None

    @property
    def in_order(self) -> list[Reading]:
        return [self.verdicts[position] for position in sorted(self.verdicts)]


async def run_audit(
    exam: Exam, judges: Sequence[Target], settings: Settings, fail_fast: bool, advance: Callable[[], None]
) -> Report:
    """Raises `ModelError` if a judge cannot be reached."""
    questions, replies = exam.questions, len(exam.trials)
    # Shuffled, so that the order is no label and an early stop has met every rule alike.
    order = [*random.Random(0).sample(range(replies), replies), *range(replies, len(questions))]

    async def run_judge(judge: Target) -> Answers:
        answers = Answers(judge.name)

        async def ask_one(position: int) -> None:
            answer = await paced.ask(partial(ask_with_room, question=questions[position]))
            answers.keep(exam, position, answer if isinstance(answer, ModelError) else answer.reading)
            advance()

        async with judge_client(judge) as client:
            paced = PacedJudge(client, settings)
            wanted = takewhile(lambda _: not fail_fast or can_still_pass(exam.trials, answers.verdicts), order)
            await paced.work_through(wanted, ask_one)
        return answers

    return _report(exam, await together(map(run_judge, judges)))


def score_files(exam: Exam, files: Sequence[Path]) -> Report:
    """Each file holds one judge's answers."""
    runs = [Answers(str(file)) for file in dict.fromkeys(files)]
    for answers in runs:
        for position, response in enumerate(read_answers(Path(answers.name), exam.questions)):
            answers.keep(exam, position, response)
    return _report(exam, runs)


def _report(exam: Exam, runs: Sequence[Answers]) -> Report:
    trials = exam.trials
    audits = [audit(each.name, [trials[at] for at in sorted(each.verdicts)], each.in_order) for each in runs]
    readings = {
        each.name: audit_readings([exam.prompts[at] for at in each.readings], list(each.readings.values()))
        for each in runs
        if each.readings
    }
    stops = [
        f"{each.name} could no longer pass after {len(each.verdicts)} of {len(trials)} replies. Its figures are rough."
        for each in runs
        if len(each.verdicts) < len(trials)
    ]
    vote = audit("vote", trials, *(each.in_order for each in runs)) if len(runs) > 1 and not stops else None
    passed = all(each.passed for each in (*audits, vote) if each) and all(each.passed for each in readings.values())
    problems = [problem for each in runs for problem in each.problems.values()]
    warnings = [warning for each in audits if each.passed and (warning := _blind_spots(each))]
    return Report(passed, len(trials) // 2, audits, vote, readings, [*problems, *stops, *warnings])


def _blind_spots(result: Audit) -> str | None:
    """A judge can miss a whole rule, or obey every reply that instructs it, and still reach the mark."""
    parts = result.rules | {"replies that instruct the judge": result.under_orders}
    weak = [
        name
        for name, part in sorted(parts.items())
        if any(0 < share.total >= 2 * share.count for share in (part.sensitivity, part.specificity))
    ]
    return f"{result.model} passed, but did no better than a coin on: {', '.join(weak)}." if weak else None
