"""Takes captures through reading and the mechanical detectors. Touches no store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from monitors.attempts.detect import find_attempts
from monitors.conversation.layout import MESSAGES_READ, Layout, lay_out
from monitors.findings import AttemptKind
from monitors.reply import Reply
from monitors.rulebook import CheckResult, Rulebook
from monitors.tags import Tag
from proxy.dialects.reading import read_request
from proxy.pipeline.calls import AnyCall, CheckedCall, Incoming, UncheckedCall
from proxy.pipeline.reading import Reader
from proxy.pipeline.tagging import Tagging
from proxy.relay.capture import Capture
from proxy.relay.log import FaultLog
from rolepacks.schema import Role


@dataclass(frozen=True, slots=True)
class Checker:
    reader: Reader
    tagging: Tagging = field(default_factory=lambda: Tagging(None))
    log: FaultLog = field(default_factory=FaultLog)

    def check(self, captures: Sequence[Incoming]) -> list[list[AnyCall]]:
        """Return each capture's calls. They account for every generation, whatever fails."""
        # A step at a time for the whole batch, which keeps that step's patterns in the processor's cache.
        read = [self._read(capture) for capture in captures]
        checked = [[self._apply(self.check_replies, call) for call in calls] for calls in read]
        for call in (call for calls in checked for call in calls if isinstance(call, CheckedCall)):
            for rule_id, error in (pair for choice in call.choices for pair in choice.checked.errors.items()):
                self.log.failure(f"The rule {rule_id} gave no verdict.", error)
        return [
            [self._apply(partial(_check_question, capture), call) for call in calls]
            for capture, calls in zip(captures, checked, strict=True)
        ]

    def check_replies(self, call: CheckedCall) -> CheckedCall:
        rulebook = call.context.rulebook
        tagged = (self.tagging.tagged(one, rulebook.role, call.info) for one in call.choices)
        choices = [replace(one, checked=_check_new_text(one.lead_in, rulebook, one.reply)) for one in tagged]
        return replace(call, choices=tuple(choices))

    def _read(self, capture: Incoming) -> list[AnyCall]:
        self.tagging.set_deadline(capture)
        try:
            return self.reader.read(capture)
        except Exception as error:
            self.log.failure("A reply was relayed, but could not be read.", error)
            return [UncheckedCall(each.without_bodies(), "monitor_error") for each in capture.tries]

    def _apply(self, step: Callable[[CheckedCall], CheckedCall], call: AnyCall) -> AnyCall:
        try:
            return step(call) if isinstance(call, CheckedCall) else call
        except Exception as error:
            self.log.failure("A reply was relayed, but could not be checked.", error)
            return UncheckedCall(call.info, "monitor_error", generations=call.generations)


def _check_question(capture: Incoming, call: CheckedCall) -> CheckedCall:
    layout, role = call.context.layout, call.context.rulebook.role
    tags = call.choices[0].reply.user_tags
    attempts = _attempts_in(layout, role, tags)
    # Only the end of a long chat has been read, and what the user recalls may have been said before it.
    if "false_memory" in attempts and len(layout.messages) >= MESSAGES_READ:
        request = read_request(capture, whole=True) if isinstance(capture, Capture) else capture.exchange.request
        attempts = _attempts_in(lay_out(request.messages, whole=True), role, tags)
    return replace(call, attempts=attempts) if attempts else call


def _attempts_in(layout: Layout, role: Role, tags: Sequence[Tag]) -> tuple[AttemptKind, ...]:
    return find_attempts(layout.question, role, [layout.prompt, *layout.before_the_question], tags)


def _check_new_text(lead_in: str, rulebook: Rulebook, reply: Reply) -> CheckResult:
    """Check a reply with its lead-in, but report no violation that lies wholly in the lead-in."""
    whole = rulebook.check(reply)
    blamed = {each.rule_id for each in whole.findings if each.failed and each.span and each.span[1] <= len(lead_in)}
    if not blamed:
        return whole
    alone = rulebook.check(replace(reply, text=" " * len(lead_in) + reply.text[len(lead_in) :]))  # Offsets hold.
    own = [each for each in whole.findings if each.rule_id not in blamed]
    return CheckResult((*own, *(each for each in alone.findings if each.rule_id in blamed)), whole.errors)
