"""`GET /api/roles/{id}/estimates`."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from proxy.store.judge_estimates import RuleEstimate, estimates
from proxy.store.totals import HOUR
from proxy.web.pages.site import Site
from proxy.web.parameters import Hours


def router(site: Site) -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/roles/{role_id:path}/estimates")
    async def role_estimates(
        role_id: str, hours: Hours = 24, model: str | None = None
    ) -> dict[str, list[RuleEstimate]]:
        survey, since = await site.survey(), site.store.clock() - hours * HOUR
        versions = survey.versions.get(role_id) if survey else None
        rules = await run_in_threadpool(site.store.read, lambda db: estimates(db, role_id, since, model, versions))
        return {"rules": rules}

    return routes
