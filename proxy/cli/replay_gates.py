"""What `proxy replay` prints of the guard and the gates."""

from rich import box
from rich.table import Column, Table

from proxy.cli.evidence import counted
from proxy.cli.replay_words import phrase, term, translated
from proxy.cli.terminal import output, plain
from proxy.reports.report import Change, Gate, Report


def print_guard(report: Report) -> None:
    for use in report.guard:
        acted = f"of {counted(use.replies, 'reply', 'replies')}, {use.reminded} reminded and {use.retried} retried"
        held = f"{counted(use.discarded_violations, 'violation')} ({use.discarded_major} major), not scored"
        extra = counted(use.extra_calls, "extra call") + (f", with {held}" if use.extra_calls else "")
        output.print(plain(f"Guard on {use.model}: ", "bold") + plain(f"{acted}. {extra}."))


def print_gate(gate: Gate) -> None:
    for change in gate.changes:
        _print_change(change)
    verdict, style = ("Gate passed", "bold green") if gate.passed else ("Gate failed", "bold red")
    major = phrase("Major violations: %(count)s.", count=f"{gate.major:,}")
    output.print(plain(f"\n{phrase(verdict)}", style) + plain(f"  {major}"))
    for failure in gate.failures:
        output.print(plain(f"  - {translated(failure)}"))
    for note in gate.notes:
        output.print(plain(f"  {phrase('Note: %(note)s', note=translated(note))}", "yellow"))


def _print_change(change: Change) -> None:
    models = {"model": change.model, "baseline": change.baseline_model}
    output.print(plain("\n" + phrase("%(model)s against the baseline's %(baseline)s", **models), "bold"))
    for title, rules in (("Newly broken", change.newly_broken), ("Newly fixed", change.newly_fixed)):
        listed = ", ".join(f"{rule.name} ({term('SEVERITIES', rule.severity).lower()})" for rule in rules)
        output.print(plain(f"  {phrase(title)}: {listed or phrase('none')}"))
    calls = {"here": f"{change.extra_calls:,}", "there": f"{change.baseline_extra_calls:,}"}
    output.print(plain("  " + phrase("Extra calls: %(here)s, against %(there)s", **calls)))
    output.print("", _differences(change))


def _differences(change: Change) -> Table:
    titles = ("Baseline", "This run", "Difference", "Interval (95%%)")
    figures = (Column(phrase(title), justify="right", no_wrap=True) for title in titles)
    table = Table(
        Column(overflow="fold"),
        *figures,
        phrase("Beyond chance"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 0, 0, 1),
    )
    for pair in change.differences:
        gap = pair.difference
        scores = (f"{side[pair.metric]:.1f}" for side in (change.baseline_scores, change.scores))
        interval = "{:+.1f} to {:+.1f}".format(*gap.interval) if gap.interval else "-"
        verdict = term("BEYOND_CHANCE", pair.better).lower()
        table.add_row(term("DIFFERENCES", pair.metric), *scores, f"{gap.value:+.1f}", interval, verdict)
    return table
