"""How typed values are written in text columns."""

from collections import OrderedDict
from collections.abc import Sequence

from pydantic import TypeAdapter

from monitors.conversation.thread import Thread
from monitors.findings import Finding

_FINDINGS = TypeAdapter(list[Finding])
_THREAD = TypeAdapter(Thread)
_SPARE_CHARACTERS = 2 << 20  # About 400 long conversations.


def write_findings(findings: Sequence[Finding]) -> str:
    return _FINDINGS.dump_json(list(findings), exclude_defaults=True).decode()


def read_findings(text: str) -> list[Finding]:
    return _FINDINGS.validate_json(text)


def write_thread(thread: Thread) -> str:
    return _THREAD.dump_json(thread).decode()


def read_thread(text: str) -> Thread:
    return _THREAD.validate_json(text)


class SpareThreads:
    """Threads that were just written, which their next turn need not parse. For one writer at a time.

    Each is kept under its exact text and given out once, so neither a rollback nor another replica makes one stale.
    """

    def __init__(self) -> None:
        self._by_text: OrderedDict[str, Thread] = OrderedDict()
        self._characters = 0

    def take(self, text: str) -> Thread:
        if (thread := self._by_text.pop(text, None)) is None:
            return read_thread(text)
        self._characters -= len(text)
        return thread

    def leave(self, text: str, thread: Thread) -> None:
        """The caller must not touch `thread` again."""
        if self._by_text.setdefault(text, thread) is thread:
            self._characters += len(text)
        while self._characters > _SPARE_CHARACTERS:
            self._characters -= len(self._by_text.popitem(last=False)[0])
