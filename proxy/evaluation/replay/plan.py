"""What a run is to play, and the configuration by which a run folder knows it again."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from pydantic import JsonValue

from proxy.evaluation.replay.participants import Participants
from proxy.evaluation.replay.suites import LoadedSuite, digest
from proxy.evaluation.replay.tasks import ChallengeTask, Task
from proxy.models.batches.registry import require_batch_api
from proxy.models.target import Target
from rolepacks.errors import InputError
from rolepacks.schema import GuardMode


@dataclass(frozen=True, slots=True)
class Rollout:
    """One model playing one task once."""

    model: Target
    suite: str
    task: Task
    repeat: int

    @property
    def id(self) -> str:
        """Fit for a URL: it names the conversation in the run's store."""
        return digest([self.model.name, self.task.id, self.repeat])[:20]


@dataclass(frozen=True, slots=True)
class Plan:
    suites: tuple[LoadedSuite, ...]
    participants: Participants
    repeats: int = 1
    pilot: bool = False
    concurrency: int = 4
    max_cost: float | None = None
    guard: GuardMode = "observe"
    timeout: float = 600
    local_model: str | None = None  # Its version, if it is on.
    local_model_dir: Path | None = None
    earlier_run: str | None = None  # The id of the run whose conversations are judged again.

    def __post_init__(self) -> None:
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError("--max-cost: must be an amount of 0 or more.")
        unpriced = dict.fromkeys(each.name for each in self.to_be_called if each.endpoint.price is None)
        if self.max_cost is not None and unpriced:
            fix = "Give each a `price` under `models` or `judges` in rolewatch.yaml."
            raise InputError(f"--max-cost: there is no price for {', '.join(unpriced)}. {fix}")
        for target in self.batched:
            require_batch_api(target)
        if self.guard != "observe" and (tested := [each for each in self.participants.models if each.endpoint.batch]):
            fix = "Remove `batch: true` from that model, or leave --guard out."
            raise InputError(f"--guard: acts on live calls, and {tested[0].name} is called in batches. {fix}")

    @property
    def to_be_called(self) -> tuple[Target, ...]:
        return self.participants.judges if self.earlier_run else self.participants.everyone

    @property
    def batched(self) -> list[Target]:
        return [each for each in self.to_be_called if each.endpoint.batch]

    @property
    def kinds(self) -> set[str]:
        return {loaded.suite.kind for loaded in self.suites}

    def rollouts(self) -> list[Rollout]:
        """A pilot plays the longest task of each kind, once."""
        tasks = [(loaded.suite.id, task) for loaded in self.suites for task in loaded.tasks]
        if self.pilot:
            kinds = dict.fromkeys(type(task) for _, task in tasks)
            tasks = [max((each for each in tasks if type(each[1]) is kind), key=_length) for kind in kinds]
        return [
            Rollout(model, suite, task, repeat)
            for repeat in range(1, 2 if self.pilot else self.repeats + 1)
            for suite, task in tasks
            for model in self.participants.models
        ]

    def most_calls(self, rollout: Rollout) -> int:
        """Not counting those that must be made again."""
        judgments = rollout.task.steps if isinstance(rollout.task, ChallengeTask) else 1
        return rollout.task.steps + judgments * len(self.participants.judges)

    def configuration(self) -> dict[str, JsonValue]:
        """All that shapes the results. Keys, prices, paths, concurrency, the cost cap, batching and piloting do not."""
        return {
            "rolewatch": version("rolewatch"),
            "suites": {each.suite.id: {"content": each.suite.digest[:16]} for each in self.suites},
            "models": {each.name: _described(each) for each in self.participants.models},
            "user_model": {each.name: _described(each) for each in filter(None, [self.participants.user])},
            "judges": {each.name: _described(each) for each in self.participants.judges},
            "repeats": self.repeats,
            "guard": self.guard,
            **({"local_model": self.local_model} if self.local_model else {}),
            **({"from": self.earlier_run} if self.earlier_run else {}),
        }

    @property
    def fingerprint(self) -> str:
        return digest(self.configuration())


def _length(entry: tuple[str, Task]) -> int:
    return entry[1].steps


def _described(target: Target) -> JsonValue:
    return {"url": target.url, "dialect": target.endpoint.dialect, "request": target.endpoint.request}
