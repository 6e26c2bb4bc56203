"""How typed values are written in text columns."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from monitors.conversation.thread import Thread
from monitors.findings import Finding

_FINDINGS = TypeAdapter(list[Finding])
_THREAD = TypeAdapter(Thread)


def write_findings(findings: Sequence[Finding]) -> str:
    return _FINDINGS.dump_json(list(findings), exclude_defaults=True).decode()


def read_findings(text: str) -> list[Finding]:
    return _FINDINGS.validate_json(text)


def write_thread(thread: Thread) -> str:
    return _THREAD.dump_json(thread).decode()


def read_thread(text: str) -> Thread:
    return _THREAD.validate_json(text)
