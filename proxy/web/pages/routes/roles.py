"""`/roles`, and a role's rules with a box to try a reply."""

from functools import partial
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Request, Response

from proxy.pipeline.queries import TryReply
from proxy.processes.messages import MonitorUnavailable
from proxy.store import activity, conversations
from proxy.store.judge_estimates import estimates
from proxy.store.totals import HOUR
from proxy.web.pages.overview import Period
from proxy.web.pages.site import Site

TRIAL_CHARACTERS = 4000
TRIAL_SECONDS = 10
_FORM_BYTES = 2 * 9 * TRIAL_CHARACTERS + 100  # Two boxes, and a UTF-16 unit is at most three escaped bytes.
TOO_LONG = "That is too long to try here. Use `proxy check` for a long text."
UNKNOWN = "No such role is loaded, and no stored conversation has it."


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/roles")

    @routes.get("")
    async def list_page(request: Request) -> Response:
        def load() -> dict[str, object]:
            return {"seen": site.store.read(activity.choices).roles}

        return await site.show(request, "roles.html", await site.survey(), load)

    @routes.api_route("/{role_id}", methods=["GET", "POST"])
    async def role_page(request: Request, role_id: str, hours: Period = Period.DAY) -> Response:
        trial = await _try(site, role_id, request) if request.method == "POST" else None
        survey = await site.survey()
        sheet = await site.role_sheet(role_id) if survey else None

        def load() -> dict[str, object]:
            if survey and not sheet and not site.store.read(partial(conversations.page, limit=1, role=role_id)).items:
                raise HTTPException(404, UNKNOWN)
            since, versions = site.store.clock() - hours * HOUR, survey.versions.get(role_id) if survey else None
            rates = site.store.read(lambda db: estimates(db, role_id, since, versions=versions))
            shown = {"role_id": role_id, "sheet": sheet, "hours": hours, "trial": trial, "limit": TRIAL_CHARACTERS}
            return shown | {"rates": rates}

        return await site.show(request, "role.html", survey, load)

    return routes


async def _try(site: Site, role_id: str, request: Request) -> object:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > _FORM_BYTES:
            raise HTTPException(413, TOO_LONG)
    form = dict(parse_qsl(body.decode(errors="replace")))
    user, reply = (form.get(name, "").replace("\r\n", "\n") for name in ("user", "reply"))
    if max(len(user), len(reply)) > TRIAL_CHARACTERS:
        raise HTTPException(413, TOO_LONG)
    try:
        return await site.monitor.ask(TryReply(role_id, user, reply), TRIAL_SECONDS)
    except MonitorUnavailable as error:
        raise HTTPException(503, "The monitor is busy or restarting. Go back, and try again.") from error
