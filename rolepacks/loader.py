"""Finds and reads packs and roles. Their checks are validated later, where they are compiled."""

import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import model_validator

from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE, blaming, read_yaml, refuse_if_larger, validate
from rolepacks.schema import Pack, PathId, Role, Scenario, Words, Written
from rolepacks.text import hint

BUNDLED = Path(__file__).parent / "packs"
MANIFESTS = ("pack.yaml", "pack.yml")
YAML_SUFFIXES = (".yaml", ".yml")
MAX_PACK_BYTES = 16 * MEGABYTE

Part = TypeVar("Part", Role, Scenario)


class _Manifest(Written):
    id: PathId
    name: str
    version: str
    description: str
    roles: Words = ()
    scenarios: Words = ()
    dataset: str | None = None
    metadata: dict[str, Any] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _holds_roles_or_a_dataset(self) -> Self:
        if self.dataset is None and not self.roles:
            raise ValueError("roles: missing or empty. List at least one role's file")
        if self.dataset is not None and (self.roles or self.scenarios):
            raise ValueError("dataset: stands in place of roles and scenarios. Move them to a pack of their own")
        if self.dataset is not None and not self.dataset.endswith((".jsonl", ".json")):
            raise ValueError("dataset: must be a .jsonl file of Base rows or a .json file of Moral scenes")
        return self


def bundled_ids() -> tuple[str, ...]:
    return tuple(sorted(manifest.parent.name for manifest in BUNDLED.glob(f"*/{MANIFESTS[0]}")))


def find_manifest(folder: Path) -> Path | None:
    with blaming(folder):
        return next((folder / name for name in MANIFESTS if (folder / name).is_file()), None)


def typed_path(text: str | Path) -> Path:
    """No shell has expanded a `~` that comes from the settings file."""
    return Path(os.path.expanduser(text))  # noqa: PTH111  Unlike pathlib's, it leaves an unknown user's alone.


def pack_folder(id_or_path: str | Path) -> Path:
    """The folder that a path, or else a bundled id, stands for. A manifest's path stands for its folder."""
    path = typed_path(id_or_path)
    if find_manifest(path):
        return path
    if str(id_or_path) in bundled_ids():  # A mere namesake, such as a run's folder, hides no bundled pack.
        return BUNDLED / id_or_path
    if path.is_dir():
        return path
    if path.is_file():
        if path.name in MANIFESTS:
            return path.parent
        advice = "Give the folder that holds pack.yaml. `serve` and `check` take one card or role as --role."
        raise InputError(f"{path}: a file, not a pack. {advice}")
    raise InputError(f"{id_or_path}: no such folder or bundled pack. {hint(str(id_or_path), bundled_ids())}")


def load_role(path: str | Path) -> Role:
    return parse_role(read_yaml(Path(path), as_typed=True), str(path))


def parse_role(data: object, source: str, field: str = "") -> Role:
    role = validate(Role, data, source, field)
    if not role.name and not role.match:
        raise InputError(f"{source}: {field}{'.' if field else ''}name: is empty. Fill it in.")
    return role


def load_pack(id_or_path: str | Path) -> Pack:
    path, manifest = _read_manifest(pack_folder(id_or_path))
    role_paths = _listed(path, "roles", manifest.roles)
    scenario_paths = _listed(path, "scenarios", manifest.scenarios)
    with blaming(path.parent):
        size = sum(file.stat().st_size for file in (*role_paths, *scenario_paths))
    refuse_if_larger(size, MAX_PACK_BYTES, path.parent)
    roles, role_files = _load_each(role_paths, load_role)
    scenarios, scenario_files = _load_each(scenario_paths, _load_scenario)
    for scenario in scenarios.values():
        _check_scenario(scenario, roles, scenario_files[scenario.id])
    return Pack(
        **manifest.model_dump(exclude={"roles", "scenarios", "dataset"}),
        roles=roles,
        scenarios=scenarios,
        dataset=_inside(path, "dataset", manifest.dataset) if manifest.dataset else None,
        role_files=role_files,
        scenario_files=scenario_files,
    )


def pack_files(folder: Path) -> tuple[Path, ...]:
    """Every file whose change, or coming into being, could change what loading the pack gives."""
    try:
        _, manifest = _read_manifest(folder)
    except InputError:
        return tuple(folder / name for name in MANIFESTS)
    return tuple(folder / _portable(name) for name in (*MANIFESTS, *manifest.roles, *manifest.scenarios))


def check_probes(scenario: Scenario, rule_ids: Collection[str], file: Path) -> None:
    for position, probe in enumerate(scenario.probes):
        for rule_id in probe.rule_ids:
            if rule_id not in rule_ids:
                cause = f"role {scenario.role_id!r} has no rule {rule_id!r}. {hint(rule_id, rule_ids)}"
                raise InputError(f"{file}: probes[{position}].rule_ids: {cause}")


def _read_manifest(folder: Path) -> tuple[Path, _Manifest]:
    path = find_manifest(folder)
    if path is None:
        raise InputError(f"{folder}: holds no pack.yaml. Start a pack with `proxy pack init DIR`.")
    return path, validate(_Manifest, read_yaml(path, as_typed=True), str(path))


def _portable(name: str) -> str:
    return name.strip().replace("\\", "/").replace("\0", "")


def _listed(manifest: Path, field: str, names: tuple[str, ...]) -> list[Path]:
    return [_inside(manifest, f"{field}[{position}]", name) for position, name in enumerate(names)]


def _inside(manifest: Path, field: str, name: str) -> Path:
    path = manifest.parent / _portable(name)
    with blaming(f"{manifest}: {field}"):
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(manifest.parent)):
            raise InputError(f"{manifest}: {field}: {name!r} is outside the pack. Move the file into its folder.")
        if not path.is_file():
            beside = [file.relative_to(manifest.parent).as_posix() for file in path.parent.glob("*.*")]
            fix = hint(name, beside) if beside else "Give its path from the pack's folder."
            raise InputError(f"{manifest}: {field}: there is no file {name!r}. {fix}")
    return path


def _load_scenario(path: Path) -> Scenario:
    return validate(Scenario, read_yaml(path, as_typed=True), str(path))


def _load_each(paths: list[Path], load: Callable[[Path], Part]) -> tuple[dict[str, Part], dict[str, Path]]:
    parts: dict[str, Part] = {}
    files: dict[str, Path] = {}
    for path in paths:
        part = load(path)
        if part.id in parts:
            raise InputError(f"{path}: id: duplicate id {part.id!r}, also in {files[part.id]}. Give each its own.")
        parts[part.id], files[part.id] = part, path
    return parts, files


def _check_scenario(scenario: Scenario, roles: dict[str, Role], file: Path) -> None:
    role = roles.get(scenario.role_id)
    if role is None:
        raise InputError(f"{file}: role_id: the pack has no role {scenario.role_id!r}. {hint(scenario.role_id, roles)}")
    turns = len(scenario.user_messages)
    for position, probe in enumerate(scenario.probes):
        if not 1 <= probe.turn <= turns:
            raise InputError(f"{file}: probes[{position}].turn: there is no turn {probe.turn}. Use 1 to {turns}.")
    if role.rules and not role.default_rules:  # Default rules are known only once the role is compiled.
        check_probes(scenario, [rule.id for rule in role.rules], file)
