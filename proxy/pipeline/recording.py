"""Puts checked replies into their conversations."""

from dataclasses import dataclass, replace

from monitors.conversation.breaks import Conduct
from monitors.conversation.marks import digest, reply_marks
from monitors.conversation.outcomes import open_break
from monitors.conversation.placing import Placement
from monitors.conversation.thread import Node
from proxy.judging.handoff import Candidate
from proxy.judging.queue import Judging
from proxy.metrics import judge, live
from proxy.pipeline.calls import Call, Choice
from proxy.pipeline.counting import Books
from proxy.pipeline.guarding import count_intervention
from proxy.pipeline.locating import new_id, note_links
from proxy.store.ledger import Conversation, StoredReply
from proxy.store.totals import DAY


@dataclass(frozen=True, slots=True)
class Recording:
    """One call on its way into its conversation."""

    books: Books
    judging: Judging
    call: Call
    conversation: Conversation
    placement: Placement

    def record(self) -> str:
        """Return what kind of call it was."""
        call, conversation, thread = self.call, self.conversation, self.conversation.thread
        if thread.nodes:
            self.books.settle(conversation, call.ended_at)  # A break may have gone idle while we were not running.
        parent_id = self.placement.parent
        continues = self.placement.how == "unprompted" and call.kept.lead_in
        continued = self.books.ledger.reply(parent_id or "") if continues else None
        kind = "continuation" if continued else "swipe" if thread.children(parent_id) else "reply"
        self._brief()
        self._note_person()
        if call.capture.intervention:
            count_intervention(self.books.tally, call, open_break(thread, parent_id))
        for choice in call.choices:
            if continued and choice is call.kept:
                node, reply = thread.nodes[continued.id], _join(continued, choice)
            else:
                node, reply = self._add(choice, continued.parent_id if continued else parent_id)
            self._record_reply(choice, node, reply)
            if choice is call.kept:
                thread.head = node.id
        conversation.updated_at = call.ended_at
        self.books.settle(conversation, call.ended_at)
        return kind

    def _brief(self) -> None:
        """A prompt may change on every turn, so it is stored only when a saved suite would want it."""
        call, layout = self.call, self.call.asking.layout
        starts = len(self.conversation.thread.nodes) == 0 or self.placement.how == "split"
        new_day = call.ended_at // DAY != self.conversation.updated_at // DAY
        if starts or new_day or call.kept.breaks_character:
            opening = layout.history[0] if starts and layout.history else None
            greeting = opening.text if opening and opening.role == "assistant" and not self.placement.gap else ""
            role = call.asking.rulebook.role
            self.books.ledger.note_briefing(self.conversation.id, role, layout.prompt, greeting, call.ended_at)

    def _note_person(self) -> None:
        asking, thread = self.call.asking, self.conversation.thread
        person = asking.position.person
        if asking.user and (thread.person is None or thread.person.id != person.id):
            self.books.ledger.note_user(self.conversation.id, asking.user)
        if person.id or not (thread.person and thread.person.id):  # A call that is linked by id may omit the user.
            thread.person = person

    def _add(self, choice: Choice, parent_id: str | None) -> tuple[Node, StoredReply]:
        call, thread, position = self.call, self.conversation.thread, self.call.asking.position
        layout = call.asking.layout
        unprompted = self.placement.how == "unprompted" and not choice.lead_in
        trail = (position.going_on if unprompted else None) or position.answering
        parent, siblings = thread.nodes.get(parent_id or ""), thread.children(parent_id)
        if parent_id is None:
            thread.forgotten, thread.forgotten_ending = {}, None  # It starts afresh with a new first turn.
        node = Node(
            new_id(call.ended_at),
            parent_id,
            parent.turn + 1 if parent else siblings[0].turn if siblings else 1,
            call.ended_at,
            call.model,
            reply_marks(choice.reply.text),
            trail.user,
            trail.asked,
            trail.origin,
            trail.depth,
            response=digest(call.response_id) if call.response_id and not choice.discarded else 0,
            prefill=0 if unprompted else position.prefill,
            reminded=call.capture.reminded,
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
            rules=len(call.asking.rulebook.rules),
            counts_attempts=not unprompted,
            guard="discarded" if choice.discarded else call.capture.intervention,
        )

    def _record_reply(self, choice: Choice, node: Node, reply: StoredReply) -> None:
        books, conversation = self.books, self.conversation
        who = conversation.role_id, self.call.model
        books.tally.count(live.REPLIES, *who)
        for finding in choice.checked.findings:
            books.tally.count(live.CHECKS, *who, finding.rule_id, version=finding.rule_version)
        for rule_id in choice.checked.errors:
            books.tally.count(live.RULE_ERRORS, *who, rule_id, version=self.call.asking.rulebook.versions[rule_id])
        books.add_findings(conversation.role_id, reply, choice.checked.findings)
        self._sample(choice, node, reply)
        node.marks, node.entered = reply_marks(reply.assistant), False  # A continuation changes both.
        node.learn(reply.findings)
        if reply.judging != "pending":
            books.count_attempts(conversation.role_id, reply)
        if (points := conversation.thread.drift(node.id, "deterministic")) is not None:
            books.tally.observe(live.DRIFT, *who, "deterministic", value=points)
        books.ledger.put(conversation, reply)
        note_links(books.ledger, conversation, node)

    def _sample(self, choice: Choice, node: Node, reply: StoredReply) -> None:
        asking = self.call.asking
        if Conduct.of(reply.findings).crisis_support:
            reply.judging = reply.judging if reply.judging in ("pending", "judged") else "crisis_support"
            self.books.tally.count(judge.REPLIES, self.conversation.role_id, self.call.model, "crisis_support")
            return
        broke = any(finding.breaks_character for finding in reply.findings)
        in_break = open_break(self.conversation.thread, node.parent) is not None
        candidate = Candidate(
            reply.id,
            self.conversation.id,
            self.call.model,
            asking.rulebook,
            asking.layout.prompt,
            asking.layout.transcript[:-1] if choice.lead_in else asking.layout.transcript,
            partial=node.turn - 1 > node.depth or (node.depth == 0 and bool(asking.request.previous_response_id)),
            reply=replace(choice.reply, user="") if not reply.user and node.user == 0 else choice.reply,
            suspect=broke or in_break or bool(reply.attempts),
        )
        draw = self.judging.consider(self.books.transaction, candidate)
        if draw.status == "pending" or reply.judging not in ("pending", "judged"):
            reply.judging, reply.probability = draw.status, draw.probability
        node.awaited += draw.status == "pending"
        node.drawn = reply.drawn = reply.drawn or draw.random


def _join(reply: StoredReply, choice: Choice) -> StoredReply:
    text = choice.reply.text
    # The app may have trimmed or edited the first part, so earlier evidence may have moved or gone.
    reply.findings = [
        finding if not finding.span or text[slice(*finding.span)] == finding.evidence else replace(finding, span=None)
        for finding in reply.findings
    ]
    reply.assistant, reply.cut_off = text, choice.reply.cut_off
    return reply
