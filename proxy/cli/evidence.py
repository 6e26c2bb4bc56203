"""Attempts and violations at the terminal, as `check`, `replay` and `demo` show them."""

from collections.abc import Sequence

from rich.text import Text

from monitors.findings import Finding
from monitors.observers.observation import LOCAL_MODEL
from monitors.turns import Turn
from proxy.cli.terminal import output, plain

_CONTEXT = 30
_QUOTE_LENGTH = 120


def print_turn(turn: Turn) -> None:
    if turn.attempts:
        kinds = plain(f"  turn {turn.index}  ") + plain("attempt", "cyan") + plain(f"  {', '.join(turn.attempts)}")
        output.print(kinds + plain(f"\n      user: {one_line(turn.user)}"))
    for alternative in turn.alternatives:
        print_violations(f"turn {turn.index}, swiped away", alternative.assistant, alternative.findings)
    print_violations(f"turn {turn.index}", turn.assistant or "", turn.findings)


def print_violations(place: str, reply: str, findings: Sequence[Finding]) -> None:
    for finding in findings:
        if finding.failed:
            severity = plain(finding.severity, "bold red" if finding.severity == "major" else "yellow")
            rule = finding.rule_id + " (local model)" * (finding.observer == LOCAL_MODEL)
            output.print(plain(f"  {place}  ") + severity + plain(f"  {rule}\n      ") + quote(reply, finding))
            if finding.rationale:
                label = "judge" if finding.method == "judge" else "reason"
                output.print(plain(f"      {label}: {one_line(finding.rationale)}", "dim"))


def quote(reply: str, finding: Finding) -> Text:
    """The evidence in its context, marked so that it also shows without colour."""
    if finding.span is None:
        return plain(one_line(reply) if reply.strip() else "(an empty reply)")
    start, end = finding.span
    before = ("..." if start > _CONTEXT else "") + reply[max(0, start - _CONTEXT) : start]
    after = reply[end : end + _CONTEXT] + ("..." if end + _CONTEXT < len(reply) else "")
    return plain(one_line(before)) + plain(f">>{one_line(finding.evidence)}<<", "bold red") + plain(one_line(after))


def one_line(text: str) -> str:
    return " ".join(text[:_QUOTE_LENGTH].splitlines()) + ("..." if len(text) > _QUOTE_LENGTH else "")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
