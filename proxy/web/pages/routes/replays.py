"""`/replays`, and each run's report."""

from fastapi import APIRouter, HTTPException, Request, Response

from proxy.reports.figures import digest
from proxy.reports.finished import finished_runs
from proxy.web.pages.responses import page
from proxy.web.pages.site import Site


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/replays")

    @routes.get("")
    def list_page(request: Request) -> Response:
        data_dir = site.settings.data_dir
        return page(request, "replays.html", {"runs": finished_runs(data_dir), "data_dir": data_dir})

    @routes.get("/{name}")
    def report_page(request: Request, name: str) -> Response:
        """Drawn from report.json: a report.html that somebody else put there would run with this site's access."""
        run = next((run for run in finished_runs(site.settings.data_dir) if run.name == name), None)
        if run is None:
            raise HTTPException(404, "No such run, or its report.json cannot be read.")
        return page(request, "replay.html", {"run": run, "report": run.report, "digest": digest(run.report)})

    return routes
