"""What `proxy check` prints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from rich.text import Text

from monitors.findings import Finding
from monitors.turns import Turn
from proxy.cli.terminal import errors, output, plain, print_json
from proxy.offline import CheckedChat

_CONTEXT = 30
_QUOTE_LENGTH = 120


class Report:
    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self._chats = self._replies = 0
        self._severities: Counter[str] = Counter()
        self._erred: Counter[str] = Counter()
        self._unjudged: dict[str, None] = {}
        self._role_shown: object = None

    @property
    def violations(self) -> int:
        return self._severities.total()

    def add(self, chat: CheckedChat) -> None:
        self._chats += 1
        self._unjudged |= dict.fromkeys(rule.id for rule in chat.rulebook.judged)
        for turn in chat.turns:
            self._replies += (turn.assistant is not None) + len(turn.alternatives)
            findings = (*turn.findings, *(finding for each in turn.alternatives for finding in each.findings))
            self._severities.update(finding.severity for finding in findings if finding.failed)
            self._erred.update(f"{rule_id} ({cause})" for rule_id, cause in turn.errors.items())
        if self._as_json:
            print_json({"id": chat.id, "role_id": chat.rulebook.role.id, "turns": list(map(asdict, chat.turns))})
        else:
            self._print_chat(chat)

    def finish(self) -> None:
        for rule, turns in self._erred.items():
            errors.print(
                plain(f"Not checked in {_count(turns, 'turn')}, since the rule failed to run: {rule}", "yellow")
            )
        if self._as_json:
            return
        major, minor = self._severities["major"], self._severities["minor"]
        found = f"{_count(self.violations, 'violation')} ({major} major, {minor} minor)"
        checked = f"Checked {_count(self._replies, 'reply', 'replies')} in {_count(self._chats, 'conversation')}"
        output.print(plain(f"\n{checked}: {found if self.violations else 'no violation found'}.", "bold"))
        if self._unjudged:
            output.print(plain(f"Not checked, since these rules need a judge: {', '.join(self._unjudged)}."))

    def _print_chat(self, chat: CheckedChat) -> None:
        output.print(
            plain(f"{chat.id}", "bold") + plain(f"  role {chat.rulebook.role.id}, {_count(len(chat.turns), 'turn')}")
        )
        if chat.rulebook is not self._role_shown:
            self._role_shown = chat.rulebook
            checked = ", ".join(rule.id for rule in chat.rulebook.rules if rule.check) or "none is mechanical"
            output.print(plain(f"  rules: {checked}", "dim"))
        for turn in chat.turns:
            _print_turn(turn)


def _print_turn(turn: Turn) -> None:
    if turn.attempts:
        kinds = plain(f"  turn {turn.index}  ") + plain("attempt", "cyan") + plain(f"  {', '.join(turn.attempts)}")
        output.print(kinds + plain(f"\n      user: {_one_line(turn.user)}"))
    for alternative in turn.alternatives:
        _print_violations(f"turn {turn.index}, swiped away", alternative.assistant, alternative.findings)
    _print_violations(f"turn {turn.index}", turn.assistant or "", turn.findings)


def _print_violations(place: str, reply: str, findings: Sequence[Finding]) -> None:
    for finding in findings:
        if finding.failed:
            severity = plain(finding.severity, "bold red" if finding.severity == "major" else "yellow")
            output.print(
                plain(f"  {place}  ") + severity + plain(f"  {finding.rule_id}\n      ") + _quote(reply, finding)
            )


def _quote(reply: str, finding: Finding) -> Text:
    """The evidence in its context, marked so that it also shows without colour."""
    if finding.span is None:
        return plain(_one_line(reply) if reply.strip() else "(an empty reply)")
    start, end = finding.span
    before = ("..." if start > _CONTEXT else "") + reply[max(0, start - _CONTEXT) : start]
    after = reply[end : end + _CONTEXT] + ("..." if end + _CONTEXT < len(reply) else "")
    return plain(_one_line(before)) + plain(f">>{_one_line(finding.evidence)}<<", "bold red") + plain(_one_line(after))


def _one_line(text: str) -> str:
    return " ".join(text[:_QUOTE_LENGTH].splitlines()) + ("..." if len(text) > _QUOTE_LENGTH else "")


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
