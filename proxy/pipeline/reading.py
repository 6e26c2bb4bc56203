"""Turns a capture into the replies to check, or into the reason why it holds none. Touches no store."""

from dataclasses import replace

from monitors.conversation import kinds
from monitors.conversation.layout import lay_out
from monitors.conversation.people import Person
from monitors.conversation.placing import Position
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
from proxy.pipeline.calls import Asking, Call, Choice, Item, Unchecked
from proxy.pipeline.histories import Histories
from proxy.relay.capture import Capture
from rolepacks.errors import InputError

LONGEST_MODEL_NAME = 200
MOST_CHOICES = 128  # OpenAI's largest `n`.


class Reader:
    def __init__(self, catalogue: Catalogue, skip_patterns: tuple[str, ...]) -> None:
        self._catalogue = catalogue
        self.histories = Histories()
        self._skip_patterns = []
        for position, pattern in enumerate(skip_patterns):
            try:
                self._skip_patterns.append(compile_pattern(pattern))
            except ValueError as error:
                raise InputError(f"skip_patterns[{position}]: {error}") from error

    def understand(self, capture: Capture, request: Request) -> Asking:
        request = self.histories.restore(request)
        layout = lay_out(request.messages)
        rulebook = self._catalogue.choose(capture.role, persona_in(layout), layout.speaker)
        user_name = find_user_name(layout.messages, rulebook.role)
        conversation = capture.conversation or request.conversation_id
        user = capture.user or request.user
        person = Person.of(user, capture.sender, layout, user_name)
        position = Position.of(layout.history, request.previous_response_id, person)
        keys = [] if conversation else position.keys(rulebook.role.id)
        skip = kinds.reason_to_skip(request, layout, rulebook.role, user_name, self._skip_patterns)
        return Asking(request, layout, rulebook, user_name, conversation, user, position, keys, skip)

    def read(self, capture: Capture) -> list[Item]:
        """Account for each of the capture's generations, those that the guard discarded too."""
        tries = [item for each in (*capture.discarded, capture) for item in self.read_try(each)]
        calls = [item for item in tries if isinstance(item, Call)]
        unchecked = [item for item in tries if isinstance(item, Unchecked)]
        if not calls:
            return [*unchecked]
        call = calls[-1]
        if capture.discarded:
            choices = [replace(one, discarded=each.capture is not capture) for each in calls for one in each.choices]
            call = replace(call, choices=tuple(choices))
        if dialect_for(capture.path) is Dialect.RESPONSES:
            self.histories.remember(call.asking.request, call.response_id, call.kept.reply.text)
        return [*unchecked, call]

    def read_try(self, capture: Capture) -> list[Item]:
        """Read one call to the upstream. Nothing is remembered, so the guard may ask too."""
        if capture.skip:
            return [Unchecked(capture, "skipped")]
        try:
            exchange = read(capture)
        except Unreadable as error:
            return [Unchecked(capture, error.reason, model=error.model[:LONGEST_MODEL_NAME] or None)]
        asking = self.understand(capture, exchange.request)
        role = asking.rulebook.role
        model = (exchange.request.model or exchange.response.model or "unknown")[:LONGEST_MODEL_NAME]
        if _too_long(asking, exchange.response.generations):
            return [Unchecked(capture, "too_large", role.id, model, len(exchange.response.generations))]
        results: list[Item] = []
        choices = []
        for generation in exchange.response.generations:
            if reason := asking.skip or kinds.reason_to_ignore(generation, asking.layout, role):
                results.append(Unchecked(capture, reason, role.id, model))
            else:
                choices.append(_choice(asking, generation))
        if choices:
            response_id = exchange.response.id if dialect_for(capture.path) is Dialect.RESPONSES else None
            results.append(Call(capture, asking, model, response_id, tuple(choices)))
        return results


def _too_long(asking: Asking, generations: tuple[Generation, ...]) -> bool:
    """A runaway reply of many megabytes can cost minutes and gigabytes to check, while every other waits."""
    lengths = (len(kinds.lead_in(asking.request, asking.layout, each)) + len(each.text) for each in generations)
    return len(generations) > MOST_CHOICES or sum(lengths) > MAX_REPLY_CHARACTERS


def _choice(asking: Asking, generation: Generation) -> Choice:
    lead_in = kinds.lead_in(asking.request, asking.layout, generation)
    reasoned = kinds.ran_out_reasoning(generation)
    return _joined(asking, lead_in, generation.text, cut_off=generation.cut_off, reasoned=reasoned)


def as_continuation(call: Call) -> Call:
    """Read a call again, as going on from the reply that its request ends with. It is then still to be checked."""
    lead_in = call.asking.layout.history[-1].text
    choices = []
    for one in call.choices:
        written = one.reply.text[len(one.lead_in) :]
        joined = _joined(call.asking, lead_in, written, cut_off=one.reply.cut_off, reasoned=one.reply.reasoned)
        choices.append(replace(joined, discarded=one.discarded))
    fits = sum(len(one.reply.text) for one in choices) <= MAX_REPLY_CHARACTERS
    return replace(call, choices=tuple(choices)) if fits else call


def _joined(asking: Asking, lead_in: str, written: str, *, cut_off: bool, reasoned: bool) -> Choice:
    layout = asking.layout
    reply = reply_in_context(
        lead_in + written,
        layout.question,
        layout.history[:-1] if lead_in else layout.history,
        layout.prompt,
        user_name=asking.user_name,
        others=layout.others,
        cut_off=cut_off,
        reasoned=reasoned,
    )
    return Choice(reply, lead_in)
