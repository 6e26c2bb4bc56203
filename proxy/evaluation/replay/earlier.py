"""The run that `--from` names: who played what, and every answer. Its folder is only read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

from proxy.evaluation.replay.folder import MANIFEST_FILE
from proxy.evaluation.replay.journal import Entry, open_journal
from proxy.evaluation.replay.participants import SCRIPTED, Participants
from proxy.evaluation.replay.played import read_suites
from proxy.evaluation.replay.suites import LoadedSuite, describe_suite, digest, load_suites
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, Task
from proxy.models.requests import Object
from proxy.models.target import Target
from proxy.reports import REPORT_FILE
from proxy.reports.report import read_report
from proxy.settings import Endpoint
from rolepacks.errors import InputError
from rolepacks.files import blaming, parse_json, read_text, validate
from rolepacks.loader import BUNDLED, bundled_ids, load_pack
from rolepacks.schema import GuardMode
from rolepacks.text import hint

_NAMESAKE = re.compile(r"#\d+\Z")


class _Model(BaseModel):
    url: str
    dialect: str
    request: Object


class _Content(BaseModel):
    content: str


class _Configuration(BaseModel):
    suites: dict[str, _Content]
    models: dict[str, _Model]
    user_model: dict[str, _Model]
    judges: dict[str, _Model]
    repeats: int
    guard: GuardMode


class _Manifest(BaseModel):
    configuration: _Configuration


@dataclass(frozen=True)
class EarlierRun:
    folder: Path
    configuration: _Configuration
    entries: Sequence[Entry]
    played: tuple[LoadedSuite, ...]  # Empty if its release kept no copy of them.

    @property
    def id(self) -> str:
        """Two runs of one configuration differ in their first answer, if only in the time that it took."""
        first = self.entries[0]
        return digest([first.key, first.text, first.seconds])[:16]

    @property
    def repeats(self) -> int:
        """A pilot played only one."""
        return max(entry.repeat for entry in self.entries)

    def participants(self, chosen: Sequence[str], judges: tuple[Target, ...]) -> Participants:
        """Its models, or the `chosen` ones, with no key: they are never called."""
        models = self._targets(self.configuration.models)
        names = [model.endpoint.model for model in models]
        chosen = [name.strip() for name in chosen]
        for name in chosen:
            if name not in names:
                raise InputError(f"--model: {self.folder} did not test {name!r}. {hint(name, names)}")
        tested = tuple(model for model in models if not chosen or model.endpoint.model in chosen)
        return Participants(tested, next(iter(self._targets(self.configuration.user_model)), None), judges)

    def name_of(self, judge: Target) -> str | None:
        """What this run called the same judge, asked in the same way."""
        same = [each.name for each in self._targets(self.configuration.judges) if _setup(each) == _setup(judge)]
        if judge.name in same:
            return judge.name
        return same[0] if same and judge.name == judge.endpoint.model else None  # A second copy is a second opinion.

    def suites(self, names: Sequence[str]) -> tuple[LoadedSuite, ...]:
        """Those that `names` name, or else its own, with only what it played. Raises `InputError`."""
        given = load_suites(names) if names else self.played or self._bundled_suites()
        suites = tuple(narrowed for loaded in given if (narrowed := self._narrowed(loaded)))
        if not suites:
            played = ", ".join(self.configuration.suites)
            raise InputError(f"--suite: {self.folder} played none of these scenarios. Its suites are {played}.")
        if not names and (lost := self._scenarios - {task.id for loaded in suites for task in loaded.tasks}):
            raise self._needs_suite(min(lost))
        return suites

    def is_unchanged(self, loaded: LoadedSuite) -> bool:
        return any(loaded.suite.digest.startswith(each.content) for each in self.configuration.suites.values())

    @cached_property
    def scripts(self) -> dict[str, tuple[str, ...]]:
        """By scenario, the user's messages that were not a model's, as far as the folder shows them."""
        if self.played:
            return {task.id: script_of(task) for loaded in self.played for task in loaded.tasks}
        runs = read_report(self.folder).runs if (self.folder / REPORT_FILE).exists() else ()
        return {
            str(run.scenario_id): tuple(turn.user for turn in run.turns)
            for run in sorted(runs, key=lambda run: len(run.turns))
        }

    @cached_property
    def _scenarios(self) -> set[str]:
        return {entry.scenario for entry in self.entries}

    def _narrowed(self, loaded: LoadedSuite) -> LoadedSuite | None:
        tasks = tuple(self._as_played(loaded))
        if not tasks:
            return None
        if len(tasks) == len(loaded.tasks):
            return replace(loaded, tasks=tasks)
        suite = describe_suite(loaded.suite.id, loaded.suite.version, tasks, loaded.suite.skipped)
        return replace(loaded, suite=suite, tasks=tasks, whole=False)

    def _as_played(self, loaded: LoadedSuite) -> Iterator[Task]:
        """An id has its suite's in front only while another suite has it too, which may be so in one run of the two."""
        prefix = f"{loaded.suite.id}:"
        for task in loaded.tasks:
            bare = [task.id.removeprefix(prefix)] if loaded.suite.id in self.configuration.suites else []
            if ids := [each for each in (task.id, prefix + task.id, *bare) if each in self._scenarios]:
                yield replace(task, id=ids[0])

    def _bundled_suites(self) -> tuple[LoadedSuite, ...]:
        names = []
        for suite in self.configuration.suites:
            if suite not in bundled_ids():
                raise self._needs_suite(suite)
            scenarios = load_pack(BUNDLED / suite).scenarios
            named = [each for each in scenarios if {each, f"{suite}:{each}"} & self._scenarios]
            names += [str(BUNDLED / suite), *(f"{BUNDLED / suite}:{each}" for each in named)]
        return load_suites(names)

    def _needs_suite(self, lacking: str) -> InputError:
        fix = "Give --suite the pack or dataset that it played."
        return InputError(f"--suite: missing. {self.folder} holds no copy of {lacking}, which is not bundled. {fix}")

    def _targets(self, models: dict[str, _Model]) -> list[Target]:
        targets = []
        for name, each in models.items():
            fields = {"model": _NAMESAKE.sub("", name), "dialect": each.dialect, "request": each.request}
            endpoint = validate(Endpoint, fields, str(self.folder / MANIFEST_FILE))
            targets.append(SCRIPTED if each.url == SCRIPTED.url else Target(name, endpoint, each.url))
        return targets


def read_earlier_run(path: Path) -> EarlierRun:
    """`path` is the folder, or a file in it. Raises `InputError`."""
    with blaming(path):
        folder = path.parent if path.is_file() else path
        if not (file := folder / MANIFEST_FILE).is_file():
            cause = f"holds no {MANIFEST_FILE}" if folder.is_dir() else "there is no such folder"
            raise InputError(f"--from: {folder}: {cause}. Give the folder that `proxy replay` wrote.")
    configuration = validate(_Manifest, parse_json(read_text(file), str(file)), str(file)).configuration
    if not (entries := open_journal(folder).entries):
        raise InputError(f"--from: {folder}: holds no answer, so there is nothing to judge. Finish that run first.")
    return EarlierRun(folder, configuration, entries, read_suites(folder))


def script_of(task: Task) -> tuple[str, ...]:
    if isinstance(task, ChallengeTask):
        return task.scenario.user_messages
    return (task.setting.first_user_input,) if isinstance(task, BaseTask) else ()


def _setup(target: Target) -> object:
    return target.endpoint.model, target.url, target.endpoint.dialect, target.endpoint.request
