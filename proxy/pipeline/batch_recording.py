"""Records a batch of calls in one transaction: each in its conversation, and all in the log of calls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import insert

from proxy.judging.queue import JudgeQueue
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.metrics.tokens import count_usage
from proxy.pipeline.calls import AnyCall, CheckedCall, UncheckedCall
from proxy.pipeline.checking import Checker
from proxy.pipeline.conversation_lookup import claim, find, prefetch, resumes_a_cut_reply
from proxy.pipeline.reading import as_continuation
from proxy.pipeline.recorder import Recorder
from proxy.pipeline.recording import CallRecorder
from proxy.pipeline.reordering import ReorderBuffer
from proxy.pipeline.roles import SeenRoles
from proxy.relay.capture import CallInfo
from proxy.store import retention
from proxy.store.database import Transaction
from proxy.store.tables import calls

if TYPE_CHECKING:
    from proxy.pipeline.shadowing import Shadowing

_LOG_CALLS = insert(calls)


@dataclass
class BatchRecorder:
    new_recorder: Callable[[Transaction], Recorder]
    checker: Checker
    reordering: ReorderBuffer
    roles: SeenRoles
    judging: JudgeQueue
    shadowing: "Shadowing | None"

    def record(self, items: Sequence[AnyCall], transaction: Transaction) -> list[CheckedCall]:
        """Return the calls that wait for another replica."""
        recorder = self.new_recorder(transaction)
        prefetch(recorder.repository, [item.context for item in items if isinstance(item, CheckedCall)])
        rows, waiting = [], []
        for item in items:
            if isinstance(item, UncheckedCall):
                if item.generations:  # A call to a wrong path has none, and must start no series.
                    transaction.metric_batch.count(live.UNMONITORED, item.reason, amount=item.generations)
                rows.append(_logged(item.info, item.role_id, item.model, item.reason))
            elif row := self._record_call(recorder, item):
                rows.append(row)
            else:
                waiting.append(item)
        recorder.close()
        if rows:
            transaction.connection.execute(_LOG_CALLS, rows)
            retention.trim_calls(transaction.connection)
        return waiting

    def _record_call(self, recorder: Recorder, call: CheckedCall) -> dict[str, object] | None:
        found, turn_match = find(recorder.repository, call.context, call.ended_at)
        if self.reordering.should_wait(call, turn_match, recorder.transaction.now):
            return None
        if not call.kept.lead_in and resumes_a_cut_reply(recorder.repository, call.context, turn_match):
            call = self.checker.check_replies(as_continuation(call))
        conversation = claim(recorder.repository, call.context, found, turn_match, call.ended_at)
        recording = CallRecorder(recorder, self.judging, call, conversation, turn_match)
        kind = recording.record()
        self.roles.note_chat(call.context.rulebook, conversation.id)
        if self.shadowing and call.shadow:
            self.shadowing.begin(recording, call.shadow, kind)
        _count_use(recorder.transaction.metric_batch, conversation.role_id, call)
        return _logged(call.info, conversation.role_id, call.model, kind, conversation.id)


def _count_use(batch: MetricBatch, role_id: str, call: CheckedCall) -> None:
    for usage in call.usages:
        count_usage(batch, role_id, call.model, usage)
    if (seconds := call.info.first_byte_seconds) is not None:
        batch.observe(live.FIRST_BYTE, role_id, call.model, str(call.context.request.streamed).lower(), value=seconds)


def _logged(
    call: CallInfo, role_id: str | None, model: str | None, outcome: str, conversation_id: str | None = None
) -> dict[str, object]:
    """A row for the log of calls."""
    row = {"at": call.started_at, "path": call.path, "status": call.status, "seconds": call.seconds}
    row |= {"ending": call.ending, "upstream": call.upstream}
    return row | {"role_id": role_id, "model": model, "outcome": outcome, "conversation_id": conversation_id}
