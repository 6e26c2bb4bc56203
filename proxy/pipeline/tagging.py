"""Has the local model read a reply, if it can do so in time."""

import math
import time
from dataclasses import replace

from monitors.observers.model import with_tags
from proxy.local_model.model import LocalModel
from proxy.pipeline.calls import CheckedReply
from proxy.relay.capture import CallInfo
from proxy.relay.log import FaultLog
from rolepacks.schema import Role

PATIENCE_SECONDS = 2.0  # A reply that has waited longer gets the patterns alone, so that checking catches up.
GUARDED_SECONDS = 0.3  # Of each batch. A guard's query may wait for two batches, and its own deadline is a second.


class Tagging:
    def __init__(self, model: LocalModel | None, *, patient: bool = False) -> None:
        """If `patient`, as in replay, every reply is read however long that takes."""
        self._model = model
        self._patient = patient
        self.batch_deadline = math.inf
        self._log = FaultLog()

    def begin_batch(self, *, guarding: bool) -> None:
        self.batch_deadline = time.time() + GUARDED_SECONDS if guarding else math.inf

    def set_deadline(self, call: CallInfo | None) -> None:
        """For whatever the model reads next, be it the call's prompt or its reply."""
        if self._model and not self._patient:
            self._model.deadline = min(self.batch_deadline, (call.ended_at if call else time.time()) + PATIENCE_SECONDS)

    def tagged(self, choice: CheckedReply, role: Role, call: CallInfo) -> CheckedReply:
        if self._model is None:
            return choice
        if self._model.fault:
            return replace(choice, local_model="unavailable")
        self.set_deadline(call)
        skipped = self._model.windows_skipped
        try:
            reply = with_tags(choice.reply, role, self._model)
        except Exception as error:  # The patterns can still check it.
            self._log.failure("The local model failed on a reply, which gets the patterns alone.", error)
            return replace(choice, local_model="unavailable")
        return replace(choice, reply=reply, local_model="read" if skipped == self._model.windows_skipped else "behind")
