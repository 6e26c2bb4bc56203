"""A role's candidates against its real models, and the tokens that it uses."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from proxy.shadow.candidate import configured_candidate
from proxy.store import conversations, shadow_comparison
from proxy.store.totals import HOUR
from proxy.web.asking import UNKNOWN_ROLE
from proxy.web.pages.overview import Period
from proxy.web.pages.site import Site
from proxy.web.pages.usage import usage_figures

COMPARISONS_SHOWN = 6


def router(site: Site) -> APIRouter:
    routes = APIRouter()

    @routes.get("/roles/{role_id}/shadow")
    async def shadow_page(request: Request, role_id: str, hours: Period = Period.DAY) -> Response:
        survey = await site.survey()

        def load(connection: Connection) -> dict[str, object]:
            if (
                survey
                and role_id not in survey.known
                and not conversations.page(connection, limit=1, role=role_id).items
            ):
                raise HTTPException(404, UNKNOWN_ROLE)
            return {
                "role_id": role_id,
                "hours": hours,
                "candidate": configured_candidate(site.settings),
                "rate": site.settings.shadow_rate,
                "comparisons": shadow_comparison.comparisons(connection, role_id, COMPARISONS_SHOWN),
                "figures": usage_figures(connection, site.settings, site.store.clock() - hours * HOUR, role_id),
            }

        return await site.show(request, "shadow.html", survey, partial(site.store.read, load))

    return routes
