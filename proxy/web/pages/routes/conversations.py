"""`/conversations`."""

from functools import partial

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from proxy.store import activity, conversations
from proxy.web.conversations import read_cursor, write_cursor
from proxy.web.pages.site import Site

LISTED = 40
NO_FILTER = ("", "All", "$__all", ".*")  # What a form and Grafana send for "any".


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/conversations")

    @routes.get("")
    async def list_page(
        request: Request,
        role: str = "",
        model: str = "",
        rule: str = "",
        state: str = "",
        user: str = "",
        cursor: str = "",
    ) -> Response:
        given = {"role": role, "model": model, "rule": rule, "state": state}
        filters = {name: value for name, value in given.items() if value not in NO_FILTER}
        filters |= {"user": user} if user else {}
        load = partial(site.store.read, partial(_listing, filters, cursor))
        return await site.show(request, "conversations.html", await site.survey(), load)

    return routes


def _listing(filters: dict[str, str], cursor: str, connection: Connection) -> dict[str, object]:
    page = conversations.page(connection, limit=LISTED, after=read_cursor(cursor), **filters)
    return {
        "filters": filters,
        "choices": activity.choices(connection),
        "items": page.items,
        "previews": activity.previews(connection, [item.id for item in page.items]),
        "cursor": cursor,
        "next": write_cursor(page.next),
    }
