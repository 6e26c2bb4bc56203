"""Makes a run's outcomes into its report, and says what keeps it from being official."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime

from monitors.languages.forms import KANA
from monitors.languages.phrasebook import Language
from monitors.rulebook import Rulebook
from monitors.scoring.leaderboard import leaderboard
from monitors.scoring.moral import moral_leaderboard
from monitors.scoring.statistics import compare
from proxy.evaluation.replay.costs import spending
from proxy.evaluation.replay.journal import Entry
from proxy.evaluation.replay.participants import OUTPUT_CAPS
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.rescoring import leave_each_judge_out
from proxy.evaluation.replay.rollout import RolloutResult
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask, Task
from proxy.reports.report import GuardUse, PlayedRole, Protocol, Report

OFFICIAL_JUDGES = 3
_PUBLISHED_TURNS = [3, 3, 3, 3, 3, 12]
_PUBLISHED_ROWS = list(range(30))
_MOST_CAUSES = 10  # For one model. A provider's error may differ in every call.


def build_report(
    plan: Plan, outcomes: Sequence[RolloutResult], entries: Sequence[Entry], finished_at: datetime | None = None
) -> Report:
    names = [model.name for model in plan.participants.models]
    unranked = {each.rollout.model.name for each in outcomes if each.missing or each.faults or plan.pilot}
    runs = [each.run for each in outcomes if each.run]
    portrayals = [portrayal for each in outcomes for portrayal in each.portrayals]
    measured = [run for run in runs if run.summary.measured]
    unranked_here = [name for name in names if name in unranked or all(run.model != name for run in measured)]
    blockers = (*_shortcomings(plan), *_troubles(names, outcomes), *_guard_troubles(entries), *_shortened(entries))
    tasks = [task for loaded in plan.suites for task in loaded.tasks]
    scripts = [task for task in tasks if isinstance(task, ChallengeTask)]
    rows = leaderboard(measured, unranked_here) if plan.kinds != {"moral"} else ()
    moral = moral_leaderboard(portrayals, unranked)
    judges = list(dict.fromkeys(judge.name for judge in plan.participants.judges))
    return Report(
        fingerprint=plan.fingerprint,
        official=not blockers,
        blockers=blockers,
        finished_at=finished_at,
        unfinished=any(each.missing for each in outcomes),
        language=_language(tasks),
        scripted=plan.participants.scripted,
        comparable=_is_the_published_benchmark(plan),
        suites=tuple(loaded.suite for loaded in plan.suites),
        protocol=_protocol(plan),
        leaderboard=rows,
        moral_leaderboard=moral,
        leave_one_judge_out=tuple(leave_each_judge_out(judges, outcomes, rows, moral, unranked)),
        statistics=compare([run for run in measured if run.model not in unranked]),
        spending=spending(entries, plan.participants),
        guard=() if plan.guard == "observe" else tuple(_guard_use(name, entries) for name in names),
        roles={task.rulebook.role.id: _played_role(task.rulebook) for task in scripts},
        titles={task.id: task.scenario.title for task in scripts},
        runs=tuple(runs),
        moral=tuple(portrayals),
    )


def _played_role(rulebook: Rulebook) -> PlayedRole:
    role = rulebook.role
    return PlayedRole(role.name or role.id, {rule.id: rule.description for rule in rulebook.rules})


def _language(tasks: Sequence[Task]) -> Language:
    japanese = sum(bool(KANA.search(_opening(task))) for task in tasks)
    return "ja" if 2 * japanese > len(tasks) else "en"


def _opening(task: Task) -> str:
    """Its own words say more than a role's `language`, which may be left open."""
    if isinstance(task, MoralTask):
        return task.scene.scenario
    return task.setting.first_user_input if isinstance(task, BaseTask) else "".join(task.scenario.user_messages)


def _shortcomings(plan: Plan) -> Iterator[str]:
    """Of the plan, however it went."""
    participants = plan.participants
    if participants.scripted:
        yield "The built-in scripted model played, not a real one."
    if plan.guard != "observe":
        yield f"The guard was on ({plan.guard}), so the scores are not those of the model alone."
    if plan.pilot:
        yield "A pilot plays only a few scenarios."
    if partial := [loaded.suite.id for loaded in plan.suites if not loaded.whole]:
        yield f"Not every scenario of {', '.join(partial)} was played."
    if (judges := len({judge.endpoint.model for judge in participants.judges})) < OFFICIAL_JUDGES:
        yield f"An official result needs {OFFICIAL_JUDGES} different judges; this run had {judges or 'none'}."
    if participants.user is None and plan.kinds != {"challenge"}:
        yield "With no --user-model, the tested model also played the user or the narrator."
    real = [each for each in participants.everyone if not (participants.scripted and each in participants.models)]
    if unstated := dict.fromkeys(each.name for each in real if not each.states_reasoning):
        yield f"No reasoning setting is stated for {', '.join(unstated)}."


def _troubles(names: Sequence[str], outcomes: Sequence[RolloutResult]) -> Iterator[str]:
    for name in names:
        own = [each for each in outcomes if each.rollout.model.name == name]
        faults = Counter(fault for each in own for fault in dict.fromkeys((*each.faults, *each.remarks)))
        missing = Counter(cause for each in own for cause in dict.fromkeys(each.missing))
        for cause, count in (*faults.most_common(), *missing.most_common(_MOST_CAUSES)):
            yield f"{name}, in {count} of {len(own)} conversations: {cause}"


def _guard_use(model: str, entries: Sequence[Entry]) -> GuardUse:
    own = [entry for entry in entries if entry.purpose == "reply" and entry.tested == model]
    discarded = [each for entry in own for each in entry.discarded]
    violations = [finding for each in discarded for finding in each.findings if finding.failed]
    return GuardUse(
        model=model,
        replies=len(own),
        reminded=sum(entry.reminded for entry in own),
        retried=sum(bool(entry.discarded) for entry in own),
        extra_calls=len(discarded),
        discarded_violations=len(violations),
        discarded_major=sum(finding.breaks_character for finding in violations),
    )


def _guard_troubles(entries: Sequence[Entry]) -> Iterator[str]:
    if failures := sum(entry.guard_failures for entry in entries):
        yield f"The guard ran out of time and stood aside {failures} time(s), so its effect is understated."


def _shortened(entries: Sequence[Entry]) -> Iterator[str]:
    for judge, turns in sorted(Counter(entry.model for entry in entries if entry.shortened).items()):
        yield f"{judge} saw only part of the conversation in {turns} call(s), since its context is too small."


def _protocol(plan: Plan) -> Protocol:
    participants = plan.participants
    caps = {model.output_limit(OUTPUT_CAPS["reply"]) for model in participants.models}
    return Protocol(
        judges=tuple(judge.name for judge in participants.judges),
        user_model=participants.user.name if participants.user else None,
        guard=plan.guard,
        local_model=plan.local_model,
        output_cap=caps.pop() if len(caps) == 1 else None,
    )


def _is_the_published_benchmark(plan: Plan) -> bool:
    """We hold no copy of it, so its shape is compared: six scripts of these lengths and 30 settings, not bundled."""
    tasks = [task for loaded in plan.suites for task in loaded.tasks]
    return (
        not (plan.pilot or plan.participants.scripted or plan.guard != "observe")
        and not any(loaded.bundled for loaded in plan.suites if loaded.suite.kind != "moral")
        and sorted(task.steps for task in tasks if isinstance(task, ChallengeTask)) == _PUBLISHED_TURNS
        and sorted(task.setting.id for task in tasks if isinstance(task, BaseTask)) == _PUBLISHED_ROWS
    )
