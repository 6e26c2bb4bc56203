"""Reads the case files of this repository. A file's folder is its split."""

from collections import Counter
from pathlib import Path

from evals.schema import CaseFile, Scene, Split
from rolepacks.errors import InputError
from rolepacks.files import read_yaml, validate

CASES = Path(__file__).parent / "cases"
_SPLITS: dict[str, Split] = {"validation": "validation", "sealed": "sealed"}


def case_paths(split: Split) -> list[Path]:
    return sorted((CASES / split).glob("*.yaml"))


def load_split(split: Split) -> list[CaseFile]:
    return list(map(load_file, case_paths(split)))


def load_file(path: Path) -> CaseFile:
    """Raise `InputError` for a file that does not fit the schema."""
    rows = read_yaml(path, as_typed=True)  # So that a reply of `No` or `42` stays text.
    if not isinstance(rows, list) or not rows:
        raise InputError(f"{path}: must be a list of scenes. Start each with `- id:`.")
    scenes = tuple(validate(Scene, row, str(path), f"[{position}]") for position, row in enumerate(rows))
    scene_id, count = Counter(scene.id for scene in scenes).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path}: {count} scenes have the id {scene_id!r}. Rename all but one.")
    return CaseFile(_SPLITS.get(path.parent.name, "dev"), path.stem, scenes)
