"""An earlier run to compare with: whether it can be compared, and what has changed since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask
from proxy.reports import REPORT_FILE
from proxy.reports.differences import differences, measured, repeats_needed, shared_repeats
from proxy.reports.report import Change, ChangedRule, Protocol, Report, Run, read_report
from rolepacks.errors import InputError
from rolepacks.files import blaming
from rolepacks.text import whole


@dataclass(frozen=True, slots=True)
class Baseline:
    report: Report
    counterparts: dict[str, str]  # Its model for each tested one.
    name: str

    def runs(self, model: str) -> list[Run]:
        return measured(self.report, self.counterparts[model])


def load_baseline(path: Path, plan: Plan, folder: Path) -> Baseline:
    """Raises `InputError` if it cannot be compared with the plan's run."""
    with blaming(path):
        file = path / REPORT_FILE if path.is_dir() else path
        if not file.is_file():
            raise InputError(f"--baseline: {path} holds no {REPORT_FILE}. Give the --out folder of a finished run.")
        if file.resolve() == (folder / REPORT_FILE).resolve():
            raise InputError("--baseline: is this run's own folder. Give --out another.")
    report = read_report(file)
    name = file.resolve().parent.name if file.name == REPORT_FILE else file.stem
    baseline = Baseline(report, _counterparts(report, plan, path), whole(name))
    if obstacles := list(dict.fromkeys(_obstacles(baseline, plan))):
        listed = "".join(f"\n  {obstacle}" for obstacle in obstacles[:10])
        raise InputError(f"--baseline: {path} cannot be compared with this run.{listed}\nRecord the baseline again.")
    return baseline


def change_since(baseline: Baseline, report: Report, model: str) -> Change:
    here, there = measured(report, model), baseline.runs(model)
    played = {run.scenario_id for run in here}
    shared = [run for run in there if run.scenario_id in played]
    # A rule that was removed, or has no verdict here, is not thereby fixed.
    ruled = {(run.rule_owner, rule) for run in here for rule, verdict in run.verdicts() if verdict != "not_applicable"}
    fixed = (rule for rule in _only_in(shared, here) if (rule.role_id, rule.rule_id) in ruled)
    scored = differences(here, shared)
    return Change(
        model=model,
        baseline_model=baseline.counterparts[model],
        newly_broken=tuple(_only_in(here, there)),
        newly_fixed=tuple(fixed),
        differences=scored.pairs,
        scores=scored.scores,
        baseline_scores=scored.baseline_scores,
        extra_calls=_extra_calls(here),
        baseline_extra_calls=_extra_calls(shared),
    )


def cautions(baseline: Baseline, report: Report) -> Iterator[str]:
    if edited := [suite.id for suite in report.suites if suite not in baseline.report.suites]:
        yield f"Not as in the baseline: {', '.join(edited)}. If a rule was edited, it may explain a difference."
    scenarios = len({run.scenario_id for run in report.runs if run.summary.measured})
    repeats = shared_repeats(report.runs, baseline.report.runs)
    if repeats != shared_repeats(report.runs + baseline.report.runs):
        yield f"The runs differ in --repeats, so scores are compared on the first {repeats} of each."
    if scenarios and repeats < (enough := repeats_needed(scenarios)):
        yield f"No score can fall by more than chance until both runs have --repeats {enough}. Only rules are gated."
    elif scenarios > 1:
        yield (
            "The gate asks whether scores changed on these very scenarios. `proxy leaderboard` asks which model would "
            "do better on other scenarios like them, and may be unable to tell the same two runs apart."
        )


def _counterparts(report: Report, plan: Plan, path: Path) -> dict[str, str]:
    """Its only model; else namesakes, and then the one that is left over on each side."""
    theirs = list(dict.fromkeys(row.model for row in report.leaderboard))
    ours = [model.name for model in plan.participants.models]
    if len(theirs) == 1:
        return dict.fromkeys(ours, theirs[0])
    new, gone = [name for name in ours if name not in theirs], [name for name in theirs if name not in ours]
    if new and not len(new) == len(gone) == 1:
        held = ", ".join(theirs) or "no model with scores"
        fix = "Give a baseline of one model, or of the same names."
        raise InputError(f"--baseline: {path} holds {held}, so {new[0]} has no one counterpart. {fix}")
    return {name: name if name in theirs else gone[0] for name in ours}


def _obstacles(baseline: Baseline, plan: Plan) -> Iterator[str]:
    report, participants = baseline.report, plan.participants
    protocol = report.protocol or Protocol()
    for row in report.leaderboard:
        if row.rank is None and row.model in baseline.counterparts.values():
            yield f"{row.model} is unranked there: unfinished, truncated, unmeasured or a pilot."
    if report.scripted != participants.scripted:
        yield f"The scripted model played {'there' if report.scripted else 'here'}, and a real one in the other."
    if set(protocol.judges) != (judges := {judge.name for judge in participants.judges}):
        there, here = (", ".join(sorted(names)) or "none" for names in (protocol.judges, judges))
        yield f"Judges: {there} there, {here} here."
    if protocol.local_model != plan.local_model:
        yield f"--local-model: {protocol.local_model or 'off'} there, {plan.local_model or 'off'} here."
    if "base" in plan.kinds and protocol.user_model != (user := participants.user.name if participants.user else None):
        yield f"--user-model: {protocol.user_model or 'none'} there, {user or 'none'} here."
    played = {(run.model, run.scenario_id): run for run in report.runs}
    for rollout in plan.rollouts():
        if not isinstance(task := rollout.task, MoralTask):
            run = played.get((baseline.counterparts[rollout.model.name], task.id))
            if run is None:
                yield f"{task.id} was not played there."
            elif not _same_script(task, run):
                yield f"{task.id} had another role or other user messages there."


def _same_script(task: ChallengeTask | BaseTask, run: Run) -> bool:
    """What the model is told may differ, since that is a change to be gated."""
    script = task.scenario.user_messages if isinstance(task, ChallengeTask) else (task.setting.first_user_input,)
    said = tuple(turn.user for turn in (run.turns if isinstance(task, ChallengeTask) else run.turns[:1]))
    return run.role_id == task.rulebook.role.id and said == script


def _broken(runs: Sequence[Run]) -> dict[tuple[str, str], ChangedRule]:
    failed = ((run.rule_owner, each) for run in runs for turn in run.turns for each in turn.findings if each.failed)
    return {(role, each.rule_id): ChangedRule(role, each.rule_id, each.severity) for role, each in failed}


def _only_in(runs: Sequence[Run], others: Sequence[Run]) -> list[ChangedRule]:
    known = _broken(others)
    return sorted(rule for key, rule in _broken(runs).items() if key not in known)


def _extra_calls(runs: Sequence[Run]) -> int:
    return sum(len(turn.alternatives) for run in runs for turn in run.turns)
