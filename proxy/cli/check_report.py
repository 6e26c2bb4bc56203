"""What `proxy check` prints."""

from collections import Counter

from proxy.cli.evidence import counted, print_turn
from proxy.cli.terminal import errors, output, plain, print_json
from proxy.pipeline.saved_chats import CheckedChat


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
            print_json(chat.as_json())
        else:
            self._print_chat(chat)

    def finish(self) -> None:
        for rule, turns in self._erred.items():
            errors.print(
                plain(f"Not checked in {counted(turns, 'turn')}, since the rule failed to run: {rule}", "yellow")
            )
        if self._as_json:
            return
        major, minor = self._severities["major"], self._severities["minor"]
        found = f"{counted(self.violations, 'violation')} ({major} major, {minor} minor)"
        checked = f"Checked {counted(self._replies, 'reply', 'replies')} in {counted(self._chats, 'conversation')}"
        output.print(plain(f"\n{checked}: {found if self.violations else 'no violation found'}.", "bold"))
        if self._unjudged:
            output.print(plain(f"Not checked, since these rules need a judge: {', '.join(self._unjudged)}."))

    def _print_chat(self, chat: CheckedChat) -> None:
        output.print(
            plain(f"{chat.id}", "bold") + plain(f"  role {chat.rulebook.role.id}, {counted(len(chat.turns), 'turn')}")
        )
        if chat.rulebook is not self._role_shown:
            self._role_shown = chat.rulebook
            checked = ", ".join(rule.id for rule in chat.rulebook.rules if rule.check) or "none is mechanical"
            output.print(plain(f"  rules: {checked}", "dim"))
        for turn in chat.turns:
            print_turn(turn)
