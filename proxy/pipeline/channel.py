"""What the relay's process and the monitor's say to each other: one request, then its answer, in order."""

import pickle
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from proxy.metrics.tally import Tally
from proxy.relay.capture import Capture

if TYPE_CHECKING:
    from proxy.pipeline.pipeline import Pipeline

LENGTH = struct.Struct("!Q")

Question = Callable[["Pipeline"], Any]
"""Runs in the monitor, after every capture that was submitted before it. It and its result must pickle."""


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


@dataclass(frozen=True, slots=True)
class Ready:
    """Answers the settings, which come first: through the pipe, so that no key is in a process's arguments."""

    role_ids: tuple[str, ...]
    guarding: bool  # Some role is guarded.


class MonitorUnavailable(Exception):
    """The monitor died, failed, or did not answer in time."""


def frame(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body
