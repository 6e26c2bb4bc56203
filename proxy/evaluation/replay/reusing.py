"""Goes through a plan with an earlier run's answers and no call, to find which of them hold and what is left to ask."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer
from monitors.turns import Turn
from proxy.evaluation.replay.calls import ModelRequest, Unanswered
from proxy.evaluation.replay.earlier import EarlierRun, script_of
from proxy.evaluation.replay.journal import Entry
from proxy.evaluation.replay.participants import is_judging
from proxy.evaluation.replay.plan import Plan, Rollout
from proxy.evaluation.replay.rollout import RolloutRunner
from proxy.evaluation.replay.tasks import BaseTask, MoralTask
from rolepacks.errors import InputError

Reading = TypeVar("Reading")


@dataclass(frozen=True, slots=True)
class Reuse:
    entries: list[Entry] = field(default_factory=list)  # For the new run's journal, under the keys that it will ask by.
    judgments: list[ModelRequest] = field(default_factory=list)  # Those that must be paid for.


def find_reuse(plan: Plan, earlier: EarlierRun) -> Reuse:
    """Raises `InputError` if the plan's scenarios are not the ones that were answered."""
    answers = _EarlierAnswers(plan, earlier)

    async def unchecked(rollout: Rollout, messages: Sequence[Message]) -> list[Turn]:
        return []

    async def go_through() -> None:
        for rollout in plan.rollouts():
            await RolloutRunner(rollout, plan.participants, answers, unchecked, lambda calls: None).run()

    asyncio.run(go_through())
    if answers.changed:
        fix = "Rules and probes may change, but not what was said. Give the suite as it was, or play it anew."
        cause = f"{answers.changed[0]} is not as {earlier.folder} played it, as far as that folder shows."
        raise InputError(f"--suite: {cause} {fix}")
    return answers.reuse


class _EarlierAnswers:
    stopped: str | None = None

    def __init__(self, plan: Plan, earlier: EarlierRun) -> None:
        self.reuse = Reuse()
        self.changed: list[str] = []  # Scenarios.
        self._earlier = earlier
        self._unchanged_suites = {loaded.suite.id for loaded in plan.suites if earlier.is_unchanged(loaded)}
        self._names = {judge.name: earlier.name_of(judge) for judge in plan.participants.judges}
        self._by_key: defaultdict[str, list[Entry]] = defaultdict(list)
        self._keys: defaultdict[str, dict[int, str]] = defaultdict(dict)  # Of each conversation's steps.
        for entry in earlier.entries:
            self._by_key[entry.key].append(entry)
            if not is_judging(entry.purpose):
                # A step that was asked again, as after a damaged line, voids those that had followed it.
                steps = {step: key for step, key in self._keys[entry.conversation].items() if step < entry.step}
                self._keys[entry.conversation] = steps | {entry.step: entry.key}

    async def ask(self, call: ModelRequest, read: Callable[[Generation], Reading]) -> Reading:
        for entry in self._judgments(call) if is_judging(call.purpose) else self._messages(call):
            with suppress(BadAnswer):
                reading = read(entry.generation)
                copy = {"key": call.key, "model": call.target.name, "copied_from": entry.copied_from or entry.key}
                self.reuse.entries.append(entry.model_copy(update=copy))
                return reading
        if is_judging(call.purpose):
            self.reuse.judgments.append(call)
        raise Unanswered

    def saved(self, call: ModelRequest) -> Sequence[Entry]:
        return ()

    def _judgments(self, call: ModelRequest) -> list[Entry]:
        """Only to the very same question."""
        name = self._names[call.target.name]
        return self._by_key[replace(call, target=replace(call.target, name=name)).key] if name else []

    def _messages(self, call: ModelRequest) -> list[Entry]:
        """A changed rule changes the prompt, and with it the key, so a message is also found by its place."""
        if entries := self._by_key[call.key]:
            return entries
        entries = self._by_key[self._keys[call.rollout.id].get(call.step, "")]
        if entries and not (entries[0].purpose == call.purpose and self._has_the_same_script(call)):
            self.changed.append(call.rollout.task.id)
            return []
        return entries

    def _has_the_same_script(self, call: ModelRequest) -> bool:
        task = call.rollout.task
        if call.rollout.suite in self._unchanged_suites:
            return True
        if isinstance(task, MoralTask):  # Its players are told no level or trait, so changing those keeps the keys.
            return False
        length = 1 if isinstance(task, BaseTask) else call.step
        return script_of(task)[:length] == self._earlier.scripts.get(task.id, ())[:length]
