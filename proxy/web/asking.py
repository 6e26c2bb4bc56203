"""Reads a request's body, and puts a question to the monitor on its behalf."""

from asyncio import Lock
from contextlib import nullcontext
from typing import Any, cast
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from proxy.pipeline.queries import Answer, Query, Unfinished
from proxy.processes.messages import MonitorUnavailable
from proxy.processes.monitor import Monitor

PATIENCE_SECONDS = 20
BUSY = "The monitor is busy or restarting. Try again in a moment."
UNKNOWN_ROLE = "No such role is loaded, and no stored conversation has it."


async def ask(monitor: Monitor, query: Query[Answer], turns: Lock | None = None) -> Answer:
    """Raise `InputError` if what was asked is at fault. Queries that share `turns` get a slice of time each in turn."""
    step: Query[Any] = query
    try:
        while True:
            async with turns or nullcontext():
                answer = await monitor.ask(step, PATIENCE_SECONDS)
            if not isinstance(answer, Unfinished):
                return cast("Answer", answer)
            step = answer
    except MonitorUnavailable as error:
        raise HTTPException(503, BUSY) from error


async def ask_about_role(monitor: Monitor, query: Query[Answer | None]) -> Answer:
    if (answer := await ask(monitor, query)) is None:
        raise HTTPException(404, UNKNOWN_ROLE)
    return answer


async def read_body(request: Request, limit: int, too_large: str) -> bytes:
    declared, body = request.headers.get("content-length", ""), bytearray()
    if declared.isdecimal() and int(declared) > limit:
        raise HTTPException(413, too_large)
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HTTPException(413, too_large)
    return bytes(body)


async def read_form(request: Request, limit: int, too_large: str) -> dict[str, str]:
    """A browser sends each line break as two characters."""
    body = await read_body(request, limit, too_large)
    fields = await run_in_threadpool(parse_qsl, body.decode(errors="replace"), keep_blank_values=True)
    return {name: value.replace("\r\n", "\n") for name, value in fields}
