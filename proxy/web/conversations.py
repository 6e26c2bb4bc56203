"""`/api/conversations`."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, get_args

from fastapi import APIRouter, HTTPException, Query, Response
from sqlalchemy import Connection

from monitors.conversation.drift import Scores
from monitors.conversation.outcomes import State
from monitors.scoring.turns import drift_scores, rounded_mean, turn_score
from proxy.reports.coverage import Coverage
from proxy.store import conversations, erasing, search
from proxy.store.conversations import ConversationDetail, StoredTurn
from proxy.store.database import Store
from proxy.store.filters import Filters, Position
from proxy.web import shapes
from proxy.web.parameters import (
    USUAL_LIMIT,
    Cursor,
    Limit,
    Model,
    Role,
    Rule,
    Since,
    Until,
    User,
    read_cursor,
    read_filters,
    write_cursor,
)
from rolepacks.schema import Method

Phrase = Annotated[
    str | None, Query(max_length=search.LONGEST_PHRASE, description="Any run of characters in a message or a reply.")
]


def router(store: Store, *, store_text: bool = True) -> APIRouter:
    routes = APIRouter(prefix="/api/conversations")

    @routes.get("", response_model=shapes.Conversations)
    def list_conversations(
        role: Role = None,
        model: Model = None,
        rule: Rule = None,
        state: State | None = None,
        user: User = None,
        q: Phrase = None,
        since: Since = None,
        until: Until = None,
        limit: Limit = USUAL_LIMIT,
        cursor: Cursor = None,
    ) -> Response:
        """Conversations with a reply in the period, newest first. With `q`, they are in order of their latest match."""
        filters, after = read_filters(role, model, rule, user, since, until, state), read_cursor(cursor)
        if q and not store_text:
            return shapes.Conversations(items=[], next=None).response()
        return store.read(partial(partial(_searched, q) if q else _listed, filters, limit, after)).response()

    @routes.delete("", response_model=shapes.Erased)
    def erase_user(user: User = None) -> Response:
        """Erase every conversation that a person took part in. It is refused without `user`."""
        if not user:
            raise HTTPException(400, "user: is missing. Give the app's id for the person whose chats are to be erased.")
        return shapes.Erased(deleted=erasing.erase_user(store, user)).response()

    @routes.get("/{conversation_id}", response_model=shapes.WholeConversation)
    def get_conversation(conversation_id: str) -> Response:
        """One conversation, with every turn of the branch that the user went on with."""
        detail = store.read(lambda db: conversations.detail(db, conversation_id))
        if detail is None:
            raise no_such_conversation()
        turns = list(map(_turn, detail.turns))
        return shapes.WholeConversation(**asdict(detail.listed), turns=turns, summary=summary(detail)).response()

    @routes.delete("/{conversation_id}", status_code=204)
    def delete_conversation(conversation_id: str) -> None:
        """Erase a conversation with its text, findings, marks and judge calls. Totals and metrics stay."""
        if not erasing.erase_conversation(store, conversation_id):
            raise no_such_conversation()

    return routes


def _listed(filters: Filters, limit: int, after: Position | None, connection: Connection) -> shapes.Conversations:
    page = conversations.matching(connection, filters, limit=limit, after=after)
    return shapes.Conversations.model_validate({"items": page.items, "next": write_cursor(page.next)})


def _searched(
    phrase: str, filters: Filters, limit: int, after: Position | None, connection: Connection
) -> shapes.Conversations:
    page = search.chats(connection, phrase, filters, limit=limit, after=after)
    items = [shapes.ListedConversation(**asdict(listed), match=_match(hit)) for listed, hit in page.items]
    return shapes.Conversations(items=items, next=write_cursor(page.next))


def _match(hit: search.Hit) -> shapes.Match:
    found = {"said_by": "user" if hit.by_user else "assistant", "excerpt": str(hit.excerpt)}
    return shapes.Match.model_validate(asdict(hit) | found)


def summary(detail: ConversationDetail) -> shapes.Summary:
    kept = [turn.kept for turn in detail.turns]
    failed = [finding for reply in kept for finding in reply.findings if finding.failed]
    scores = [drift_scores(reply.findings, drawn=reply.drawn) for reply in kept]
    return shapes.Summary(
        turns=len(kept),
        judged=sum(reply.judging == "judged" for reply in kept),
        violations=len(failed),
        major_violations=sum(finding.breaks_character for finding in failed),
        attempts=sum(len(reply.attempts) for reply in kept),
        mean_turn_score=rounded_mean(turn_score(reply.findings) for reply in kept),
        coverage=Coverage.of((reply.findings, reply.rules) for reply in kept),
        drift={method: Scores().then(each.get(method) for each in scores).drift for method in get_args(Method)},
        state=detail.listed.state,
        breaks=detail.breaks,
    )


def _turn(turn: StoredTurn) -> shapes.Turn:
    kept = {name: getattr(turn.kept, name) for name in shapes.Reply.model_fields}
    return shapes.Turn.model_validate(kept | {"index": turn.kept.turn, "alternatives": turn.swiped})


def no_such_conversation() -> HTTPException:
    return HTTPException(404, "No such conversation. It may have been deleted, or have expired.")
