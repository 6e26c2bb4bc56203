"""Reads what `--suite` names into the pieces that are played."""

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
from proxy.benchmark_files.lines import read_lines
from proxy.catalogue.loading import load_checked_pack
from proxy.replay.pieces import BasePiece, ChallengePiece, MoralPiece, Piece
from proxy.replay.report import Suite
from rolepacks.errors import InputError
from rolepacks.files import blaming, parse_json, read_text, validate
from rolepacks.loader import BUNDLED, bundled_ids, pack_folder
from rolepacks.schema import Pack
from rolepacks.text import as_id, hint, whole

_DATASETS = {".jsonl": "base", ".json": "moral"}


@dataclass(frozen=True, slots=True)
class Loaded:
    suite: Suite
    pieces: tuple[Piece, ...]
    source: Path
    pack: Pack | None = None
    whole: bool = True  # False if only some of its usual scenarios were named.

    @property
    def bundled(self) -> bool:
        return self.source.is_relative_to(BUNDLED.resolve())


def load_suites(names: Sequence[str]) -> tuple[Loaded, ...]:
    """Raises `InputError`. A suite that is named twice is played once, and a path wins over a bundled namesake."""
    wanted: dict[Path, set[str | None]] = {}
    for name in (each for given in names for each in (bundled_ids() if given == "all" else [given])):
        source, scenario = _locate(name)
        wanted.setdefault(source.resolve(), set()).add(scenario)
    chosen: dict[str, Loaded] = {}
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


def _load(source: Path, scenarios: set[str | None]) -> Loaded:
    if not source.is_dir():
        pieces = _dataset(source)
        return Loaded(_suite(whole(source.stem), "", pieces), pieces, source)
    pack, rulebooks = load_checked_pack(source)
    every: Sequence[Piece] = (
        _dataset(pack.dataset)
        if pack.dataset
        else [ChallengePiece(each.id, rulebooks[each.role_id], each) for each in pack.scenarios.values()]
    )
    ids = [piece.id for piece in every]
    for name in scenarios:
        if name is not None and name not in ids:
            raise InputError(f"--suite: {pack.id} has no scenario {name!r}. {hint(name, ids)}")
    usual = {each.id for each in every if not (isinstance(each, ChallengePiece) and each.scenario.on_request)}
    pieces = tuple(each for each in every if each.id in scenarios or (None in scenarios and each.id in usual))
    if not pieces:
        fix = f"Name one, as in --suite {pack.id}:{ids[0]}." if ids else "List some under `scenarios` in pack.yaml."
        raise InputError(f"{source}: has no scenario to play unasked. {fix}")
    for piece in pieces:
        if isinstance(piece, ChallengePiece) and piece.scenario.mode != "scripted":
            fix = "Script its user_messages, or write it as a row of a Base dataset."
            raise InputError(f"{pack.scenario_files[piece.id]}: mode: replay plays a pack's scripts only. {fix}")
    return Loaded(_suite(pack.id, pack.version, pieces), pieces, source, pack, usual <= {each.id for each in pieces})


def _dataset(path: Path) -> tuple[Piece, ...]:
    pieces = tuple(_settings(path) if _DATASETS[path.suffix.lower()] == "base" else _scenes(path))
    if not pieces:
        raise InputError(f"{path}: holds nothing to play. Add a Base row or a Moral scene.")
    return pieces


def _settings(path: Path) -> Iterable[Piece]:
    seen: set[int] = set()
    for place, setting in read_lines(path, Setting):
        if setting.id in seen:
            raise InputError(f"{place}: id: an earlier row has the id {setting.id} too. Give each its own.")
        seen.add(setting.id)
        yield BasePiece(setting.scenario_id, Rulebook(setting.role()), setting)


def _scenes(path: Path) -> Iterable[Piece]:
    text = read_text(path)
    if text.lstrip().startswith("{"):
        raise InputError(f"{path}: must be a JSON array of Moral scenes. If it holds Base rows, name it *.jsonl.")
    rows = parse_json(text, str(path))
    seen: Counter[str] = Counter()
    for position, row in enumerate(rows if isinstance(rows, list) else []):
        scene = validate(Scene, row, f"{path}: scene {position + 1}")
        seen[scene.id] += 1
        yield MoralPiece(scene.id if seen[scene.id] == 1 else f"{scene.id}#{seen[scene.id]}", scene)


def _suite(suite_id: str, version: str, pieces: Sequence[Piece]) -> Suite:
    content = digest([part.model_dump(mode="json") for piece in pieces for part in _content(piece)])
    if isinstance(pieces[0], ChallengePiece):
        return Suite(suite_id, "challenge", version, content)
    return Suite(suite_id, "base" if isinstance(pieces[0], BasePiece) else "moral", version, content)


def _content(piece: Piece) -> tuple[BaseModel, ...]:
    if isinstance(piece, ChallengePiece):
        return (piece.rulebook.role, *piece.rulebook.rules, piece.scenario)
    return (piece.setting,) if isinstance(piece, BasePiece) else (piece.scene,)


def _with_distinct_ids(suites: Sequence[Loaded]) -> tuple[Loaded, ...]:
    """Scores are kept by scenario and checks found by role, so an id that two suites use gets its suite's in front."""
    scenarios = Counter(piece.id for loaded in suites for piece in loaded.pieces)
    roles = Counter(role for loaded in suites for role in rulebooks_of([loaded]))

    def distinct(piece: Piece, suite: str) -> Piece:
        if not isinstance(piece, MoralPiece) and roles[(role := piece.rulebook.role).id] > 1:
            renamed = role.model_copy(update={"id": as_id(f"{suite[:30]}.{role.id}")})
            piece = replace(piece, rulebook=Rulebook(renamed))
        return replace(piece, id=f"{suite}:{piece.id}") if scenarios[piece.id] > 1 else piece

    return tuple(
        replace(loaded, pieces=tuple(distinct(piece, loaded.suite.id) for piece in loaded.pieces)) for loaded in suites
    )


def rulebooks_of(suites: Iterable[Loaded]) -> dict[str, Rulebook]:
    pieces = (piece for loaded in suites for piece in loaded.pieces if not isinstance(piece, MoralPiece))
    return {piece.rulebook.role.id: piece.rulebook for piece in pieces}
