"""`/breaks`, and `/roles` worst first."""

from functools import partial
from typing import get_args

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from proxy.pipeline.names import Names
from proxy.store import break_list, ranking
from proxy.store.totals import HOUR
from proxy.web.lists import read_rank
from proxy.web.pages.filtering import list_values, read_form
from proxy.web.pages.overview import Period, patterns_alone
from proxy.web.pages.responses import language_of
from proxy.web.pages.site import Site
from proxy.web.parameters import read_cursor

BREAKS_LISTED = 40
ROLES_LISTED = 50
MARKS = {mark: mark for mark in get_args(break_list.Marked)}


def router(site: Site) -> APIRouter:
    routes = APIRouter()
    common = {"patterns_alone": patterns_alone(site.settings)}

    @routes.get("/breaks")
    async def breaks_page(request: Request, cursor: str = "") -> Response:
        form = read_form(request, site.store.clock(), "role", "model", "rule", "mark", "user", "since", "until")
        if (mark := MARKS.get(form.given.get("mark"))) is None and "mark" in form.given:
            raise HTTPException(422, f"mark: use one of: {', '.join(MARKS)}.")

        def load(connection: Connection) -> dict[str, object]:
            page = break_list.page(connection, form.filters, limit=BREAKS_LISTED, after=read_cursor(cursor), mark=mark)
            return common | list_values(connection, form, cursor, page)

        return await site.show(request, "breaks.html", await site.survey(), partial(site.store.read, load))

    @routes.get("/roles")
    async def roles_page(request: Request, hours: Period = Period.DAY, name: str = "", cursor: str = "") -> Response:
        survey, start, wanted = await site.survey(), read_rank(cursor), name.strip().casefold()
        names = Names(survey.known if survey else {}, site.store, language_of(request))

        def load() -> dict[str, object]:
            roles = site.store.read(lambda db: ranking.worst_first(db, site.store.clock() - hours * HOUR, names))
            ranked = [
                (rank, role)
                for rank, role in enumerate(roles, 1)
                if wanted in role.id.casefold() or wanted in names.role(role.id).casefold()
            ]
            shown = {"roles": ranked[start : start + ROLES_LISTED], "total": len(roles), "found": len(ranked)}
            return common | shown | {"hours": hours, "name": name, "start": start, "listed": ROLES_LISTED}

        return await site.show(request, "roles.html", survey, load)

    return routes
