"""Fills in the tables of the manual's pages, and leaves their prose alone."""

import re
from collections.abc import Mapping
from pathlib import Path

from evals.loading import load_split
from evals.running import Result, run
from evals.shared import load_shared
from evals.tables import detector_table, no_setup_table
from rolepacks import InputError

README = Path(__file__).resolve().with_name("README.md")
REFERENCE = README.parents[1] / "docs" / "reference"
_FOR_CONTRIBUTORS = ("dev-detectors", "written-detectors", "model-heads")  # These stand in the README.


def own_tables() -> dict[str, str]:
    """By name, the tables that this repository's cases give."""
    no_setup: dict[str, list[Result]] = {"dev": [], "sealed": []}
    others: dict[str, list[Result]] = {"dev": [], "sealed": []}
    for file in (*load_split("dev"), *load_split("sealed")):
        (no_setup if file.is_no_setup else others)[file.split] += run(file)
    return {
        "written-no-setup": no_setup_table({"Dev (tuned on)": no_setup["dev"], "Sealed": no_setup["sealed"]}),
        "sealed-detectors": detector_table(others["sealed"]),
        "dev-detectors": detector_table(others["dev"]),
    }


def shared_tables(data: Path) -> dict[str, str]:
    """By name, the tables that the reference data gives."""
    real = {
        "Real prompts, written replies": run(load_shared("real_prompts", data)),
        "Real prompts, real replies": run(load_shared("real_replies", data)),
    }
    return {
        "real-no-setup": no_setup_table(real),
        "recorded-detectors": detector_table(run(load_shared("recorded_labels", data))),
        "written-detectors": detector_table(run(load_shared("written_labels", data))),
    }


def fill(page: Path, tables: Mapping[str, str]) -> None:
    for name, table in tables.items():
        path = README if name in _FOR_CONTRIBUTORS else page
        path.write_text(filled(path, {name: table}), encoding="utf-8", newline="\n")


def filled(page: Path, tables: Mapping[str, str]) -> str:
    text = page.read_text(encoding="utf-8")
    for name, table in tables.items():
        start, end = f"<!-- table: {name} -->", "<!-- end -->"
        place = re.search(f"{start}(.*?){end}", text, re.DOTALL)
        if place is None:
            raise InputError(f"{page}: has no place for a table. Add the lines `{start}` and `{end}`.")
        text = f"{text[: place.start(1)]}\n{table}\n{text[place.end(1) :]}"
    return text
