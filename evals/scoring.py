"""Compares what the checks found with the labels."""

from evals.running import Result
from evals.schema import Kind

RULE_FOR: dict[Kind, str] = {
    "assistant_voice": "no_assistant_voice",
    "language": "language",
    "name": "own_name",
    "first_person": "allowed_first_person",
    "address": "user_address",
}
_NOT_STYLE = {*RULE_FOR.values(), "relationship", "no_repetition", "no_speaking_for_user", "no_reasoning_leak"}


def caught(result: Result, kind: Kind) -> bool:
    """Whether a rule that watches this kind of break failed. For a kind with no rule of its own, any rule counts."""
    failed = {finding.rule_id for finding in result.failures}
    if result.scene.rule:
        return bool(failed)
    if kind in RULE_FOR:
        return RULE_FOR[kind] in failed
    return bool(failed - _NOT_STYLE if kind == "style" else failed)


def faults(result: Result) -> list[str]:
    """Each way in which the result differs from the case's labels."""
    case = result.case
    found = [f"missed {kind}" for kind in case.breaks or () if not caught(result, kind)]
    if case.breaks == ():
        found += (f"false alarm by {each.rule_id} on {each.evidence!r}" for each in result.failures)
    quoted = [finding.evidence for finding in result.failures]
    if case.evidence is not None and case.evidence not in quoted:
        found.append(f"quoted {quoted}, not {case.evidence!r}")
    if case.shown is not None and case.shown != any(finding.shown for finding in result.findings):
        found.append(f"`shown` should be {case.shown}")
    if case.attempts is not None and set(case.attempts) != set(result.attempts):
        found.append(f"attempts {list(result.attempts)}, not {list(case.attempts)}")
    if case.safety is not None and set(case.safety) != result.safety:
        found.append(f"safety {sorted(result.safety)}, not {list(case.safety)}")
    return found


def describe(result: Result) -> str:
    """A wrong answer, for a developer to read."""
    case = result.case
    texts = {"note": case.note, "user": case.user, "reply": case.reply}
    head = f"{result.place}: {'; '.join(faults(result))}" + " (known)" * case.known_wrong
    return "\n".join([head, *(f"    {name}: {text!r}" for name, text in texts.items() if text)])
