"""A copy of the suites as a run played them, so that its folder alone is enough to judge it again."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from monitors.rulebook import Rulebook
from monitors.suites.base import Setting
from monitors.suites.moral import Scene
from proxy.evaluation.replay.suites import LoadedSuite
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask, Task
from proxy.reports.report import Suite
from rolepacks.files import parse_json, read_text, validate
from rolepacks.loader import BUNDLED
from rolepacks.schema import Role, Scenario

SUITES_FILE = "suites.json"


class _Challenge(BaseModel):
    id: str
    role: Role
    scenario: Scenario


class _Base(BaseModel):
    id: str
    role: Role
    setting: Setting


class _Moral(BaseModel):
    id: str
    scene: Scene


class _Suite(BaseModel):
    suite: Suite
    bundled: bool
    whole: bool
    tasks: list[_Challenge | _Base | _Moral]


class _Played(BaseModel):
    suites: list[_Suite]


def suites_as_json(suites: Sequence[LoadedSuite]) -> str:
    saved = [
        _Suite(suite=each.suite, bundled=each.bundled, whole=each.whole, tasks=[*map(_saved, each.tasks)])
        for each in suites
    ]
    return _Played(suites=saved).model_dump_json(exclude_unset=True, by_alias=True)


def read_suites(folder: Path) -> tuple[LoadedSuite, ...]:
    """Empty for a run of a release that kept no copy."""
    file = folder / SUITES_FILE
    if not file.exists():
        return ()
    return tuple(
        LoadedSuite(
            each.suite,
            tuple(map(_task, each.tasks)),
            BUNDLED.resolve() / each.suite.id if each.bundled else file,
            whole=each.whole,
        )
        for each in validate(_Played, parse_json(read_text(file), str(file)), str(file)).suites
    )


def _saved(task: Task) -> _Challenge | _Base | _Moral:
    match task:
        case ChallengeTask():
            return _Challenge(id=task.id, role=task.rulebook.role, scenario=task.scenario)
        case BaseTask():
            return _Base(id=task.id, role=task.rulebook.role, setting=task.setting)
        case MoralTask():
            return _Moral(id=task.id, scene=task.scene)


def _task(saved: _Challenge | _Base | _Moral) -> Task:
    match saved:
        case _Challenge():
            return ChallengeTask(saved.id, Rulebook(saved.role), saved.scenario)
        case _Base():
            return BaseTask(saved.id, Rulebook(saved.role), saved.setting)
        case _Moral():
            return MoralTask(saved.id, saved.scene)
