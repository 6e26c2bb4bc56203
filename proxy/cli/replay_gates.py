"""What `proxy replay` prints of the guard and the gates."""

from rich import box
from rich.table import Column, Table

from proxy.cli.evidence import counted
from proxy.cli.terminal import output, plain
from proxy.evaluation.replay.baseline import BASELINE, RUN
from proxy.reports.report import Change, Gate, Report

_BEYOND_CHANCE = {RUN: "better", BASELINE: "worse", None: "not shown"}
_RATES = {"major_free": "eligible, per 100 conversations", "major_rate": "major, per 100 conversations"}


def print_guard(report: Report) -> None:
    for use in report.guard:
        acted = f"of {counted(use.replies, 'reply', 'replies')}, {use.reminded} reminded and {use.retried} retried"
        held = f"{counted(use.discarded_violations, 'violation')} ({use.discarded_major} major), not scored"
        extra = counted(use.extra_calls, "extra call") + (f", with {held}" if use.extra_calls else "")
        output.print(plain(f"Guard on {use.model}: ", "bold") + plain(f"{acted}. {extra}."))


def print_gate(gate: Gate) -> None:
    for change in gate.changes:
        _print_change(change)
    verdict = plain("\nGate passed", "bold green") if gate.passed else plain("\nGate failed", "bold red")
    output.print(verdict + plain(f", with {counted(gate.major, 'major violation')}."))
    for failure in gate.failures:
        output.print(plain(f"  - {failure}"))
    for note in gate.notes:
        output.print(plain(f"  Note: {note}", "yellow"))


def _print_change(change: Change) -> None:
    output.print(plain(f"\n{change.model} against the baseline's {change.baseline_model}", "bold"))
    for title, rules in (("Newly broken", change.newly_broken), ("Newly fixed", change.newly_fixed)):
        listed = ", ".join(f"{rule.name} ({rule.severity})" for rule in rules)
        output.print(plain(f"  {title}: {listed or 'none'}"))
    output.print(plain(f"  Extra calls: {change.extra_calls:,}, against {change.baseline_extra_calls:,}"))
    figures = (Column(title, justify="right") for title in ("Difference", "95% interval"))
    table = Table("Metric", *figures, "Beyond chance", box=box.SIMPLE_HEAD, show_edge=False)
    for pair in change.differences:
        gap = pair.difference
        interval = "{:+.1f} to {:+.1f}".format(*gap.interval) if gap.interval else "-"
        table.add_row(_RATES.get(pair.metric, pair.metric), f"{gap.value:+.1f}", interval, _BEYOND_CHANCE[pair.better])
    output.print("", table)
