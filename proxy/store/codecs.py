"""How typed values are written in text columns."""

from collections.abc import Sequence

from cachetools import FIFOCache
from pydantic import TypeAdapter

from monitors.conversation.thread import Thread
from monitors.findings import Finding

_FINDINGS = TypeAdapter(list[Finding])
_THREAD = TypeAdapter(Thread)
_CACHED_CHARACTERS = 2 << 20  # About 400 long conversations.


def write_findings(findings: Sequence[Finding]) -> str:
    return _FINDINGS.dump_json(list(findings), exclude_defaults=True).decode()


def read_findings(text: str) -> list[Finding]:
    return _FINDINGS.validate_json(text)


def write_thread(thread: Thread) -> str:
    return _THREAD.dump_json(thread, by_alias=True).decode()


def read_thread(text: str) -> Thread:
    return _THREAD.validate_json(text)


class ThreadCache:
    """Threads that were just written, which their next turn need not parse. For one writer at a time.

    Each is kept under its exact text and given out once, so neither a rollback nor another replica makes one stale.
    """

    def __init__(self) -> None:
        self._by_text: FIFOCache[str, tuple[str, Thread]] = FIFOCache(_CACHED_CHARACTERS, lambda pair: len(pair[0]))

    def take(self, text: str) -> Thread:
        cached = self._by_text.pop(text, None)
        return cached[1] if cached else read_thread(text)

    def leave(self, text: str, thread: Thread) -> None:
        """The caller must not touch `thread` again."""
        if len(text) <= _CACHED_CHARACTERS:
            self._by_text[text] = text, thread
