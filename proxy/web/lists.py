"""`GET /api/breaks` and `GET /api/roles`."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from proxy.pipeline.names import Names
from proxy.store import break_list, ranking
from proxy.store.totals import HOUR
from proxy.web import shapes
from proxy.web.pages.responses import language_of
from proxy.web.pages.site import Site
from proxy.web.parameters import (
    USUAL_LIMIT,
    Cursor,
    Hours,
    Limit,
    Model,
    Role,
    Rule,
    Since,
    Until,
    User,
    read_cursor,
    read_filters,
    unknown_cursor,
    write_cursor,
)

Mark = Annotated[
    break_list.Marked | None, Query(description="What a person said of a violation in the reply that began the break.")
]


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @routes.get("/breaks", response_model=shapes.Breaks)
    def list_breaks(
        role: Role = None,
        model: Model = None,
        rule: Rule = None,
        user: User = None,
        mark: Mark = None,
        since: Since = None,
        until: Until = None,
        limit: Limit = USUAL_LIMIT,
        cursor: Cursor = None,
    ) -> Response:
        """Breaks, newest first, by the time of the reply that began each."""
        filters, after = read_filters(role, model, rule, user, since, until), read_cursor(cursor)
        page = site.store.read(lambda db: break_list.page(db, filters, limit=limit, after=after, mark=mark))
        return shapes.Breaks.model_validate({"items": page.items, "next": write_cursor(page.next)}).response()

    @routes.get("/roles", response_model=shapes.Roles)
    async def list_roles(
        request: Request, hours: Hours = 24, limit: Limit = USUAL_LIMIT, cursor: Cursor = None
    ) -> Response:
        """Roles, worst first: by breaks for each reply. Findings that were marked wrong are not counted."""
        survey, start = await site.survey(), read_rank(cursor)
        names = Names(survey.known if survey else {}, site.store, language_of(request))

        def answer() -> Response:
            roles = site.store.read(lambda db: ranking.worst_first(db, site.store.clock() - hours * HOUR, names))
            items = [_ranked(role, names.role(role.id)) for role in roles[start : start + limit]]
            return shapes.Roles(items=items, next=str(start + limit) if len(roles) > start + limit else None).response()

        return await run_in_threadpool(answer)

    return routes


def read_rank(cursor: str | None) -> int:
    """The cursor of a ranking is how many roles came before."""
    if cursor and not (cursor.isdecimal() and len(cursor) < 10):
        raise unknown_cursor()
    return int(cursor or 0)


def _ranked(role: ranking.RoleRates, name: str) -> shapes.RankedRole:
    figures = {field: getattr(role, field) for field in shapes.RankedRole.model_fields if field != "name"}
    return shapes.RankedRole(name=name, **figures)
