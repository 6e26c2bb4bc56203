"""`GET /api/roles/{id}/estimates`."""

from typing import Annotated

from fastapi import APIRouter, Query

from proxy.store.database import Store
from proxy.store.judge_estimates import RuleEstimate, estimates
from proxy.store.totals import HOUR


def router(store: Store) -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/roles/{role_id:path}/estimates")
    def role_estimates(
        role_id: str, hours: Annotated[float, Query(gt=0, le=24 * 366)] = 24, model: str | None = None
    ) -> dict[str, list[RuleEstimate]]:
        since = store.clock() - hours * HOUR
        return {"rules": store.read(lambda connection: estimates(connection, role_id, since, model))}

    return routes
