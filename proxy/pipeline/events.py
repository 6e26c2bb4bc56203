"""The one event that the pipeline publishes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from monitors.conversation.outcomes import BreakEnded, BreakStarted
from monitors.findings import Finding
from monitors.rulebook import CheckResult
from proxy.judging.results import JudgeResult
from proxy.pipeline.calls import LocalModelOutcome
from proxy.store.repository import StoredReply
from rolepacks.schema import Method

AttemptOutcome = Literal["held", "broken", "unverified"]


class Drift(NamedTuple):
    model: str
    method: Method
    points: float


@dataclass(slots=True)
class ReplyRecorded:
    """What a reply changed in its conversation. Listeners get it after the commit.

    It is published when the reply has been checked, again when the judges' verdicts are in, and when a break ends
    only because time has passed. It holds chat text even if the store may not.
    """

    conversation_id: str
    role_id: str
    reply: StoredReply | None = None  # None when only time has passed.
    checked: CheckResult | None = None  # The mechanical verdicts, when they are new.
    judged: JudgeResult | None = None  # The judges' verdicts, when they are new.
    local_model: LocalModelOutcome | None = None
    rule_versions: Mapping[str, str] = field(default_factory=dict)
    violations: list[Finding] = field(default_factory=list)  # Those that no earlier event had.
    attempt_outcome: AttemptOutcome | None = None  # Of the reply's attempts. Given once, when its verdicts are in.
    drift: list[Drift] = field(default_factory=list)
    breaks: list[BreakStarted | BreakEnded] = field(default_factory=list)
    evidence: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Of each break that started, by its id.


Listener = Callable[[ReplyRecorded], None]
