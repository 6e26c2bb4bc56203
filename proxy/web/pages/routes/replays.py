"""`/replays`, each run's report, and the comparison of two runs."""

from collections.abc import Sequence

from fastapi import APIRouter, HTTPException, Request, Response

from proxy.reports.figures import digest
from proxy.reports.finished import FinishedRun, finished_runs, started_runs
from proxy.web.pages.responses import page
from proxy.web.pages.site import Site


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/replays")
    data_dir = site.settings.data_dir

    @routes.get("")
    def list_page(request: Request) -> Response:
        values = {"runs": finished_runs(data_dir), "started": started_runs(data_dir), "data_dir": data_dir}
        return page(request, "replays.html", values)

    @routes.get("/compare")
    def comparison_page(request: Request, a: str | None = None, b: str | None = None) -> Response:
        from proxy.reports.comparison import compare_runs  # It brings NumPy, which no other page needs.

        if a is None and b is None:  # A run may be called that.
            return report_page(request, "compare")
        runs = finished_runs(data_dir)
        before, after = _named(runs, a), _named(runs, b)
        comparison = compare_runs(before.report, after.report)
        values = {"runs": runs, "before": before, "after": after, "comparison": comparison}
        return page(request, "replay_comparison.html", values)

    @routes.get("/{name}")
    def report_page(request: Request, name: str) -> Response:
        """Drawn from report.json: a report.html that somebody else put there would run with this site's access."""
        runs = finished_runs(data_dir)
        run = _named(runs, name)
        values = {"run": run, "report": run.report, "digest": digest(run.report), "sides": _likely_sides(run, runs)}
        return page(request, "replay.html", values)

    return routes


def _named(runs: Sequence[FinishedRun], name: str | None) -> FinishedRun:
    run = next((run for run in runs if run.name == name), None)
    if run is None:
        raise HTTPException(404, "No such run, or its report.json cannot be read.")
    return run


def _likely_sides(run: FinishedRun, runs: Sequence[FinishedRun]) -> list[FinishedRun]:
    """The run and its likeliest partner, older first: its baseline, else the nearest in time that shares a suite."""
    suites, gate = {suite.id for suite in run.report.suites}, run.report.gate

    def distance(other: FinishedRun) -> tuple[bool, bool, float]:
        is_baseline = gate is not None and gate.baseline_name == other.name
        unrelated = suites.isdisjoint(suite.id for suite in other.report.suites)
        return not is_baseline, unrelated, abs(other.finished_at - run.finished_at)

    partner = min((other for other in runs if other is not run), key=distance, default=None)
    return sorted((partner, run), key=lambda each: each.finished_at) if partner else []
