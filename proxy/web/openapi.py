"""`GET /api/openapi.json`, which is made from the routes themselves."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.openapi.utils import get_openapi

_DESCRIPTION = (
    "Reads and corrects what Rolewatch has found. Times are ISO 8601. On loopback no token is needed; at any other "
    "address, send the admin token. The routes that are relayed to a model belong to that model's API."
)
_ERROR = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}
_ERRORS = {
    "400": "A parameter is unknown, repeated or not valid.",
    "401": "The admin token is missing or wrong.",
    "403": "The Host is unknown, another site sent the request, or no admin token is set.",
    "503": "The database or the monitor cannot be used at the moment.",
}
_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "The admin token."},
    "basic": {"type": "http", "scheme": "basic", "description": "The admin token as the password for any user name."},
}


def router() -> APIRouter:
    routes = APIRouter()

    @routes.get("/api/openapi.json", response_model=dict[str, Any])
    def describe_api(request: Request) -> Response:
        """This description."""
        found = get_openapi(
            title="Rolewatch", version=version("rolewatch"), description=_DESCRIPTION, routes=request.app.routes
        )
        found["paths"] = {path: methods for path, methods in found["paths"].items() if path.startswith("/api/")}
        for path, methods in found["paths"].items():
            for operation in methods.values():
                _add_errors(operation["responses"], names_something="_id}" in path)
        found["components"]["securitySchemes"] = _SCHEMES
        found["security"] = [{}, *({name: []} for name in _SCHEMES)]
        return Response(json.dumps(found, indent=1), media_type="application/json")

    return routes


def _add_errors(responses: dict[str, Any], *, names_something: bool) -> None:
    """Those that come from what all routes share, which FastAPI cannot see."""
    errors = _ERRORS | ({"404": "What the path names does not exist."} if names_something else {})
    for status, description in errors.items():
        responses.setdefault(status, {"description": description, "content": {"application/json": {"schema": _ERROR}}})
    if "422" in responses:  # FastAPI's own list of faults, or a sentence of ours.
        body = responses["422"]["content"]["application/json"]
        body["schema"] = {"anyOf": [body["schema"], _ERROR]}
