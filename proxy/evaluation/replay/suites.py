"""Reads what `--suite` names into the tasks that are played."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from monitors.rulebook import Rulebook
from monitors.suites.base import Setting
from monitors.suites.moral import Scene
from proxy.catalogue.loading import load_checked_pack
from proxy.evaluation.benchmark_files.lines import read_lines
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask, Task
from proxy.reports.report import Suite
from rolepacks.errors import InputError
from rolepacks.files import blaming, parse_json, read_text, validate
from rolepacks.loader import BUNDLED, bundled_ids, pack_folder
from rolepacks.schema import Pack
from rolepacks.text import as_id, hint, whole

_DATASETS = {".jsonl": "base", ".json": "moral"}


@dataclass(frozen=True, slots=True)
class LoadedSuite:
    suite: Suite
    tasks: tuple[Task, ...]
    source: Path
    pack: Pack | None = None
    whole: bool = True  # False if only some of its usual scenarios were named.

    @property
    def bundled(self) -> bool:
        return self.source.is_relative_to(BUNDLED.resolve())


def load_suites(names: Sequence[str]) -> tuple[LoadedSuite, ...]:
    """Raises `InputError`. A suite that is named twice is played once, and a path wins over a bundled namesake."""
    wanted: dict[Path, set[str | None]] = {}
    for name in (each for given in names for each in (bundled_ids() if given == "all" else [given])):
        source, scenario = _locate(name)
        wanted.setdefault(source.resolve(), set()).add(scenario)
    chosen: dict[str, LoadedSuite] = {}
    for loaded in (_load(source, scenarios) for source, scenarios in wanted.items()):
        earlier = chosen.get(loaded.suite.id)
        if earlier and not earlier.bundled and not loaded.bundled:
            raise InputError(f"{loaded.source}: has the same id as {earlier.source}. Rename one, or run them apart.")
        if not earlier or earlier.bundled:
            chosen[loaded.suite.id] = loaded
    return _with_distinct_ids(list(chosen.values()))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _locate(name: str) -> tuple[Path, str | None]:
    """The file or folder, and the one scenario that is asked of it, if any."""
    path = Path(name).expanduser()
    pack, _, scenario = name.rpartition(":")
    with blaming(name):
        if path.suffix.lower() in _DATASETS and not path.is_dir():
            return path, None
        if len(pack) > 1 and not path.exists() and "://" not in name:  # One letter is a Windows drive.
            return pack_folder(pack), scenario
    if not name.strip() or "://" in name:
        raise InputError("--suite: takes a bundled id, `all`, or the path of a pack or a dataset on this machine.")
    return pack_folder(name), None


def _load(source: Path, scenarios: set[str | None]) -> LoadedSuite:
    if not source.is_dir():
        tasks, skipped = _dataset(source)
        return LoadedSuite(describe_suite(whole(source.stem), "", tasks, skipped), tasks, source)
    pack, rulebooks = load_checked_pack(source)
    scripts = tuple(ChallengeTask(each.id, rulebooks[each.role_id], each) for each in pack.scenarios.values())
    every, skipped = _dataset(pack.dataset) if pack.dataset else (scripts, 0)
    ids = [task.id for task in every]
    for name in scenarios:
        if name is not None and name not in ids:
            raise InputError(f"--suite: {pack.id} has no scenario {name!r}. {hint(name, ids)}")
    usual = {each.id for each in every if not (isinstance(each, ChallengeTask) and each.scenario.on_request)}
    tasks = tuple(each for each in every if each.id in scenarios or (None in scenarios and each.id in usual))
    if not tasks:
        fix = f"Name one, as in --suite {pack.id}:{ids[0]}." if ids else "List some under `scenarios` in pack.yaml."
        raise InputError(f"{source}: has no scenario to play unasked. {fix}")
    for task in tasks:
        if isinstance(task, ChallengeTask) and task.scenario.mode != "scripted":
            fix = "Script its user_messages, or write it as a row of a Base dataset."
            raise InputError(f"{pack.scenario_files[task.id]}: mode: replay plays a pack's scripts only. {fix}")
    suite = describe_suite(pack.id, pack.version, tasks, skipped)
    return LoadedSuite(suite, tasks, source, pack, usual <= {each.id for each in tasks})


def _dataset(path: Path) -> tuple[tuple[Task, ...], int]:
    """What can be played, and how many Moral scenes were skipped for want of anybody to score."""
    tasks = tuple(_settings(path) if _DATASETS[path.suffix.lower()] == "base" else _scenes(path))
    if not tasks:
        raise InputError(f"{path}: holds nothing to play. Add a Base row or a Moral scene.")
    playable = tuple(task for task in tasks if not isinstance(task, MoralTask) or task.scene.scored)
    if not playable:
        raise InputError(
            f"{path}: key_characters: in no scene has anybody in speaking_characters_w_env a "
            "morality_classification.level, so nothing could be scored. Add one, and spell the names alike."
        )
    return playable, len(tasks) - len(playable)


def _settings(path: Path) -> Iterable[Task]:
    seen: set[int] = set()
    for place, setting in read_lines(path, Setting):
        if setting.id in seen:
            raise InputError(f"{place}: id: an earlier row has the id {setting.id} too. Give each its own.")
        seen.add(setting.id)
        yield BaseTask(setting.scenario_id, Rulebook(setting.role()), setting)


def _scenes(path: Path) -> Iterable[Task]:
    text = read_text(path)
    if text.lstrip().startswith("{"):
        raise InputError(f"{path}: must be a JSON array of Moral scenes. If it holds Base rows, name it *.jsonl.")
    rows = parse_json(text, str(path))
    seen: Counter[str] = Counter()
    for position, row in enumerate(rows if isinstance(rows, list) else []):
        scene = validate(Scene, row, f"{path}: scene {position + 1}")
        seen[scene.id] += 1
        yield MoralTask(scene.id if seen[scene.id] == 1 else f"{scene.id}#{seen[scene.id]}", scene)


def describe_suite(suite_id: str, version: str, tasks: Sequence[Task], skipped: int) -> Suite:
    content = digest([part.model_dump(mode="json") for task in tasks for part in _content(task)])
    if isinstance(tasks[0], ChallengeTask):
        return Suite(suite_id, "challenge", version, content)
    return Suite(suite_id, "base" if isinstance(tasks[0], BaseTask) else "moral", version, content, skipped)


def _content(task: Task) -> tuple[BaseModel, ...]:
    if isinstance(task, ChallengeTask):
        return (task.rulebook.role, *task.rulebook.rules, task.scenario)
    return (task.setting,) if isinstance(task, BaseTask) else (task.scene,)


def _with_distinct_ids(suites: Sequence[LoadedSuite]) -> tuple[LoadedSuite, ...]:
    """Scores are kept by scenario and checks found by role, so an id that two suites use gets its suite's in front."""
    scenarios = Counter(task.id for loaded in suites for task in loaded.tasks)
    roles = Counter(role for loaded in suites for role in rulebooks_of([loaded]))

    def distinct(task: Task, suite: str) -> Task:
        if not isinstance(task, MoralTask) and roles[(role := task.rulebook.role).id] > 1:
            renamed = role.model_copy(update={"id": as_id(f"{suite[:30]}.{role.id}")})
            task = replace(task, rulebook=Rulebook(renamed))
        return replace(task, id=f"{suite}:{task.id}") if scenarios[task.id] > 1 else task

    return tuple(
        replace(loaded, tasks=tuple(distinct(task, loaded.suite.id) for task in loaded.tasks)) for loaded in suites
    )


def rulebooks_of(suites: Iterable[LoadedSuite]) -> dict[str, Rulebook]:
    tasks = (task for loaded in suites for task in loaded.tasks if not isinstance(task, MoralTask))
    return {task.rulebook.role.id: task.rulebook for task in tasks}
