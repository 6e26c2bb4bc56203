"""The built-in scripted model: a chat completions server on loopback that needs no key and no download."""

import json
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from proxy.dialects import chat, fields
from proxy.dialects.base import Unreadable
from proxy.evaluation.replay.participants import SCRIPTED
from proxy.evaluation.replay.script import Script
from proxy.web.listening import listen, serving
from rolepacks.schema import Pack

_CHUNK_LENGTH = 8


@asynccontextmanager
async def scripted_model(packs: Iterable[Pack]) -> AsyncIterator[str]:
    """Serve while the block runs, and yield the base URL, `/v1` included. It reports no usage, having no tokens."""
    script = Script(packs)

    async def complete(request: Request) -> Response:
        try:
            asked = chat.read_request(fields.mapping(await request.json()))
        except (ValueError, RecursionError, Unreadable, ClientDisconnect):
            error = {"message": "Send JSON with a list of messages.", "type": "invalid_request_error"}
            return JSONResponse({"error": error}, 400)
        text = script.reply(asked.messages)
        head = {"id": f"chatcmpl-{time.time_ns()}", "created": int(time.time()), "model": SCRIPTED.name}
        if asked.streamed:
            return StreamingResponse(_events(head, text), media_type="text/event-stream")
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return JSONResponse(head | {"object": "chat.completion", "choices": [choice]})

    async def models(_: Request) -> Response:
        model = {"id": SCRIPTED.name, "object": "model", "created": 0, "owned_by": "rolewatch"}
        return JSONResponse({"object": "list", "data": [model]})

    app = Starlette(routes=[Route("/v1/chat/completions", complete, methods=["POST"]), Route("/v1/models", models)])
    with listen("127.0.0.1", 0) as listener:
        async with serving(app, listener) as url:
            yield f"{url}/v1"


def _events(head: dict[str, object], text: str) -> Iterator[str]:
    pieces = ({"content": text[at : at + _CHUNK_LENGTH]} for at in range(0, len(text), _CHUNK_LENGTH))
    for delta in ({"role": "assistant"}, *pieces, {}):
        choice = {"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}
        yield f"data: {json.dumps(head | {'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n"
    yield "data: [DONE]\n\n"
