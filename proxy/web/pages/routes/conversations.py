"""`/conversations`, which is also the search."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from proxy.store import activity, conversations, search
from proxy.store.filters import Page
from proxy.web.pages.filtering import Form, list_values, read_form
from proxy.web.pages.site import Site
from proxy.web.parameters import read_cursor

LISTED = 40
FIELDS = ("q", "role", "model", "rule", "state", "user", "since", "until")


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/conversations")

    @routes.get("")
    async def list_page(
        request: Request, q: Annotated[str, Query(max_length=search.LONGEST_PHRASE)] = "", cursor: str = ""
    ) -> Response:
        form = read_form(request, site.store.clock(), *FIELDS)
        phrase = q.strip() or q  # A phone's keyboard adds a space after a word.

        def load(connection: Connection) -> dict[str, object]:
            if not phrase:
                return _listing(connection, form, cursor)
            hits: Page[search.Hit] = Page([], None)
            if site.settings.store_text:
                hits = search.turns(connection, phrase, form.filters, limit=LISTED, after=read_cursor(cursor))
            return list_values(connection, form, cursor, hits)

        return await site.show(request, "conversations.html", await site.survey(), partial(site.store.read, load))

    return routes


def _listing(connection: Connection, form: Form, cursor: str) -> dict[str, object]:
    page = conversations.matching(connection, form.filters, limit=LISTED, after=read_cursor(cursor))
    previews = activity.previews(connection, [item.id for item in page.items])
    return list_values(connection, form, cursor, page) | {"previews": previews}
