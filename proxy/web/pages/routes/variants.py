"""A role's variants and the comparison of two, and the style of one conversation."""

from dataclasses import dataclass

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from monitors.variants.comparing import major_rate
from monitors.variants.diff import Line, diff
from monitors.variants.rates import Interval
from proxy.store import shadow_comparison, variants
from proxy.store.conversations import with_head
from proxy.store.prompt_versions import read_text
from proxy.store.variants import Variant
from proxy.web.conversations import no_such_conversation
from proxy.web.pages.site import Site
from proxy.web.styles import conversation_styles, variant_styles

DIFFS_SHOWN = 10  # In the timeline. Comparing two variants shows any other.
NO_VARIANT = "This role has no such variant. It may have expired, or have turned out to be part of another."


@dataclass(frozen=True, slots=True)
class Entry:
    """A variant in the timeline."""

    variant: Variant
    number: int  # From 1, for the oldest.
    rate: Interval
    previous: Variant | None
    changes: list[Line] | None  # To the prompt since the previous one. None if that is not shown.


def router(site: Site) -> APIRouter:
    routes = APIRouter()

    @routes.get("/roles/{role_id}/variants")
    async def variants_page(request: Request, role_id: str, a: str = "", b: str = "") -> Response:
        def load(connection: Connection) -> dict[str, object]:
            entries = timeline(connection, role_id)
            shown = {"role_id": role_id, "entries": entries, "pair": _pair(connection, role_id, entries, a, b)}
            return shown | {"candidates": shadow_comparison.candidates(connection, role_id)}

        return await site.show(request, "variants.html", await site.survey(), lambda: site.store.read(load))

    @routes.get("/conversations/{conversation_id}/style")
    async def style_page(request: Request, conversation_id: str) -> Response:
        def load(connection: Connection) -> dict[str, object]:
            if (found := with_head(connection, conversation_id)) is None:
                raise no_such_conversation()
            return {"listed": found[0], "styles": conversation_styles(connection, conversation_id, found[0].turn_count)}

        return await site.show(request, "style.html", await site.survey(), lambda: site.store.read(load))

    return routes


def timeline(connection: Connection, role_id: str, most: int = variants.MOST_LISTED) -> list[Entry]:
    """The newest first."""
    found = variants.of_role(connection, role_id)
    by_key, entries = {each.key: each for each in found}, []
    for position, variant in list(enumerate(found))[-most:]:
        previous = by_key.get(variant.previous or 0, found[position - 1] if position else None)
        changes = _changes(connection, previous, variant) if previous and len(found) - position <= DIFFS_SHOWN else None
        entries.append(Entry(variant, position + 1, major_rate(variant.tally), previous, changes))
    return entries[::-1]


def _pair(connection: Connection, role_id: str, entries: list[Entry], a_id: str, b_id: str) -> dict[str, object] | None:
    """The two that were asked for, else the newest and the one before."""
    if a_id or b_id:
        a, b = (variants.find(connection, role_id, each) for each in (a_id, b_id))
        if not (a and b):
            raise HTTPException(404, NO_VARIANT)
    elif entries and entries[0].previous:
        a, b = entries[0].previous, entries[0].variant
    else:
        return None
    found = {"comparison": variants.comparison(connection, a, b), "styles": variant_styles(connection, a, b)}
    return found | {"a": a, "b": b, "changes": _changes(connection, a, b)}


def _changes(connection: Connection, a: Variant, b: Variant) -> list[Line] | None:
    if a.version == b.version:
        return []
    old, new = (read_text(connection, each.role_id, each.version) for each in (a, b))
    return None if old is None or new is None else diff(old, new)
