"""One conversation, and how one of its replies was judged."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection

from monitors.meaning import meaning_of
from monitors.scoring.turns import turn_score
from proxy.reports.coverage import Coverage
from proxy.reports.evidence import Point, outcome
from proxy.store import judge_calls, marks, shadows, windows
from proxy.store.chat_summary import chat_summary
from proxy.store.conversations import with_head
from proxy.store.repository import StoredReply
from proxy.web.conversations import no_such_conversation
from proxy.web.pages.responses import HEADERS
from proxy.web.pages.site import Site
from rolepacks.errors import InputError

TURNS_OF_CONTEXT = 3  # Shown before the turn that a link leads to.


def router(site: Site) -> APIRouter:
    routes = APIRouter(prefix="/conversations")

    @routes.get("/{conversation_id}")
    async def conversation_page(
        request: Request,
        conversation_id: str,
        first: Annotated[int | None, Query(alias="from", ge=1)] = None,
        turn: Annotated[int | None, Query(ge=1)] = None,
        follow: bool = False,
    ) -> Response:
        survey = await site.survey()
        first = first or (turn and max(1, turn - TURNS_OF_CONTEXT))
        read = partial(windows.window, conversation_id=conversation_id, first=first, following=follow)
        window = await run_in_threadpool(site.store.read, read)
        if window is None:
            raise no_such_conversation()
        sheet = await site.role_sheet(window.listed.role_id) if survey else None

        load = partial(site.store.read, partial(_conversation, window, {"chosen": turn, "sheet": sheet}))
        return await site.show(request, "conversation.html", survey, load)

    @routes.get("/{conversation_id}/suite.zip")
    async def suite_download(conversation_id: str) -> Response:
        await site.survey()
        return await run_in_threadpool(site.store.read, partial(_suite, conversation_id))

    @routes.get("/{conversation_id}/replies/{reply_id}")
    async def judging_page(request: Request, conversation_id: str, reply_id: str) -> Response:
        load = partial(site.store.read, partial(_judging, conversation_id, reply_id))
        return await site.show(request, "judging.html", await site.survey(), load)

    return routes


def _conversation(window: windows.Window, given: dict[str, object], connection: Connection) -> dict[str, object]:
    shown = [reply.id for turn in window.turns for reply in (turn.kept, *turn.swiped)]
    return given | {
        "window": window,
        "meaning_of": meaning_of,
        "window_turns": windows.TURNS,
        "marks": marks.of_conversation(connection, window.listed.id),
        "summary": chat_summary(connection, window),
        "points": [_point(turn.kept) for turn in window.turns],
        "coverage": Coverage.of((turn.kept.findings, turn.kept.rules) for turn in window.turns),
        "shadows": shadows.of_replies(connection, shown),
    }


def _judging(conversation_id: str, reply_id: str, connection: Connection) -> dict[str, object]:
    reply = windows.reply(connection, conversation_id, reply_id)
    if reply is None or (found := with_head(connection, conversation_id)) is None:
        raise no_such_conversation()
    calls = judge_calls.find(connection, conversation_id, reply_id=reply_id)
    return {"reply": reply, "role_id": found[0].role_id, "calls": calls}


def _suite(conversation_id: str, connection: Connection) -> Response:
    from proxy.reports.capture.suite import capture_suite  # It loads the checks, which the relay does without.
    from proxy.reports.capture.writing import zipped

    try:
        suite = capture_suite(connection, conversation_id)
    except InputError as error:
        raise HTTPException(409, str(error)) from error
    if suite is None:
        raise no_such_conversation()
    saved_as = {"Content-Disposition": f'attachment; filename="{suite.id}.zip"'}
    return Response(zipped(suite.files), headers=HEADERS | saved_as, media_type="application/zip")


def _point(reply: StoredReply) -> Point:
    """Short of a break, a score that lacks some verdicts is drawn as incomplete, whatever the others say."""
    result = outcome(reply.findings, reply.rules)
    lacking = result not in ("major", "exempt") and len(reply.findings) < reply.rules
    return Point(reply.turn, turn_score(reply.findings), "incomplete" if lacking else result)
