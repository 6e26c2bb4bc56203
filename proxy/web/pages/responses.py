"""A template as a response: in the reader's language, under a policy that lets no chat text act as code."""

import hashlib
from collections.abc import Mapping
from functools import cache
from typing import get_args

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from proxy.web.pages.templating import FOLDER, Language, asset, environment

LANGUAGE_COOKIE = "rolewatch_language"
YEAR = 365 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # With `no-referrer`, our own forms would be sent with `Origin: null`.
    "Cache-Control": "no-store",
}
# Named here, since Windows takes media types from its registry, where a script may be plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
ASSETS = {file.name: kind for suffix, kind in _MEDIA_TYPES.items() for file in sorted(FOLDER.glob(f"static/*{suffix}"))}


def page(request: Request, template: str, values: Mapping[str, object], status: int = 200) -> Response:
    language = language_of(request)
    html = environment(language).get_template(template).render(values, request=request, version=_assets_version())
    response = HTMLResponse(html.encode(errors="replace"), status, HEADERS)
    if request.query_params.get("lang") == language:
        response.set_cookie(LANGUAGE_COOKIE, language, max_age=YEAR, httponly=True)
    return response


def language_of(request: Request) -> Language:
    asked, remembered = request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)
    return choose_language(asked, remembered, request.headers.get("accept-language", ""))


def choose_language(asked: str | None, remembered: str | None, accepted: str) -> Language:
    entries = (entry.lower().replace(" ", "").partition(";q=") for entry in accepted.split(","))
    # Weights run from 0 to 1 in plain decimals, so they sort as text.
    weighted = sorted(((weight or "1", tag) for tag, _, weight in entries), key=lambda each: each[0], reverse=True)
    wanted = (asked, remembered, *(tag.partition("-")[0] for weight, tag in weighted if weight.strip("0.")))
    return next((language for tag in wanted for language in get_args(Language) if language == tag), "en")


def assets() -> APIRouter:
    """These hold nothing private, and the page that asks for a token needs them."""
    routes = APIRouter()

    @routes.get("/static/{name}")
    def static_file(name: str) -> Response:
        if name not in ASSETS:
            raise HTTPException(404)
        return Response(asset(name), headers=HEADERS | {"Cache-Control": f"max-age={YEAR}"}, media_type=ASSETS[name])

    return routes


@cache
def _assets_version() -> str:
    return hashlib.blake2b("".join(map(asset, ASSETS)).encode(), digest_size=4).hexdigest()
