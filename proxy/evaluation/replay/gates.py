"""`--max-major` and `--baseline`: whether a run passes."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from proxy.evaluation.replay.baseline import Baseline, cautions, change_since, load_baseline
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.suites import rulebooks_of
from proxy.reports.differences import BASELINE
from proxy.reports.report import Change, Gate, Report
from rolepacks.errors import InputError


@dataclass(frozen=True, slots=True)
class Limits:
    max_major: int | None
    baseline: Baseline | None


def set_limits(plan: Plan, folder: Path, max_major: int | None, baseline: Path | None) -> Limits | None:
    """Raises `InputError` for a gate that this run could not decide, before any call is paid for."""
    if max_major is None and baseline is None:
        return None
    flag = "--baseline" if baseline else "--max-major"
    if plan.pilot:
        raise InputError(f"{flag}: a pilot plays too little to pass a gate. Leave out one of the two.")
    rules = [rule for rulebook in rulebooks_of(plan.suites).values() for rule in rulebook.rules]
    if not rules:
        raise InputError(f"{flag}: Moral scenes have no rules to gate. Add another --suite.")
    if not (plan.participants.judges or any(rule.check for rule in rules)):
        raise InputError(f"{flag}: every rule here needs a judge, so nothing would be measured. Give --judge-model.")
    return Limits(max_major, load_baseline(baseline.expanduser(), plan, folder) if baseline else None)


def apply_gates(limits: Limits, report: Report) -> Gate:
    baseline = limits.baseline
    major = sum(run.summary.major_violations for run in report.runs)
    failures = [
        f"{row.model} cannot pass: its run is unfinished, truncated or unmeasured. See the blockers."
        for row in report.leaderboard
        if row.rank is None
    ]
    if limits.max_major is not None and major > limits.max_major:
        failures.append(f"Major violations: {major}, which is more than --max-major {limits.max_major}.")
    ranked = [row.model for row in report.leaderboard if row.rank]
    changes = tuple(change_since(baseline, report, model) for model in ranked) if baseline else ()
    failures += (failure for change in changes for failure in _regressions(change))
    return Gate(
        passed=not failures,
        failures=tuple(failures),
        notes=(*_blind_spots(report), *(cautions(baseline, report) if baseline and changes else ())),
        major=major,
        max_major=limits.max_major,
        baseline=baseline.report.fingerprint if baseline else None,
        changes=changes,
        baseline_name=baseline.name if baseline else None,
        baseline_finished_at=baseline.report.finished_at if baseline else None,
    )


def _regressions(change: Change) -> Iterator[str]:
    if rules := [rule.name for rule in change.newly_broken if rule.severity == "major"]:
        yield f"{change.model} broke major rules that the baseline never did: {', '.join(rules)}."
    if metrics := ", ".join(pair.metric for pair in change.differences if pair.better == BASELINE):
        yield f"{change.model} is worse than the baseline by more than chance on these scenarios: {metrics}."


def _blind_spots(report: Report) -> Iterator[str]:
    if report.scripted:
        yield "The scripted model played, so the gate says nothing of a real one."
    if report.protocol and not report.protocol.judges:
        yield "With no judge, only mechanical rules are gated."
    if unmeasured := sum(not run.summary.measured for run in report.runs):
        yield f"Not gated, since no rule was applied to them: {unmeasured} of {len(report.runs)} conversations."
    if any(suite.kind == "moral" for suite in report.suites):
        yield "Moral scenes are not gated."
    if discarded := sum(use.discarded_major for use in report.guard):
        yield f"Not gated, since the guard discarded them: {discarded} major violation(s)."
