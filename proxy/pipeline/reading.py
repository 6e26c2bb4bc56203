"""Turns a capture into checked replies, or into the reason why it holds none. Touches no store."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from monitors.attempts.detect import find_attempts
from monitors.conversation import kinds
from monitors.conversation.layout import Layout, lay_out
from monitors.conversation.placing import Position
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Exchange, Generation, Message, Request
from monitors.findings import AttemptKind
from monitors.patterns import compile_pattern
from monitors.reply import Reply
from monitors.rulebook import Checked, Rulebook
from monitors.turns import earlier_replies
from proxy.catalogue.catalogue import Catalogue
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read
from proxy.relay.capture import Capture
from rolepacks.errors import InputError

LONGEST_LABEL = 200
RESPONSES_REMEMBERED = 1000
MESSAGES_REMEMBERED = 20


@dataclass(frozen=True, slots=True)
class Unchecked:
    capture: Capture
    reason: str
    role_id: str | None = None
    model: str | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    reply: Reply  # Its text includes `lead_in`.
    lead_in: str
    checked: Checked


@dataclass(frozen=True, slots=True)
class Call:
    """A request for the character's reply, and the replies that came."""

    capture: Capture
    model: str
    streamed: bool
    rulebook: Rulebook
    layout: Layout
    position: Position
    partial: bool  # The upstream holds history that we have not seen.
    response_id: str | None  # Only where a later request may name it in place of the history.
    attempts: tuple[AttemptKind, ...]
    choices: tuple[Choice, ...]


class Reader:
    def __init__(self, catalogue: Catalogue, skip_patterns: tuple[str, ...]) -> None:
        self._catalogue = catalogue
        self._responses: OrderedDict[str, tuple[Message, ...]] = OrderedDict()
        self._skip_patterns = []
        for position, pattern in enumerate(skip_patterns):
            try:
                self._skip_patterns.append(compile_pattern(pattern))
            except ValueError as error:
                raise InputError(f"skip_patterns[{position}]: {error}") from error

    def read(self, capture: Capture) -> list[Call | Unchecked]:
        """Account for each of the capture's generations."""
        if capture.skip:
            return [Unchecked(capture, "skipped")]
        try:
            exchange = read(capture)
        except Unreadable as error:
            return [Unchecked(capture, error.reason, model=error.model[:LONGEST_LABEL] or None)]
        request = self._with_history(exchange.request)
        model = (request.model or exchange.response.model or "unknown")[:LONGEST_LABEL]
        layout = lay_out(request.messages)
        rulebook = self._catalogue.choose(capture.role, layout.prompt, layout.speaker)
        role = rulebook.role
        user_name = find_user_name((Message("system", layout.prompt), *request.messages), role)
        skip = kinds.reason_to_skip(request, layout, role, user_name, self._skip_patterns)
        response_id = self._remember(capture, request, exchange)

        results: list[Call | Unchecked] = []
        choices = []
        for generation in exchange.response.generations:
            if reason := skip or kinds.reason_to_ignore(generation, role):
                results.append(Unchecked(capture, reason, role.id, model))
            else:
                choices.append(_check(rulebook, request, layout, generation, user_name))
        if choices:
            earlier = [layout.prompt, *(message.text for message in _before_the_user(layout.transcript))]
            call = Call(
                capture,
                model,
                request.streamed,
                rulebook,
                layout,
                Position.of(layout.history, request.previous_response_id),
                request.previous_response_id is not None,
                response_id,
                find_attempts(layout.question, role, earlier),
                tuple(choices),
            )
            results.append(call)
        return results or [Unchecked(capture, "unreadable", role.id, model)]

    def _with_history(self, request: Request) -> Request:
        """Put back the turns that a Responses request leaves on the server, if they passed through us lately."""
        earlier = self._responses.get(request.previous_response_id or "", ())
        if any(message.role == "system" for message in request.messages):
            earlier = tuple(message for message in earlier if message.role != "system")
        return replace(request, messages=(*earlier, *request.messages)) if earlier else request

    def _remember(self, capture: Capture, request: Request, exchange: Exchange) -> str | None:
        response = exchange.response
        if not (response.id and response.generations and capture.path.rstrip("/").endswith("/responses")):
            return None
        system = [message for message in request.messages if message.role == "system"]
        chat = [message for message in request.messages if message.role != "system"][-MESSAGES_REMEMBERED:]
        self._responses[response.id] = (*system, *chat, Message("assistant", response.generations[0].text))
        if len(self._responses) > RESPONSES_REMEMBERED:
            self._responses.popitem(last=False)
        return response.id


def _check(rulebook: Rulebook, request: Request, layout: Layout, generation: Generation, user: str | None) -> Choice:
    history = layout.history
    lead_in = kinds.lead_in(request, layout, generation)
    reply = Reply(
        lead_in + generation.text,
        layout.question,
        earlier_replies(history[:-1] if lead_in else history),
        generation.cut_off,
        user,
        layout.others,
    )
    return Choice(reply, lead_in, _without_blame_for(lead_in, rulebook, reply))


def _without_blame_for(lead_in: str, rulebook: Rulebook, reply: Reply) -> Checked:
    """Check a reply whole, but fail it only for words that this call wrote."""
    whole = rulebook.check(reply)
    blamed = {each.rule_id for each in whole.findings if each.failed and each.span and each.span[1] <= len(lead_in)}
    if not blamed:
        return whole
    # Blanks keep the offsets.
    alone = rulebook.check(replace(reply, text=" " * len(lead_in) + reply.text[len(lead_in) :]))
    own = [each for each in whole.findings if each.rule_id not in blamed]
    return Checked((*own, *(each for each in alone.findings if each.rule_id in blamed)), whole.errors)


def _before_the_user(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """The chat before the message that is being answered."""
    end = len(messages)
    for role in ("assistant", "user"):
        while end and messages[end - 1].role == role:
            end -= 1
    return messages[:end]
