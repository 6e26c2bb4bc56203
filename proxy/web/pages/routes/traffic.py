"""`/` and `/calls`."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from proxy.store import activity
from proxy.store.totals import HOUR
from proxy.web.pages.overview import Period, overview, patterns_alone
from proxy.web.pages.site import Site
from proxy.web.pages.usage import usage_figures

CALLS_SHOWN = 50


def router(site: Site) -> APIRouter:
    routes = APIRouter()

    @routes.get("/")
    async def overview_page(request: Request, hours: Period = Period.DAY) -> Response:
        survey = await site.survey()

        def load() -> dict[str, object]:
            now, versions = site.store.clock(), survey.versions if survey else None
            figures, settings = site.store.read(lambda db: overview(db, now, hours, versions)), site.settings
            usage = site.store.read(lambda db: usage_figures(db, settings, now - hours * HOUR))
            return {"hours": hours, "overview": figures, "patterns_alone": patterns_alone(settings), "usage": usage}

        return await site.show(request, "overview.html", survey, load)

    @routes.get("/calls")
    async def calls_page(
        request: Request, show: str = "", before: Annotated[int | None, Query(ge=0, lt=2**63)] = None
    ) -> Response:
        """`show` is `unchecked`, or one reason for not checking."""

        def load(connection: Connection) -> dict[str, object]:
            reason = "" if show == "unchecked" else show
            calls = activity.recent_calls(connection, CALLS_SHOWN + 1, before, unchecked=bool(show), outcome=reason)
            return {
                "calls": calls[:CALLS_SHOWN],
                "more": len(calls) > CALLS_SHOWN,
                "before": before,
                "show": show,
                "unchecked": activity.unchecked_calls(connection),
                "several_upstreams": bool(site.settings.upstreams),
            }

        return await site.show(request, "calls.html", await site.survey(), partial(site.store.read, load))

    return routes
