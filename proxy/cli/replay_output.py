"""What `proxy replay` prints."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Column, Table

from proxy.cli.evidence import counted, one_line, print_violations
from proxy.cli.leaderboard_table import leaderboard_table, moral_table, statistics_table
from proxy.cli.replay_gates import print_gate, print_guard
from proxy.cli.replay_words import phrase, sentence, translated
from proxy.cli.terminal import errors, output, plain
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.runner import ReplayResult
from proxy.evaluation.replay.suites import rulebooks_of
from proxy.reports import REPORT_FILE
from proxy.reports.fidelity import Band, Curve, fidelity
from proxy.reports.report import Report, Run, Spending

_SCRIPTED = (
    "The built-in scripted model is playing: its lines are fixed, so the scores describe no real model. "
    "The checks on them are real. To test a model, give --upstream URL --model NAME."
)


def opening(plan: Plan, live_guard: str) -> None:
    rollouts = plan.rollouts()
    suites = ", ".join(dict.fromkeys(rollout.suite for rollout in rollouts))
    models = ", ".join(model.name for model in plan.participants.models)
    output.print(plain(f"{'Pilot of ' if plan.pilot else ''}{suites}", "bold"), end="")
    output.print(plain(f": {counted(len(rollouts), 'conversation')} with {models}."))
    for suite in (loaded.suite for loaded in plan.suites if loaded.suite.skipped):
        output.print(plain(sentence("skipped", suite), "yellow"))
    if plan.participants.scripted:
        output.print(plain(_SCRIPTED, "yellow"))
    own_guards = {each.role.guard for each in rulebooks_of(plan.suites).values()}
    if unused := sorted(mode for mode in {live_guard, *own_guards} if mode and mode not in ("observe", plan.guard)):
        output.print(plain(f"guard: {', '.join(unused)} is set for live traffic. Replay obeys only --guard.", "yellow"))
    if not plan.participants.judges:
        blind = [loaded.suite.id for loaded in plan.suites if loaded.suite.kind != "challenge"]
        also = f", and neither is anything in {', '.join(blind)}" if blind else ""
        output.print(plain(f"With no --judge-model, judged rules and quality are not measured{also}.", "yellow"))


@contextmanager
def progress(plan: Plan, folder: Path) -> Iterator[Callable[[int], None]]:
    output.print(plain(f"Run folder: {folder}", "dim"))
    columns = ("Calls", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("", total=sum(map(plan.most_calls, plan.rollouts())))
        yield lambda calls: bar.advance(task, calls)


def forecast(plan: Plan, rows: Sequence[Spending]) -> None:
    headings = (Column(title, justify="right") for title in ("Calls", "Tokens in", "Tokens out", "Cost"))
    table = Table(Column("Model", overflow="fold"), "Purpose", *headings, box=box.SIMPLE_HEAD)
    for row in rows:
        counts = (f"{number:,}" for number in (row.calls, row.input_tokens, row.output_tokens))
        table.add_row(plain(row.model), row.purpose, *counts, "-" if row.cost is None else f"{row.cost:.4f}")
    if rows:
        output.print(table)
    most = "At most " if "moral" in plan.kinds else ""
    calls = counted(sum(row.calls for row in rows), "call")
    output.print(plain(f"{most}{calls} to make. Estimated cost: {_cost(rows)}.", "bold"))
    output.print(
        plain("Tokens are guessed from the prompts' length, with no reasoning, until a --pilot in --out measures them.")
    )
    if plan.guard == "retry":
        output.print(plain("The guard may make up to two more calls for each reply."))
    output.print(plain("This was a dry run: no call was made."))


def results(plan: Plan, ending: ReplayResult, folder: Path) -> None:
    report = ending.report
    if ending.missing and not (report.runs or report.moral):  # Empty tables would only bury the cause.
        _spending(plan, ending)
        return
    for run in report.runs:
        _violations(run, _title(run.model, run.scenario_id, run.repeat, plan))
    for each in report.moral:
        if each.flaws:
            output.print(plain(f"\n{_title(each.model, each.scene, each.repeat, plan)}  {each.character}", "bold"))
            for flaw in each.flaws:
                output.print(plain(f"  severity {flaw.severity}  ", "yellow") + plain(one_line(flaw.instance)))
    _scores(report)
    print_guard(report)
    if report.blockers:
        output.print(plain(f"{phrase('Not an official result')}:", "bold"))
        output.print(plain("\n".join(f"  - {translated(blocker)}" for blocker in report.blockers)))
    if not report.comparable:
        output.print(plain(phrase("These scores are not comparable with the published tables.")))
    _spending(plan, ending)
    output.print(plain(f"Report: {folder / 'report.html'}", "bold") + plain(f", with {REPORT_FILE} beside it"))
    if report.gate:
        print_gate(report.gate)


def _spending(plan: Plan, ending: ReplayResult) -> None:
    rows = ending.report.spending
    if calls := sum(row.calls for row in rows):
        reused = f", {calls - ending.new_calls:,} of them saved earlier" if calls > ending.new_calls else ""
        cost = "" if plan.participants.scripted and not plan.participants.judges else f" Cost: {_cost(rows)}."
        output.print(plain(f"{counted(calls, 'call')}{reused}.{cost}"))


def _scores(report: Report) -> None:
    if report.leaderboard:
        output.print("", leaderboard_table(report.leaderboard))
        for row in report.leaderboard:
            if (coverage := report.coverage(row.model)).checks:
                output.print(plain(f"{row.model}: {sentence('coverage_sentence', coverage)}"))
        output.print()
    if report.statistics and (len(report.statistics.standings) > 1 or report.statistics.repeats > 1):
        output.print(statistics_table(report.statistics), "")
    if report.moral_leaderboard:
        output.print("", moral_table(report.moral_leaderboard), "")
    if report.leave_one_judge_out:
        output.print(plain(phrase("With each judge left out"), "bold"))
        for without in report.leave_one_judge_out:
            output.print(plain(f"  {sentence('without_judge', without)}", "yellow" if without.moves else ""))
        output.print()
    for each in fidelity(report.runs):
        if each.kind == "long":
            output.print(plain(f"{each.scenario_id} by depth: the mean turn score (and that of the probes)", "bold"))
            output.print(_by_depth(each.curves))


def _by_depth(curves: Sequence[Curve]) -> Table:
    table = Table("Turns", *(Column(plain(each.model), justify="right", overflow="fold") for each in curves))
    table.box = box.SIMPLE_HEAD
    for bands in zip(*(each.bands for each in curves), strict=True):
        table.add_row(f"{bands[0].first}-{bands[0].last}", *map(_band, bands))
    return table


def _band(band: Band) -> str:
    return "{} ({})".format(*("-" if mean is None else f"{mean:.1f}" for mean in (band.score, band.probes)))


def _violations(run: Run, title: str) -> None:
    if any(turn.alternatives or any(finding.failed for finding in turn.findings) for turn in run.turns):
        output.print(plain(f"\n{title}", "bold"))
    for turn in run.turns:
        for each in turn.alternatives:
            print_violations(f"turn {turn.index}, discarded", each.assistant, each.findings)
        print_violations(f"turn {turn.index}", turn.assistant or "", turn.findings)


def _title(model: str, scenario: str | int, repeat: int, plan: Plan) -> str:
    return f"{model}  {scenario}" + (f"  repeat {repeat}" if plan.repeats > 1 else "")


def _cost(rows: Sequence[Spending]) -> str:
    known = sum(row.cost for row in rows if row.cost is not None)
    unknown = ", ".join(dict.fromkeys(row.model for row in rows if row.cost is None))
    if not unknown:
        return f"{known:.4f}"
    return f"{f'{known:.4f}, and ' if known else ''}unknown for {unknown} (no price, or no usage reported)"
