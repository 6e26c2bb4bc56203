"""In what two runs differ, apart from their models."""

from collections.abc import Sequence

from proxy.reports.report import Protocol, Report

# These change how a conversation is scored, or whether it is real. The rest may be the very change under test.
UNLIKE_SCORING = {"judges", "simulated user", "local model", "whether the model was scripted"}


def differing_conditions(first: Report, second: Report) -> list[str]:
    others = _conditions(second)
    return [name for name, value in _conditions(first).items() if value != others[name]]


def _conditions(report: Report) -> dict[str, object]:
    protocol = report.protocol or Protocol()
    judges: Sequence[str] = protocol.judges or [judge for run in report.runs for judge in run.summary.judges]
    return {
        "suites": set(report.suites),
        "scenarios": {run.scenario_id for run in report.runs} | {each.scene for each in report.moral},
        "repeats": len({run.repeat for run in report.runs}),
        "judges": set(judges),
        "simulated user": protocol.user_model,
        "guard": protocol.guard,
        "local model": protocol.local_model,
        "output cap": protocol.output_cap,
        "whether the model was scripted": report.scripted,
    }
