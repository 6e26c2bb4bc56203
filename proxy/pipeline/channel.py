"""What the relay's process and the monitor's say to each other: one request, then its answer, in order."""

import pickle
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Any

from proxy.metrics.tally import Tally
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store.faults import Fault

if TYPE_CHECKING:
    from proxy.pipeline.pipeline import Pipeline

_LENGTH = struct.Struct("!Q")

Question = Callable[["Pipeline"], Any]
"""Runs in the monitor, after every capture that was submitted before it. It and its result must pickle."""


@dataclass(frozen=True, slots=True)
class Start:
    """Comes first: through the pipe, so that no key is in a process's arguments."""

    settings: Settings
    logs_breaks: bool


@dataclass(frozen=True, slots=True)
class Work:
    """Sent several times a second even when empty, which drives the monitor's timers."""

    captures: list[Capture]
    questions: list[Question]


@dataclass(frozen=True, slots=True)
class Done:
    tallies: list[Tally]  # All that was counted since the last answer, by the judges too.
    answers: list[object]  # `MonitorUnavailable`, for a question that raised.
    guarding: bool
    postponed: int  # Replies that it has taken but not yet counted.
    backlog_bytes: int
    store_fault: Fault | None


@dataclass(frozen=True, slots=True)
class Ready:
    """Answers `Start`."""

    role_ids: tuple[str, ...]
    guarding: bool  # Some role is guarded.
    store_fault: Fault | None


class MonitorUnavailable(Exception):
    """The monitor died, failed, or did not answer in time."""


def send(pipe: IO[bytes], message: object) -> None:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    pipe.write(_LENGTH.pack(len(body)) + body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises `EOFError` once the other side has gone."""
    (length,) = _LENGTH.unpack(_read(pipe, _LENGTH.size))
    return pickle.loads(_read(pipe, length))


def _read(pipe: IO[bytes], size: int) -> bytes:
    if len(data := pipe.read(size)) < size:
        raise EOFError
    return data
