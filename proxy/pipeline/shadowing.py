"""Takes a sample of requests to the candidate. Its replies are stored beside the real ones, and go nowhere else.

A request is drawn once it has been checked, gets a row with its real reply, waits in memory, is charged to the budget
and sent, and has its answer checked. All but the call itself runs in the pipeline's thread, between its batches.
"""

import math
import random
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import islice

from monitors.rulebook import Rulebook
from monitors.safety.danger import signals_danger
from proxy.judging.budget import OUTAGES
from proxy.judging.queue import JudgeQueue
from proxy.metrics import shadow as metrics
from proxy.metrics.batch import MetricBatch
from proxy.models.errors import Misconfigured, ModelError
from proxy.models.pacing import backoff
from proxy.models.target import Target
from proxy.pipeline.calls import AnyCall, CheckedCall, Incoming
from proxy.pipeline.checking import Checker
from proxy.pipeline.recording import CallRecorder
from proxy.pipeline.shadow_pairs import Answer, Job, Pairing
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.shadow.candidate import shadowed_upstreams
from proxy.shadow.client import CandidateClient
from proxy.shadow.requests import NotShadowed, for_candidate
from proxy.store import shadows
from proxy.store.database import Store, Transaction
from proxy.store.errors import StoreUnavailable

CALLS_AT_ONCE = 8
MOST_WAITING = 256
WAITING_BYTES = 16 << 20  # Of requests. Those under way count too.
BUDGET_PAUSE_SECONDS = 60  # Another replica's calls may cost less than it charged.


class Shadowing:
    def __init__(self, settings: Settings, candidate: Target, store: Store, checker: Checker, judging: JudgeQueue):
        self._pairing = Pairing(settings, candidate, checker, judging)
        self._settings, self._candidate, self._store, self._log = settings, candidate, store, checker.log
        self._upstreams = shadowed_upstreams(self._settings, self._candidate)
        self._client = CandidateClient(self._candidate)
        self._waiting: deque[Job] = deque()
        self._under_way: dict[Future[Capture], Job] = {}
        self._answers: list[Answer] = []  # Checked, and not yet stored.
        self._skipped = MetricBatch()  # Not yet stored.
        self._failures = 0  # In a row.
        self._paused_until, self._paused_for = -math.inf, ""

    def close(self) -> None:
        self._client.close()

    def draw(self, captures: Sequence[Incoming], calls: Sequence[list[AnyCall]]) -> None:
        """Put the candidate's request on each of the captures' calls that is drawn. A chore is never drawn."""
        for capture, own in zip(captures, calls, strict=True):
            for index, call in enumerate(own):
                drawn = random.random() < self._settings.shadow_rate
                if drawn and isinstance(capture, Capture) and isinstance(call, CheckedCall):
                    try:
                        own[index] = replace(call, shadow=self._request(capture, call))
                    except NotShadowed as skip:
                        self._skip(call.context.rulebook, skip.reason)
                    except Exception as error:
                        self._log.failure("A request could not be shadowed.", error)

    def begin(self, recording: CallRecorder, request: Capture, kind: str) -> None:
        """Call in the transaction that has just recorded a call with a `shadow`."""
        afterwards = recording.recorder.transaction.afterwards
        if kind == "continuation":  # The candidate would only finish another model's reply.
            afterwards.append(partial(self._skip, recording.call.context.rulebook, kind))
        else:
            afterwards.append(partial(self._waiting.append, self._pairing.begin(recording, request)))

    def advance(self) -> None:
        """Store the answers that have come, and send what may be sent. It never waits for the candidate."""
        ended = [self._read(self._under_way.pop(each), each) for each in list(self._under_way) if each.done()]
        self._note_failures({each.outcome for each in ended})
        answers, self._answers, dropped = [*self._answers, *ended], [], self._shed()
        due = list(islice(self._waiting, CALLS_AT_ONCE - len(self._under_way)))
        if not (answers or dropped or due or self._skipped):
            return
        try:
            taken = self._store.write(partial(self._write, answers, dropped, due), exclusive=False)
        except StoreUnavailable:
            self._answers = answers  # They were paid for.
            return
        except Exception as error:
            self._log.failure("A candidate's replies could not be stored.", error)
            self._waiting.clear()  # One of them may be the cause.
            return
        self._skipped = MetricBatch()
        self._pairing.judging.wake()
        for is_charged in taken:
            job = self._waiting.popleft()
            if is_charged:
                self._under_way[self._client.send(job.request)] = job
        if len(taken) < len(due) and not self._under_way:  # Else wait: most calls cost less than was charged.
            self._pause(BUDGET_PAUSE_SECONDS, "budget")

    def _request(self, capture: Capture, call: CheckedCall) -> Capture:
        layout = call.context.layout
        if call.info.upstream not in self._upstreams:
            raise NotShadowed("other_upstream")
        if any(map(signals_danger, (layout.question, *(each.text for each in layout.history if each.role == "user")))):
            raise NotShadowed("in_danger")
        if call.choices[0].reply.cut_off and capture.ending != "complete":  # Half a reply breaks fewer rules.
            raise NotShadowed("interrupted")
        if self._is_paused:
            raise NotShadowed(self._paused_for)
        return for_candidate(min(capture.tries, key=lambda each: each.started_at), self._candidate.name)

    def _skip(self, rulebook: Rulebook, reason: str) -> None:
        self._skipped.count(metrics.SKIPPED, rulebook.role.id, self._candidate.name, reason)

    @property
    def _is_paused(self) -> bool:
        return self._store.clock() < self._paused_until

    def _pause(self, seconds: float, reason: str) -> None:
        self._paused_until, self._paused_for = self._store.clock() + seconds, reason

    def _shed(self) -> list[Job]:
        """Give up the requests that cannot be sent soon, the newest first."""
        paused, dropped = self._is_paused, []
        size = sum(job.request.size for job in (*self._waiting, *self._under_way.values()))
        while self._waiting and (paused or size > WAITING_BYTES or len(self._waiting) > MOST_WAITING):
            dropped.append(job := self._waiting.pop())
            size -= job.request.size
            self._skip(job.rulebook, self._paused_for if paused else "busy")
        return dropped

    def _read(self, job: Job, call: Future[Capture]) -> Answer:
        try:
            return self._pairing.check(job, call.result())
        except ModelError as error:
            if error.retry_after:
                self._pause(error.retry_after, "candidate_down")
            self._log.warn(f"shadow {error.outcome}", f"The candidate gave no reply: {self._explain(error)}")
            return Answer(job, error.outcome)
        except Exception as error:
            self._log.failure("A candidate's reply could not be checked.", error)
            return Answer(job, "monitor_error")

    def _explain(self, error: ModelError) -> str:
        if isinstance(error, Misconfigured) and error.status in (401, 403):
            return f"{self._candidate.url} wants a key in ROLEWATCH_SHADOW_API_KEY. It never gets the app's."
        return str(error) if self._settings.store_text else error.summary  # A provider may quote the request.

    def _note_failures(self, outcomes: set[str]) -> None:
        """Calls that end together fail as one, and one failure alone holds back no other call."""
        if outcomes - OUTAGES - {"timeout"}:
            self._failures = 0
        elif outcomes and not self._is_paused:
            self._failures += 1
            if self._failures > 1:
                self._pause(backoff(self._failures - 1), "candidate_down")

    def _write(
        self, answers: Sequence[Answer], dropped: Sequence[Job], due: Sequence[Job], transaction: Transaction
    ) -> list[bool]:
        """For the jobs that are due, until the budget refuses one: True if charged, and False if its chat has gone."""
        transaction.metric_batch.counts |= self._skipped.counts
        if dropped:
            shadows.remove(transaction.connection, [job.reply_id for job in dropped])
        for step in (self._pairing.keep, self._pairing.settle):  # Replicas lock rows first, and then the budget.
            for answer in answers:
                step(transaction, answer)
        stored, taken = shadows.of_replies(transaction.connection, [job.reply_id for job in due]), list[bool]()
        for job in due:
            alone = not (self._under_way or any(taken))
            if job.reply_id in stored and not self._pairing.charge(transaction, job, alone=alone):
                break
            taken.append(job.reply_id in stored)
        return taken
