"""`/api/conversations`."""

from dataclasses import asdict
from typing import Annotated, get_args

from fastapi import APIRouter, HTTPException, Query, Response
from pydantic import BeforeValidator
from pydantic_core import to_json

from monitors.conversation.drift import Scores
from monitors.conversation.outcomes import State
from monitors.scoring.turns import drift_scores, rounded_mean, turn_score
from proxy.store import conversations, erasing
from proxy.store.conversations import ConversationDetail, StoredTurn
from proxy.store.database import Store
from proxy.store.repository import StoredReply
from rolepacks.schema import Method

_USUAL_LIMIT = 50
_SHOWN = (
    "id",
    "at",
    "model",
    "user",
    "assistant",
    "cut_off",
    "attempts",
    "findings",
    "judging",
    "probability",
    "guard",
)


def router(store: Store) -> APIRouter:
    routes = APIRouter(prefix="/api/conversations")

    @routes.get("")
    def list_conversations(
        role: str | None = None,
        model: str | None = None,
        rule: str | None = None,
        state: State | None = None,
        user: str | None = None,
        limit: Annotated[int, Query(ge=1, le=1000), BeforeValidator(_usual_if_blank)] = _USUAL_LIMIT,
        cursor: str | None = None,
    ) -> Response:
        if user == "":  # A script whose variable is unset must not be given everybody's chats.
            raise HTTPException(400, "user: is empty. Give the app's id for a person, or leave the parameter out.")
        after, filters = read_cursor(cursor), {"role": role, "model": model, "rule": rule, "state": state, "user": user}
        page = store.read(lambda db: conversations.page(db, limit=limit, after=after, **filters))
        return _json({"items": page.items, "next": write_cursor(page.next)})

    @routes.delete("")
    def delete_conversations(user: str = "") -> Response:
        if not user:
            raise HTTPException(400, "user: is missing. Give the app's id for the person whose chats are to be erased.")
        return _json({"deleted": erasing.erase_user(store, user)})

    @routes.get("/{conversation_id}")
    def get_conversation(conversation_id: str) -> Response:
        detail = store.read(lambda db: conversations.detail(db, conversation_id))
        if detail is None:
            raise _not_found()
        return _json(asdict(detail.listed) | {"turns": list(map(_turn, detail.turns)), "summary": summary(detail)})

    @routes.delete("/{conversation_id}", status_code=204)
    def delete_conversation(conversation_id: str) -> None:
        if not erasing.erase_conversation(store, conversation_id):
            raise _not_found()

    return routes


def write_cursor(position: tuple[float, str] | None) -> str | None:
    return f"{position[0]!r}_{position[1]}" if position else None


def _usual_if_blank(limit: object) -> object:
    return _USUAL_LIMIT if limit == "" else limit


def read_cursor(cursor: str | None) -> tuple[float, str] | None:
    if not cursor:
        return None
    time, _, conversation_id = cursor.partition("_")
    try:
        return float(time), conversation_id
    except ValueError as error:
        raise HTTPException(422, "cursor: not one that we gave. Pass a page's `next` as it came.") from error


def summary(detail: ConversationDetail) -> dict[str, object]:
    """Of the branch that the user went on with."""
    kept = [turn.kept for turn in detail.turns]
    failed = [finding for reply in kept for finding in reply.findings if finding.failed]
    scores = [drift_scores(reply.findings, drawn=reply.drawn) for reply in kept]
    return {
        "turns": len(kept),
        "judged": sum(reply.judging == "judged" for reply in kept),
        "violations": len(failed),
        "major_violations": sum(finding.breaks_character for finding in failed),
        "attempts": sum(len(reply.attempts) for reply in kept),
        "mean_turn_score": rounded_mean(turn_score(reply.findings) for reply in kept),
        "drift": {method: Scores().then(each.get(method) for each in scores).drift for method in get_args(Method)},
        "state": detail.listed.state,
        "breaks": detail.breaks,
    }


def _turn(turn: StoredTurn) -> dict[str, object]:
    kept = turn.kept
    return {"index": kept.turn} | _reply(kept) | {"alternatives": list(map(_reply, turn.swiped))}


def _reply(reply: StoredReply) -> dict[str, object]:
    return {name: getattr(reply, name) for name in _SHOWN}


def _json(value: object) -> Response:
    return Response(to_json(value), media_type="application/json")


def _not_found() -> HTTPException:
    return HTTPException(404, "No such conversation. It may have been deleted, or have expired.")
