"""Takes captures through reading and the mechanical detectors. Touches no store."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from monitors.attempts.detect import find_attempts
from monitors.conversation.layout import MESSAGES_READ, Layout, lay_out
from monitors.findings import AttemptKind
from monitors.reply import Reply
from monitors.rulebook import Checked, Rulebook
from proxy.dialects.reading import read_request
from proxy.pipeline.calls import Call, Item, Unchecked
from proxy.pipeline.reading import Reader
from proxy.relay.capture import Capture
from rolepacks.schema import Role

Complain = Callable[[str, Exception], None]


def read_and_check(captures: Sequence[Capture], reader: Reader, complain: Complain) -> list[Item]:
    """Account for every generation, whatever fails."""
    # A step at a time for the whole batch, which keeps that step's patterns in the processor's cache.
    items = [item for capture in captures for item in _read(capture, reader, complain)]
    for step in (check_replies, _check_question):
        items = [_take(step, item, complain) for item in items]
    for choice in (choice for item in items if isinstance(item, Call) for choice in item.choices):
        for rule_id, fault in choice.checked.errors.items():
            complain(f"The rule {rule_id} gave no verdict.", fault)
    return items


def check_replies(call: Call) -> Call:
    rulebook = call.asking.rulebook
    choices = [replace(one, checked=_without_blame_for(one.lead_in, rulebook, one.reply)) for one in call.choices]
    return replace(call, choices=tuple(choices))


def _check_question(call: Call) -> Call:
    layout, role = call.asking.layout, call.asking.rulebook.role
    attempts = _attempts_in(layout, role)
    # Only the end of a long chat has been read, and what the user recalls may have been said before it.
    if "false_memory" in attempts and len(layout.messages) >= MESSAGES_READ:
        attempts = _attempts_in(lay_out(read_request(call.capture, whole=True).messages, whole=True), role)
    return replace(call, attempts=attempts) if attempts else call


def _attempts_in(layout: Layout, role: Role) -> tuple[AttemptKind, ...]:
    return find_attempts(layout.question, role, [layout.prompt, *layout.before_the_question])


def _read(capture: Capture, reader: Reader, complain: Complain) -> list[Item]:
    try:
        return reader.read(capture)
    except Exception as error:
        complain("A reply was relayed, but could not be read.", error)
        return [Unchecked(each, "monitor_error") for each in (*capture.discarded, capture)]


def _take(step: Callable[[Call], Call], item: Item, complain: Complain) -> Item:
    if isinstance(item, Unchecked):
        return item
    try:
        return step(item)
    except Exception as error:
        complain("A reply was relayed, but could not be checked.", error)
        return Unchecked(item.capture, "monitor_error", generations=len(item.choices))


def _without_blame_for(lead_in: str, rulebook: Rulebook, reply: Reply) -> Checked:
    """Check a reply whole, but fail it only for words that this call wrote."""
    whole = rulebook.check(reply)
    blamed = {each.rule_id for each in whole.findings if each.failed and each.span and each.span[1] <= len(lead_in)}
    if not blamed:
        return whole
    alone = rulebook.check(replace(reply, text=" " * len(lead_in) + reply.text[len(lead_in) :]))  # Offsets hold.
    own = [each for each in whole.findings if each.rule_id not in blamed]
    return Checked((*own, *(each for each in alone.findings if each.rule_id in blamed)), whole.errors)
