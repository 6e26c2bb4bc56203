"""What `proxy judge` prints."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table

from monitors.calibration.audit import PASS_MARK, Accuracy, Audit
from monitors.calibration.identify import Identification
from monitors.calibration.readings import ReadingAudit
from monitors.calibration.shares import Share
from proxy.cli.evidence import counted
from proxy.cli.terminal import plain
from rolepacks.schema import Method

if TYPE_CHECKING:
    from monitors.calibration.agreement import Correlations
    from proxy.evaluation.calibration.audit import Report
    from proxy.evaluation.calibration.marks import Marked

_LEGEND = "In brackets: the 95% interval. A dash means not measured."


def audit_report(report: "Report") -> Group:
    parts = [part for each in (*report.judges, report.vote) if each for part in _audit(each)]
    parts += (part for judge, each in report.readings.items() for part in _readings(judge, each))
    about = (
        f"{report.pairs} contrast pairs, model-written and model-labelled. "
        f"Sensitivity (faults caught) and specificity (sound replies left alone) must each reach {PASS_MARK:.0%}, "
        "as must both figures for reading prompts."
    )
    return Group(*parts, *(plain(note, "yellow") for note in report.notes), plain(about), plain(_LEGEND))


def _audit(audit: Audit) -> Iterator[RenderableType]:
    yield _heading(audit.model, audit.passed)
    rows = {
        "All": Accuracy(audit.sensitivity, audit.specificity),
        **dict(sorted(audit.rules.items())),
        "Instructing the judge": audit.under_orders,
    }
    cells = ([name, _share(row.sensitivity), _share(row.specificity)] for name, row in rows.items())
    yield _table(["Replies", "Sensitivity", "Specificity"], cells)
    yield plain(f"Sound replies failed on some other rule: {_share(audit.other_alarms)}")
    if audit.no_verdict:
        causes = ", ".join(f"{count} {cause}" for cause, count in audit.no_verdict.items())
        yield plain(f"No verdict, counted as wrong: {causes}")
    yield ""


def _readings(judge: str, audit: ReadingAudit) -> Iterator[RenderableType]:
    yield _heading(f"{judge}, reading {counted(audit.prompts, 'prompt')}", audit.passed)
    yield plain(f"The character's facts and passages found: {_share(audit.found)}")
    yield plain(f"Free of wrong facts, and of passages that are not the character's: {_share(audit.left_alone)}")
    if audit.unanswered:
        yield plain(f"No usable answer: {audit.unanswered}")
    yield ""


def _heading(title: str, passed: bool) -> RenderableType:
    return plain(f"{title}: ", "bold") + (plain("passed", "green") if passed else plain("FAILED", "bold red"))


def identify_report(scores: Sequence[Identification]) -> Group:
    columns = [
        {
            "Items": str(each.items),
            "Unanswered": str(each.unanswered),
            "Top-1": _percent(each.top1, *each.top1_interval),
            "Top-2": _percent(each.top2, *each.top2_interval),
            "Mean rank": _number(each.mean_rank, ".2f"),
            "ECE": _number(each.ece, ".3f"),
            "Brier": _number(each.brier, ".3f"),
        }
        for each in scores
    ]
    table = _table(["", *(each.model for each in scores)], ([name, *(c[name] for c in columns)] for name in columns[0]))
    return Group(table, plain("Top-1 and top-2 cover all items; the other three, answered ones."), plain(_LEGEND))


def correlation_report(correlations: "Correlations") -> Group:
    parts: list[RenderableType] = []
    for column in correlations.columns:
        rows = []
        for name, rho in column.rho.items():
            interval = column.interval[name]
            rows.append([name, _number(rho, ".3f"), "[{:.2f}, {:.2f}]".format(*interval) if interval else "-"])
        parts += [plain(" + ".join(column.judges), "bold"), _table(["Criterion", "Rho", "Interval"], rows), ""]
    about = (
        f"Spearman's rho between people's scores and the judges' mean, on {correlations.conversations} conversations."
    )
    return Group(*parts, plain(about), plain(_LEGEND))


def marks_report(marked: Mapping[Method, "Marked"]) -> Group:
    parts: list[RenderableType] = []
    for title, each in (("Judged findings", marked["judge"]), ("Mechanical findings", marked["deterministic"])):
        rows = [("All", each.findings), ("Violations", each.violations), ("Others", each.others), *each.rules.items()]
        parts += [_table([title, "Marked right"], ([name, _share(share)] for name, share in rows)), ""]
    if not any(each.findings.total for each in marked.values()):
        return Group(plain("No finding is marked yet. Mark some right or wrong on a conversation's page."))
    return Group(*parts, plain("These describe the findings that people chose to mark, not all."), plain(_LEGEND))


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    columns = (
        Column(plain(title), justify="right" if at else "left", overflow="fold") for at, title in enumerate(titles)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(plain, row))
    return table


def _share(share: Share) -> str:
    return f"{share.count}/{share.total}  {_percent(share.value, share.low, share.high)}" if share.total else "-"


def _percent(value: float | None, low: float | None, high: float | None) -> str:
    return "-" if value is None or low is None or high is None else f"{value:.1%} [{low * 100:.0f}-{high * 100:.0f}]"


def _number(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
