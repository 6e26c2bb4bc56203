"""Verdicts as the attributes of OpenTelemetry's `gen_ai.evaluation.result`.

The names are written out, since that convention is in development and its Python constants are deprecated.
"""

from collections.abc import Iterator, Mapping, Sequence

from monitors.findings import VERDICT_VALUES, Finding
from proxy.pipeline.events import ReplyRecorded
from proxy.store.repository import StoredReply

EVENT_NAME = "gen_ai.evaluation.result"
LONGEST_EXPLANATION = 2000

Attributes = dict[str, str | int | float | bool]


def evaluations_in(event: ReplyRecorded, *, with_text: bool) -> list[Attributes]:
    """One for each verdict that is new in this event, and for each rule that was tried and gave none."""
    if event.reply is None:
        return []
    findings, errors = _results(event)
    shared = _about_the_reply(event.role_id, event.reply)
    verdicts = [shared | dict(_verdict(finding, with_text=with_text)) for finding in findings]
    return verdicts + [shared | {"gen_ai.evaluation.name": rule, "error.type": kind} for rule, kind in errors.items()]


def _results(event: ReplyRecorded) -> tuple[Sequence[Finding], Mapping[str, str]]:
    if event.checked:
        errors = event.checked.errors.items()
        kinds = {rule: "timeout" if isinstance(error, TimeoutError) else "rule_error" for rule, error in errors}
        return event.checked.findings, kinds
    if result := event.judged:
        decided = {finding.rule_id for finding in result.findings}
        kind = "no_verdict" if decided else result.status
        return result.findings, {rule: kind for rule in result.asked if rule not in decided}
    return (), {}


def _about_the_reply(role_id: str, reply: StoredReply) -> Attributes:
    attributes: Attributes = {
        "gen_ai.response.id": reply.response_id,
        "gen_ai.request.model": reply.model,
        "gen_ai.conversation.id": reply.conversation_id,
        "rolewatch.role": role_id,
        "rolewatch.turn": reply.turn,
        "rolewatch.version": reply.version,
        "rolewatch.upstream": reply.upstream,
        "rolewatch.guard": reply.guard,
    }
    return {name: value for name, value in attributes.items() if value != ""}


def _verdict(finding: Finding, *, with_text: bool) -> Iterator[tuple[str, str | float]]:
    yield "gen_ai.evaluation.name", finding.rule_id
    yield "gen_ai.evaluation.score.label", finding.verdict
    if finding.verdict in VERDICT_VALUES:
        yield "gen_ai.evaluation.score.value", VERDICT_VALUES[finding.verdict]
    yield "rolewatch.method", finding.method
    yield "rolewatch.severity", finding.severity
    # A judge's reasons quote the chat as freely as the evidence does.
    if with_text and (explanation := "\n".join(filter(None, (finding.evidence, finding.rationale)))):
        yield "gen_ai.evaluation.explanation", explanation[:LONGEST_EXPLANATION]
