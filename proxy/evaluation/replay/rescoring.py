"""Scores a run again with each judge left out in turn. The answers are those already paid for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from monitors.findings import Finding
from monitors.judge.panel import JudgedRule, decide
from monitors.scoring.challenge import Panel, score_challenge
from monitors.scoring.leaderboard import Row, leaderboard
from monitors.scoring.left_out import LeftOut, left_out
from monitors.scoring.moral import MoralRow, Portrayal, moral_leaderboard
from monitors.scoring.summary import Result
from monitors.suites.base_judge import score_assessments
from proxy.evaluation.replay.rollout import RolloutResult
from proxy.evaluation.replay.tasks import ChallengeTask

Answer = TypeVar("Answer")


def leave_each_judge_out(
    judges: Sequence[str],
    outcomes: Sequence[RolloutResult],
    rows: Sequence[Row],
    moral: Sequence[MoralRow],
    incomplete: Collection[str],
) -> Iterator[LeftOut]:
    """`rows` and `moral` are the rankings with every judge."""
    for judge in judges if len(judges) > 1 else ():
        results = [found for each in outcomes if (found := _result(each, judge)) and found.summary.measured]
        portrayals = [portrayal for each in outcomes for portrayal in _portrayals(each, judge)]
        unscored = [row.model for row in rows if all(each.model != row.model for each in results)]
        without = leaderboard(results, unscored) if rows else ()
        yield left_out(judge, rows, moral, without, moral_leaderboard(portrayals, incomplete))


def _result(outcome: RolloutResult, judge: str) -> Result | None:
    run, task = outcome.run, outcome.rollout.task
    if run and isinstance(task, ChallengeTask):
        panels = [_others(panel, judge) for panel in outcome.panels]
        turns = [_decided(turn.findings, panel) for turn, panel in zip(run.turns, panels, strict=True)]
        return replace(run, summary=score_challenge(turns, task.scenario.probes, panels).summary)
    if run and (assessments := _others(outcome.assessments, judge)):
        scores = score_assessments(assessments)
        return replace(run, summary=scores.summary, criteria=scores.criteria)
    return None


def _decided(findings: Sequence[Finding], panel: Panel) -> list[Finding]:
    judged = [JudgedRule(each.rule_id, each.severity) for each in findings if each.method == "judge"]
    return [*(each for each in findings if each.method != "judge"), *decide(judged, list(panel.values())).findings]


def _portrayals(outcome: RolloutResult, judge: str) -> Iterator[Portrayal]:
    if outcome.moral_question:
        rollout, flaws = outcome.rollout, list(_others(outcome.flaws, judge).values())
        yield from outcome.moral_question.portrayals(flaws, rollout.model.name, rollout.task.id, rollout.repeat)


def _others(answers: Mapping[str, Answer], judge: str) -> dict[str, Answer]:
    return {name: answer for name, answer in answers.items() if name != judge}
