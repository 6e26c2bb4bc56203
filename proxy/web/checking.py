"""`POST /api/check`."""

from asyncio import Lock

from fastapi import APIRouter, HTTPException, Request, Response

from proxy.pipeline.queries import CheckChat
from proxy.processes.monitor import Monitor
from proxy.web.asking import ask, read_body
from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE, blaming

MAX_BODY_BYTES = 4 * MEGABYTE
TOO_LARGE = f"body: too large: the limit is {MAX_BODY_BYTES // MEGABYTE} MB. Split the chat, or use `proxy check`."

_OBJECTS = {"type": "array", "items": {"type": "object"}}
_ID = {"anyOf": [{"type": "string"}, {"type": "integer"}]}
_CHAT = {
    "type": "object",
    "required": ["messages"],
    "properties": {
        "id": _ID,
        "messages": _OBJECTS | {"description": "OpenAI chat messages."},
        "role": {"anyOf": [{"type": "string"}, {"type": "object"}], "description": "A role's id, or a whole role."},
    },
}
_CHECKED = {
    "type": "object",
    "required": ["id", "role_id", "turns"],
    "properties": {"id": _ID, "role_id": {"type": "string"}, "turns": _OBJECTS},
}


def router(monitor: Monitor) -> APIRouter:
    routes = APIRouter()
    turns = Lock()  # However many requests come at once, a live reply waits for one slice of one of them.

    @routes.post(
        "/api/check",
        openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": _CHAT}}}},
        responses={200: {"content": {"application/json": {"schema": _CHECKED}}}},
    )
    async def check_chat(request: Request) -> Response:
        """Check one conversation as `proxy check --json` does. Nothing is stored or counted, and no judge is called."""
        body = await read_body(request, MAX_BODY_BYTES, TOO_LARGE)
        try:
            with blaming("body"):
                line = body.decode("utf-8-sig")
            return Response(await ask(monitor, CheckChat(line), turns), media_type="application/json")
        except InputError as error:
            raise HTTPException(400, str(error)) from error

    return routes
