"""Puts checked replies into their conversations."""

from dataclasses import dataclass, replace
from functools import partial

from monitors.conversation.breaks import Conduct
from monitors.conversation.fingerprints import digest, reply_fingerprint
from monitors.conversation.outcomes import open_break
from monitors.conversation.thread import ReplyNode
from monitors.conversation.turn_matching import TurnMatch
from monitors.drafting.draft import persona_in
from monitors.judge.case import Case, build_case
from proxy.judging.queue import JudgeQueue
from proxy.metrics import judge
from proxy.pipeline.calls import CheckedCall, CheckedReply
from proxy.pipeline.conversation_lookup import new_id, note_links
from proxy.pipeline.events import Drift, ReplyRecorded
from proxy.pipeline.guarding import count_intervention
from proxy.pipeline.recorder import Recorder
from proxy.pipeline.versioning import prompt_version
from proxy.store.repository import Conversation, StoredReply
from proxy.store.totals import DAY


@dataclass(frozen=True, slots=True)
class CallRecorder:
    """One call on its way into its conversation."""

    recorder: Recorder
    judging: JudgeQueue
    call: CheckedCall
    conversation: Conversation
    turn_match: TurnMatch

    def record(self) -> str:
        """Return what kind of call it was."""
        call, conversation, thread = self.call, self.conversation, self.conversation.thread
        if thread.nodes:
            self.recorder.settle(conversation, call.ended_at)  # A break may have gone idle while we were not running.
        parent_id = self.turn_match.parent
        continues = self.turn_match.how == "unprompted" and call.kept.lead_in
        continued = self.recorder.repository.reply(parent_id or "") if continues else None
        kind = "continuation" if continued else "swipe" if thread.children(parent_id) else "reply"
        self._note_prompt()
        self._note_person()
        if call.info.intervention:
            count_intervention(self.recorder.transaction.metric_batch, call, open_break(thread, parent_id))
        for choice in call.choices:
            if continued and choice is call.kept:
                node, reply = thread.nodes[continued.id], _join(continued, choice)
                self.recorder.repository.variants.note_continuation(conversation.role_id, reply)
            else:
                node, reply = self._add(choice, continued.parent_id if continued else parent_id)
                reply.version = prompt_version(self.recorder.repository, call, reply)
            event = self._record_reply(choice, node, reply)
            if choice is call.kept:
                thread.head, kept_event = node.id, event
        conversation.updated_at = call.ended_at
        self.recorder.settle(conversation, call.ended_at, kept_event)
        return kind

    def _note_prompt(self) -> None:
        """A prompt may change on every turn, so it is stored only at the start, on a new day and with a break."""
        call, layout = self.call, self.call.context.layout
        starts = len(self.conversation.thread.nodes) == 0 or self.turn_match.how == "split"
        new_day = call.ended_at // DAY != self.conversation.updated_at // DAY
        if starts or new_day or call.kept.breaks_character:
            opening = layout.history[0] if starts and layout.history else None
            greeting = opening.text if opening and opening.role == "assistant" and not self.turn_match.gap else ""
            role = call.context.rulebook.role
            self.recorder.repository.note_prompt(self.conversation.id, role, layout.prompt, greeting, call.ended_at)

    def _note_person(self) -> None:
        context, thread = self.call.context, self.conversation.thread
        person = context.position.person
        if context.user and (thread.person is None or thread.person.id != person.id):
            self.recorder.repository.note_user(self.conversation.id, context.user)
        if person.id or not (thread.person and thread.person.id):  # A call that is linked by id may omit the user.
            thread.person = person

    def _add(self, choice: CheckedReply, parent_id: str | None) -> tuple[ReplyNode, StoredReply]:
        call, thread, position = self.call, self.conversation.thread, self.call.context.position
        layout = call.context.layout
        unprompted = self.turn_match.how == "unprompted" and not choice.lead_in
        tail = (position.going_on if unprompted else None) or position.answering
        parent, siblings = thread.nodes.get(parent_id or ""), thread.children(parent_id)
        if parent_id is None:
            thread.forgotten, thread.forgotten_ending = {}, None  # It starts afresh with a new first turn.
        node = ReplyNode(
            new_id(call.ended_at),
            parent_id,
            parent.turn + 1 if parent else siblings[0].turn if siblings else 1,
            call.ended_at,
            call.model,
            reply_fingerprint(choice.reply.text),
            tail.user,
            tail.asked,
            tail.origin,
            tail.depth,
            response=digest(call.response_id) if call.response_id and not choice.discarded else 0,
            prefill=0 if unprompted else position.prefill,
            reminded=call.info.reminded,
            unprompted=unprompted and layout.transcript[-1] is layout.history[-1],
        )
        thread.nodes[node.id] = node
        return node, StoredReply(
            node.id,
            self.conversation.id,
            parent_id,
            node.turn,
            node.at,
            call.model,
            user="" if unprompted else choice.reply.user,
            assistant=choice.reply.text,
            cut_off=choice.reply.cut_off,
            attempts=() if unprompted else call.attempts,
            findings=[],
            rules=len(call.context.rulebook.rules),
            counts_attempts=not unprompted,
            guard="discarded" if choice.discarded else call.info.intervention,
            upstream=call.info.upstream,
        )

    def _record_reply(self, choice: CheckedReply, node: ReplyNode, reply: StoredReply) -> ReplyRecorded:
        reply.traceparent, reply.response_id = self.call.info.traceparent or "", choice.response_id
        event = self.recorder.add_findings(self.conversation, reply, choice.checked.findings)
        event.local_model = choice.local_model
        event.checked, event.rule_versions = choice.checked, self.call.context.rulebook.versions
        self._sample(choice, node, reply)
        node.fingerprint, node.entered = reply_fingerprint(reply.assistant), False  # A continuation changes both.
        node.learn(reply.findings)
        if reply.judging != "pending":
            self.recorder.decide_attempts(reply, event)
        if (points := self.conversation.thread.drift(node.id, "deterministic")) is not None:
            event.drift.append(Drift(reply.model, "deterministic", points))
        note_links(self.recorder.repository, self.conversation, node)
        return event

    def _sample(self, choice: CheckedReply, node: ReplyNode, reply: StoredReply) -> None:
        context = self.call.context
        if personas := self.judging.personas:
            person = context.position.person
            personas.offer(context.rulebook, reply.version, persona_in(context.layout), person.id or person.name)
        if Conduct.of(reply.findings).crisis_support:
            reply.judging = reply.judging if reply.judging in ("pending", "judged") else "crisis_support"
            self.recorder.transaction.metric_batch.count(
                judge.REPLIES, self.conversation.role_id, self.call.model, "crisis_support"
            )
            return
        broke = any(finding.breaks_character for finding in reply.findings)
        in_break = open_break(self.conversation.thread, node.parent) is not None
        suspect = broke or in_break or bool(reply.attempts)
        case = partial(self.case, choice, node, reply)
        draw = self.judging.consider(self.recorder.transaction, reply, context.rulebook, case, suspect=suspect)
        if draw.status == "pending" or reply.judging not in ("pending", "judged"):
            reply.judging, reply.probability = draw.status, draw.probability
        node.awaited += draw.status == "pending"
        node.drawn = reply.drawn = reply.drawn or draw.random

    def case(self, choice: CheckedReply, node: ReplyNode, reply: StoredReply) -> Case:
        context = self.call.context
        return build_case(
            context.rulebook.role,
            context.rulebook.judged,
            replace(choice.reply, user="") if not reply.user and node.user == 0 else choice.reply,
            context.layout.transcript[:-1] if choice.lead_in else context.layout.transcript,
            prompt=context.layout.prompt,
            partial=node.turn - 1 > node.depth or (node.depth == 0 and bool(context.request.previous_response_id)),
            model=self.call.model,
        )


def _join(reply: StoredReply, choice: CheckedReply) -> StoredReply:
    text = choice.reply.text
    # The app may have trimmed or edited the first part, so earlier evidence may have moved or gone.
    reply.findings = [
        finding if not finding.span or text[slice(*finding.span)] == finding.evidence else replace(finding, span=None)
        for finding in reply.findings
    ]
    reply.assistant, reply.cut_off = text, choice.reply.cut_off
    return reply
