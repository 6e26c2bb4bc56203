"""A role's page: its facts, its rules and its edits, a box to try a reply, and its download as a pack."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response
from sqlalchemy import Connection

from proxy.pipeline.edit_queries import ExportRole, RoleView, ViewRole
from proxy.pipeline.queries import CatalogueStatus, TryReply
from proxy.store import readings
from proxy.store.briefings import has_chats
from proxy.store.edits import revisions
from proxy.store.judge_estimates import estimates
from proxy.store.totals import HOUR
from proxy.web.asking import UNKNOWN_ROLE, ask_about_role, read_form
from proxy.web.pages.input_errors import explained
from proxy.web.pages.overview import Period
from proxy.web.pages.responses import HEADERS
from proxy.web.pages.role_pack import zipped_pack
from proxy.web.pages.routes.variants import timeline
from proxy.web.pages.site import Site
from rolepacks.errors import InputError
from rolepacks.text import MAX_ID_LENGTH, one_line

if TYPE_CHECKING:
    from monitors.turns import Turn

TRIAL_CHARACTERS = 4000
REVISIONS_SHOWN = 20
_FORM_BYTES = 9 * (2 * TRIAL_CHARACTERS + MAX_ID_LENGTH) + 100  # A UTF-16 unit is at most three escaped bytes.
TOO_LONG = "That is too long to try here. Use `proxy check` for a long text."


@dataclass(frozen=True, slots=True)
class Trial:
    turn: "Turn"
    user_name: str


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/roles")

    @routes.api_route("/{role_id}", methods=["GET", "POST"])
    async def role_page(request: Request, role_id: str, hours: Period = Period.DAY, saved: bool = False) -> Response:
        trial = await _try(site, role_id, request) if request.method == "POST" else None
        survey = await site.survey()
        view = await site.ask_briefly(ViewRole(role_id)) if survey else None
        shown: dict[str, object] = {"role_id": role_id, "view": view, "hours": hours, "trial": trial, "saved": saved}
        shown |= {"limit": TRIAL_CHARACTERS, "has_judge": site.has_judge, "namesakes": _namesakes(view, survey)}

        def load(connection: Connection) -> dict[str, object]:
            if survey and not view and not has_chats(connection, role_id):
                raise HTTPException(404, UNKNOWN_ROLE)
            since, versions = site.store.clock() - hours * HOUR, survey.versions.get(role_id) if survey else None
            steps = pairwise(revisions(connection, role_id, REVISIONS_SHOWN + 1))
            return shown | {
                "rates": estimates(connection, role_id, since, versions=versions),
                "history": [(revision, revision.edit.since(before.edit)) for revision, before in steps],
                "variants": timeline(connection, role_id, most=5),
                "reading": next(iter(readings.latest(connection, 1, role_id=role_id)), None),
            }

        return await site.show(request, "role.html", survey, lambda: site.store.read(load))

    @routes.get("/{role_id}/pack.zip")
    async def pack_download(request: Request, role_id: str) -> Response:
        try:
            role = await ask_about_role(site.monitor, ExportRole(role_id))
        except InputError as error:
            raise HTTPException(409, explained(error, request)) from error
        saved_as = f"attachment; filename=\"pack.zip\"; filename*=UTF-8''{quote(role_id, safe='')}.zip"
        headers = HEADERS | {"Content-Disposition": saved_as}
        return Response(zipped_pack(role), headers=headers, media_type="application/zip")

    return routes


async def _try(site: Site, role_id: str, request: Request) -> Trial:
    form = await read_form(request, _FORM_BYTES, TOO_LONG)
    user, reply, user_name = form.get("user", ""), form.get("reply", ""), one_line(form.get("user_name", ""))
    if max(len(user), len(reply)) > TRIAL_CHARACTERS:
        raise HTTPException(413, TOO_LONG)
    return Trial(await ask_about_role(site.monitor, TryReply(role_id, user, reply, user_name)), user_name)


def _namesakes(view: RoleView | None, survey: CatalogueStatus | None) -> list[str]:
    """The other roles of this name, to which a prompt may have gone that was meant for this one."""
    if not (view and survey and (role := view.details.role).name):
        return []
    return [role_id for role_id, each in survey.known.items() if each.name == role.name and role_id != role.id]
