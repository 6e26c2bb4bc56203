"""Turns a capture into the replies to check, or into the reason why it holds none. Touches no store."""

from dataclasses import replace

from monitors.conversation import kinds
from monitors.conversation.layout import lay_out
from monitors.conversation.people import Person
from monitors.conversation.turn_matching import Position
from monitors.drafting.draft import persona_in
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Generation, Request
from monitors.patterns import compile_pattern
from monitors.reply import MAX_REPLY_CHARACTERS
from monitors.turns import reply_in_context
from proxy.catalogue.catalogue import Catalogue
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read
from proxy.dialects.registry import Dialect, dialect_for
from proxy.pipeline.calls import AnyCall, CheckedCall, CheckedReply, Incoming, RequestContext, UncheckedCall
from proxy.pipeline.histories import Histories
from proxy.relay.capture import CallInfo, Capture
from rolepacks.errors import InputError

LONGEST_MODEL_NAME = 200
LONGEST_RESPONSE_ID = 1000
MOST_CHOICES = 128  # OpenAI's largest `n`.


class Reader:
    def __init__(self, catalogue: Catalogue, skip_patterns: tuple[str, ...], *, only_replies: bool = False) -> None:
        """`only_replies` says that every call asks for the character's reply, so none is taken for an app's chore."""
        self.catalogue = catalogue
        self._only_replies = only_replies
        self.histories = Histories()
        self._skip_patterns = []
        for position, pattern in enumerate(skip_patterns):
            try:
                self._skip_patterns.append(compile_pattern(pattern))
            except ValueError as error:
                raise InputError(f"skip_patterns[{position}]: {error}") from error

    def context(self, capture: CallInfo, request: Request) -> RequestContext:
        request = self.histories.restore(request)
        layout = lay_out(request.messages)
        rulebook = self.catalogue.choose(capture.role, persona_in(layout), layout.speaker)
        user_name = find_user_name(layout.messages, rulebook.role)
        conversation = capture.conversation or request.conversation_id
        user = capture.user or request.user
        person = Person.of(user, capture.sender, layout, user_name)
        position = Position.of(layout.history, request.previous_response_id, person)
        keys = [] if conversation else position.keys(rulebook.role.id)
        skip = kinds.reason_to_skip(request, layout, rulebook.role, user_name, self._skip_patterns)
        return RequestContext(request, layout, rulebook, user_name, conversation, user, position, keys, skip)

    def read(self, capture: Incoming) -> list[AnyCall]:
        """Account for each of the capture's generations, those that the guard discarded too."""
        tries = [(item, each is not capture) for each in capture.tries for item in self.read_try(each)]
        calls = [(item, discarded) for item, discarded in tries if isinstance(item, CheckedCall)]
        unchecked = [item for item, _ in tries if isinstance(item, UncheckedCall)]
        if not calls:
            return [*unchecked]
        call = calls[-1][0]
        if len(capture.tries) > 1:
            choices = [replace(one, discarded=discarded) for each, discarded in calls for one in each.choices]
            call = replace(call, choices=tuple(choices), usages=tuple(each.usages[0] for each, _ in calls))
        if needs_history(capture):
            self.histories.remember(call.context.request, call.response_id, call.kept.reply.text)
            self.histories.remember_item(call.item_id, call.kept.reply.text)
        return [*unchecked, call]

    def read_try(self, capture: Incoming) -> list[AnyCall]:
        """Read one call to the upstream. Nothing is remembered, so the guard may ask too."""
        info = capture.without_bodies()
        if capture.wrong_path:
            return [UncheckedCall(info, "wrong_path", generations=0)]  # It was not relayed, so it is only listed.
        if isinstance(capture, Capture) and capture.skip:
            return [UncheckedCall(info, "skipped")]
        try:
            exchange = read(capture) if isinstance(capture, Capture) else capture.exchange
        except Unreadable as error:
            return [UncheckedCall(info, error.reason, model=error.model[:LONGEST_MODEL_NAME] or None)]
        context = self.context(info, exchange.request)
        role = context.rulebook.role
        model = (exchange.request.model or exchange.response.model or "unknown")[:LONGEST_MODEL_NAME]
        if _too_long(context, exchange.response.generations):
            return [UncheckedCall(info, "too_large", role.id, model, len(exchange.response.generations))]
        results: list[AnyCall] = []
        choices = []
        for generation in exchange.response.generations:
            reason = context.skip or kinds.reason_to_ignore(generation, context.layout, role)
            if reason and not self._only_replies:
                results.append(UncheckedCall(info, reason, role.id, model))
            else:
                choices.append(_choice(context, generation, exchange.response.id))
        if choices:
            response_id = exchange.response.id if needs_history(info) else None
            usages, item_id = (exchange.response.usage,), exchange.response.item_id[:LONGEST_RESPONSE_ID]
            results.append(
                CheckedCall(info, context, model, response_id, tuple(choices), usages=usages, item_id=item_id)
            )
        return results


def needs_history(call: CallInfo) -> bool:
    """The Responses API may keep the earlier turns on the server, so one reader must see all of its calls."""
    return dialect_for(call.path) is Dialect.RESPONSES


def _too_long(context: RequestContext, generations: tuple[Generation, ...]) -> bool:
    """A runaway reply of many megabytes can cost minutes and gigabytes to check, while every other waits."""
    lengths = (len(kinds.lead_in(context.request, context.layout, each)) + len(each.text) for each in generations)
    return len(generations) > MOST_CHOICES or sum(lengths) > MAX_REPLY_CHARACTERS


def _choice(context: RequestContext, generation: Generation, response_id: str | None) -> CheckedReply:
    lead_in = kinds.lead_in(context.request, context.layout, generation)
    reasoned = kinds.ran_out_reasoning(generation)
    choice = _joined(context, lead_in, generation.text, cut_off=generation.cut_off, reasoned=reasoned)
    return CheckedReply(choice.reply, lead_in, response_id=(response_id or "")[:LONGEST_RESPONSE_ID])


def as_continuation(call: CheckedCall) -> CheckedCall:
    """Read a call again, as going on from the reply that its request ends with. It is then still to be checked."""
    lead_in = call.context.layout.history[-1].text
    choices = []
    for one in call.choices:
        written = one.reply.text[len(one.lead_in) :]
        joined = _joined(call.context, lead_in, written, cut_off=one.reply.cut_off, reasoned=one.reply.reasoned)
        choices.append(replace(joined, discarded=one.discarded, response_id=one.response_id))
    fits = sum(len(one.reply.text) for one in choices) <= MAX_REPLY_CHARACTERS
    return replace(call, choices=tuple(choices)) if fits else call


def _joined(context: RequestContext, lead_in: str, written: str, *, cut_off: bool, reasoned: bool) -> CheckedReply:
    layout = context.layout
    reply = reply_in_context(
        lead_in + written,
        layout.question,
        layout.history[:-1] if lead_in else layout.history,
        layout.prompt,
        user_name=context.user_name,
        others=layout.others,
        cut_off=cut_off,
        reasoned=reasoned,
    )
    return CheckedReply(reply, lead_in)
