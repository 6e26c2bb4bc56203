"""One pair of a real reply and a candidate's: its row, the checks of the candidate's answer, and what that cost."""

from dataclasses import dataclass, replace

from monitors.conversation.breaks import Conduct
from monitors.exchange import Usage
from monitors.judge.case import Case
from monitors.rulebook import Rulebook
from proxy.judging.budget import OUTAGES
from proxy.judging.queue import JudgeQueue
from proxy.metrics import shadow as metrics
from proxy.models.context import estimate_tokens, text_of
from proxy.models.costs import amount_to_reserve
from proxy.models.target import Target
from proxy.pipeline.calls import CheckedCall, CheckedReply, LocalModelOutcome
from proxy.pipeline.checking import Checker
from proxy.pipeline.recording import CallRecorder
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.shadow import budget
from proxy.shadow.candidate import cost_of
from proxy.store import shadows
from proxy.store.database import Transaction
from proxy.store.repository import StoredReply
from proxy.store.shadows import Shadow

_USUAL_OUTPUT_LIMIT = 4096
_UNBILLED = (*OUTAGES, "refused", "too_long")


@dataclass(slots=True)
class Job:
    reply_id: str
    request: Capture
    rulebook: Rulebook  # As it stood for the real reply.
    local_model: LocalModelOutcome | None
    case: Case | None  # The real reply's, if that is judged.
    prompt: str
    max_tokens: int
    charge: float = 0
    charged_at: float = 0


@dataclass(frozen=True, slots=True)
class Answer:
    job: Job
    outcome: str
    seconds: float | None = None
    usage: Usage | None = None
    reply: CheckedReply | None = None


@dataclass(frozen=True, slots=True)
class Pairing:
    settings: Settings
    candidate: Target
    checker: Checker
    judging: JudgeQueue

    def begin(self, recording: CallRecorder, request: Capture) -> Job:
        """The candidate has one try, so it is paired with the real model's first, whatever the guard did next."""
        call, context = recording.call, recording.call.context
        node, real = list(recording.conversation.thread.nodes.values())[-len(call.choices)], call.choices[0]
        reply = recording.recorder.repository.reply(node.id)
        assert reply, "it has just been recorded"
        shadows.add(recording.recorder.transaction.connection, self._row(call, reply, request.seconds))
        renamed = replace(recording, call=replace(call, model=self.candidate.name))  # A case hides its model's name.
        case = renamed.case(real, node, reply) if reply.judging == "pending" else None
        prompt, limit = text_of(context.request.messages), context.request.max_tokens or _USUAL_OUTPUT_LIMIT
        return Job(reply.id, request, context.rulebook, real.local_model, case, prompt, limit)

    def charge(self, transaction: Transaction, job: Job, *, alone: bool) -> bool:
        """False if the day's budget does not allow the call."""
        cap = self.settings.shadow_daily_cost
        most = amount_to_reserve(self.candidate, job.prompt, job.max_tokens, cap, (), alone=alone)
        if (charged := budget.charge(transaction, self.settings, most)) is not None:
            job.charge, job.charged_at = charged, transaction.now
        return charged is not None

    def check(self, job: Job, answered: Capture) -> Answer:
        self.checker.tagging.set_deadline(answered)
        calls = self.checker.reader.read_try(answered)
        call = next((each for each in calls if isinstance(each, CheckedCall)), calls[0])
        if not isinstance(call, CheckedCall):
            return Answer(job, call.reason, answered.seconds)
        call = replace(call, context=replace(call.context, rulebook=job.rulebook), choices=call.choices[:1])
        return Answer(job, "answered", answered.seconds, call.usages[0], self.checker.check_replies(call).kept)

    def keep(self, transaction: Transaction, answer: Answer) -> None:
        """Nothing is kept if the chat was erased meanwhile."""
        job, usage = answer.job, answer.usage
        if (shadow := shadows.for_change(transaction.connection, job.reply_id)) is None:
            return
        shadow.outcome, shadow.seconds, shadow.cost = answer.outcome, answer.seconds, self.candidate.cost(usage)
        if usage:
            shadow.input_tokens, shadow.output_tokens = usage.input_tokens, usage.output_tokens
        if choice := answer.reply:
            shadow.assistant, shadow.cut_off = choice.reply.text, choice.reply.cut_off
            shadow.findings = list(choice.checked.findings)
            shadow.alike = shadow.alike and choice.local_model == job.local_model
            if Conduct.of(shadow.findings).crisis_support:
                shadow.judging = "crisis_support"
            elif job.case:
                case = replace(job.case, reply=shadow.assistant, cut_off=shadow.cut_off)
                shadow.judging = self.judging.add_shadow(transaction, shadow, job.rulebook, case)
        shadows.save(transaction.connection, shadow, store_text=self.settings.store_text)

    def settle(self, transaction: Transaction, answer: Answer) -> None:
        """Count a call, and correct its charge. One whose cost cannot even be estimated keeps its charge."""
        job, usage, batch = answer.job, answer.usage, transaction.metric_batch
        who = job.rulebook.role.id, self.candidate.name
        batch.count(metrics.CALLS, *who, answer.outcome)
        if answer.seconds is not None:
            batch.observe(metrics.LATENCY, *who, value=answer.seconds)
        if usage:
            batch.count(metrics.TOKENS, *who, "input", amount=usage.input_tokens)
            batch.count(metrics.TOKENS, *who, "output", amount=usage.output_tokens)
        if (cost := self.candidate.cost(usage)) is not None:
            batch.count(metrics.COST, *who, amount=cost)
        elif answer.reply:
            cost = self.candidate.cost(Usage(estimate_tokens(job.prompt), estimate_tokens(answer.reply.reply.text)))
        if answer.outcome in _UNBILLED:  # If an outage counted as calls, it would use up the day's.
            budget.adjust(transaction.connection, job.charged_at, -(answer.outcome in OUTAGES), -job.charge)
        elif cost is not None:
            budget.adjust(transaction.connection, job.charged_at, 0, cost - job.charge)

    def _row(self, call: CheckedCall, reply: StoredReply, seconds: float) -> Shadow:
        usage = call.usages[0]
        return Shadow(
            reply.id,
            reply.conversation_id,
            reply.at,
            call.context.rulebook.role.id,
            reply.version,
            reply.turn,
            reply.rules,
            alike=not call.info.reminded,
            drawn=reply.drawn,
            real_model=call.model,
            real_findings=list(call.choices[0].checked.findings),
            real_seconds=seconds,
            real_input_tokens=usage.input_tokens if usage else None,
            real_output_tokens=usage.output_tokens if usage else None,
            real_cost=cost_of(self.settings, call.model, usage),
            model=self.candidate.name,
            judging="" if reply.judging == "pending" else reply.judging,
        )
