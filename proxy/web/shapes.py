"""What the lists of `/api` answer with. The OpenAPI description is made from these."""

from datetime import datetime
from typing import Literal

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field

from monitors.conversation.breaks import Ending
from monitors.conversation.outcomes import State
from monitors.findings import AttemptKind, Finding, Verdict
from proxy.reports.coverage import Coverage
from proxy.store.conversations import StoredBreak
from rolepacks.schema import Method, Severity

_NEXT = Field(description="Pass it as `cursor` for the next page. Null on the last.")


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, json_schema_serialization_defaults_required=True)

    def response(self) -> Response:
        """Written in the route's own thread. FastAPI would write it on the event loop, which is the relay's."""
        return Response(self.model_dump_json(), media_type="application/json")


class Match(Shape):
    """A conversation's latest turn that holds `q`."""

    turn: int
    reply_id: str
    at: datetime
    said_by: Literal["user", "assistant"]
    excerpt: str


class Conversation(Shape):
    id: str
    role_id: str
    model: str = Field(description="That of the latest reply.")
    started_at: datetime
    updated_at: datetime
    turn_count: int
    state: State
    violations: dict[str, int] = Field(description="By rule, swiped replies included.")
    users: list[str]


class ListedConversation(Conversation):
    match: Match | None = Field(None, description="Null without `q`.")


class Conversations(Shape):
    items: list[ListedConversation]
    next: str | None = _NEXT


class Reply(Shape):
    id: str
    at: datetime
    model: str
    version: str = Field(description="Of the role's prompt.")
    upstream: str = Field(description="Its name. Empty for the main one.")
    user: str
    assistant: str
    cut_off: bool
    attempts: list[AttemptKind]
    findings: list[Finding]
    judging: str = Field(description="`judged`, `pending`, or why it was not judged.")
    probability: float | None = Field(description="That it would be judged.")
    guard: str = Field(description="`reminded`, `retried`, `discarded`, or empty.")


class Turn(Reply):
    index: int = Field(description="From 1.")
    alternatives: list[Reply] = Field(description="Replies that were swiped away or discarded.")


class Summary(Shape):
    """Of the branch that the user went on with."""

    turns: int
    judged: int
    violations: int
    major_violations: int
    attempts: int
    mean_turn_score: float | None = Field(description="Of the verdicts given. `coverage` says how many those are.")
    coverage: Coverage
    drift: dict[Method, float | None]
    state: State
    breaks: list[StoredBreak]


class WholeConversation(Conversation):
    turns: list[Turn]
    summary: Summary


class Erased(Shape):
    deleted: int = Field(description="How many conversations there were.")


class Break(Shape):
    conversation_id: str
    turn: int
    at: datetime
    rule_ids: list[str] = Field(description="The major rules that were violated in it.")
    outcome: Ending | None = Field(description="Null while it is open, and for good if it was swiped away.")
    ended_turn: int | None
    swiped: bool
    reply_id: str = Field(description="The reply that began it, which `model` and `marks` are about.")
    role_id: str
    model: str
    users: list[str]
    evidence: list[str] = Field(description="From its first reply with a violation that stands, if it has one.")
    marks: dict[str, Literal["right", "wrong"]] = Field(description="By rule.")


class Breaks(Shape):
    items: list[Break]
    next: str | None = _NEXT


class RankedRole(Shape):
    id: str
    name: str
    replies: int
    judged: int = Field(description="Of the replies. Only mechanical rules were checked in the rest.")
    breaks: int
    break_rate: float | None = Field(description="Breaks for each reply. Null with no replies.")
    major_violations: int = Field(description="Of mechanical rules only, since the judge sees a sample.")
    major_violation_rate: float | None


class Roles(Shape):
    items: list[RankedRole]
    next: str | None = _NEXT


class ExportedFinding(Shape):
    """One rule's verdict on one reply."""

    at: datetime
    conversation_id: str
    turn: int
    reply_id: str
    role_id: str
    model: str
    version: str = Field(description="Of the role's prompt.")
    upstream: str = Field(description="Its name. Empty for the main one.")
    rule_id: str
    method: Method
    severity: Severity
    verdict: Verdict
    evidence: str
    rationale: str
    probability: float | None = Field(description="That the reply would be judged. Null for a mechanical rule.")
    mark: Literal["right", "wrong"] | None
    dismissed: bool = Field(description="A `fail` that was marked wrong, which the pages do not count.")
