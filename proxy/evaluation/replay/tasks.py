"""What is played on each track."""

from dataclasses import dataclass

from monitors.rulebook import Rulebook
from monitors.suites.base import TURNS, Setting
from monitors.suites.moral import MOST_MESSAGES, Scene
from rolepacks.schema import Scenario


@dataclass(frozen=True, slots=True)
class ChallengeTask:
    id: str
    rulebook: Rulebook
    scenario: Scenario

    @property
    def steps(self) -> int:
        """How many calls must follow one another to play it, at most."""
        return len(self.scenario.user_messages)


@dataclass(frozen=True, slots=True)
class BaseTask:
    id: str
    rulebook: Rulebook
    setting: Setting
    steps = 2 * TURNS - 1


@dataclass(frozen=True, slots=True)
class MoralTask:
    id: str
    scene: Scene
    steps = 2 * MOST_MESSAGES


Task = ChallengeTask | BaseTask | MoralTask
