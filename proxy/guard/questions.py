"""What the guard asks the monitor. The relay's process imports this, so it imports none of the checks."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from proxy.relay.capture import Capture

if TYPE_CHECKING:
    from proxy.pipeline.pipeline import Pipeline


@dataclass(frozen=True, slots=True)
class Advice:
    request: bytes | None = None  # To send in place of the app's.
    hold: bool = False  # Keep the reply back until it has been checked.


def advise(capture: Capture, pipeline: "Pipeline") -> Advice:
    return pipeline.adviser.advise(capture)


def rejects(capture: Capture, pipeline: "Pipeline") -> bool | None:
    return pipeline.adviser.rejects(capture)
