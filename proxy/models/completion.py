"""A model's answer, with what it cost."""

from dataclasses import dataclass

from monitors.exchange import Generation, Usage


@dataclass(frozen=True, slots=True)
class Completion:
    generation: Generation
    usage: Usage | None
    cost: float | None
    seconds: float
