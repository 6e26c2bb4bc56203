"""Stores a person's mark on a finding. Marking a violation wrong dismisses it, and any other mark brings it back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from proxy.pipeline.recorder import Recorder
from proxy.store import marks, shadows
from proxy.store.database import Store, Transaction
from proxy.store.marks import Mark
from proxy.store.tables import SHADOW_SUFFIX

OLD_MARKS_AT_ONCE = 100


class Marker:
    """Its transactions are exclusive, so no replica counts beside a correction of the totals."""

    def __init__(self, store: Store, recorder: Callable[[Transaction], Recorder]) -> None:
        self._store = store
        self._recorder = recorder
        self._may_have_old_marks = True

    def mark(self, reply_id: str, rule_id: str, right: bool | None) -> Mark | None:
        """With `right` as None, remove the mark. Returns None then, and when the reply has no finding for the rule."""

        def write(transaction: Transaction) -> Mark | None:
            recorder = self._recorder(transaction)
            made = _record_mark(recorder, reply_id, rule_id, right)
            recorder.close()
            return made

        return self._store.write(write)

    def apply_old_marks(self) -> None:
        """Dismiss some of the violations that were marked wrong in format 1."""
        self._may_have_old_marks = self._may_have_old_marks and bool(
            self._store.read(partial(marks.unapplied, limit=1))
        )
        if self._may_have_old_marks:
            self._store.write(self._apply_some)

    def _apply_some(self, transaction: Transaction) -> None:
        recorder = self._recorder(transaction)
        for old in marks.unapplied(transaction.connection, OLD_MARKS_AT_ONCE):
            marks.note_applied(transaction.connection, old)  # Also when its reply has expired.
            _record_mark(recorder, old.reply_id, old.rule_id, right=False)
        recorder.close()


def _record_mark(recorder: Recorder, reply_id: str, rule_id: str, right: bool | None) -> Mark | None:
    connection = recorder.transaction.connection
    paired = shadows.mark(connection, reply_id, rule_id, wrong=right is False)
    if reply_id.endswith(SHADOW_SUFFIX):  # A candidate's reply counts only in its pair.
        return Mark(reply_id, rule_id, paired.method, paired.verdict, right) if paired and right is not None else None
    if right is None:
        marks.remove(connection, reply_id, rule_id)
    if (found := recorder.repository.reply_in_conversation(reply_id)) is None:
        return None
    reply, conversation = found
    if (finding := next((each for each in reply.findings if each.rule_id == rule_id), None)) is None:
        return None
    if (wrong := right is False and finding.verdict == "fail") != finding.dismissed:
        recorder.change_violation(conversation, reply, replace(finding, dismissed=wrong))
        recorder.settle(conversation, recorder.transaction.now)
    return None if right is None else marks.put(connection, reply, finding, right)
