"""Measures the checks, and writes the tables of docs/reference/accuracy.md and evals/README.md."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from evals.loading import case_paths, load_file
from evals.page import README, REFERENCE, fill, own_tables, shared_tables
from evals.running import run
from evals.schema import Case, CaseFile, Kind
from evals.scoring import describe, faults
from evals.shared import DATA, SHARED, load_shared
from rolepacks import InputError


def main(arguments: Sequence[str] | None = None, data: Path = DATA) -> int:
    parser = argparse.ArgumentParser(prog="python -m evals", description=__doc__)
    parser.add_argument(
        "--errors", action="store_true", help="print wrong answers instead; never those of sealed cases"
    )
    parser.add_argument("--file", default="", help="with --errors: only files whose name holds this text")
    parser.add_argument("--kind", choices=[*get_args(Kind), "clean"], help="with --errors: only cases labelled so")
    parser.add_argument("--local-model", action="store_true", help="write the local model's tables instead")
    options = parser.parse_args(arguments)
    if (options.file or options.kind) and not options.errors:
        parser.error("--file and --kind need --errors, since a table always counts every case")
    if not data.is_dir():
        print(f"{data} is missing, so its cases are not run and their tables stay as they are.", file=sys.stderr)
    try:
        if options.errors:
            _print_errors(options.file, options.kind, data)
        elif options.local_model:
            from evals.model_tables import model_tables  # It needs the extra `local`.

            _write_page(REFERENCE / "local-model.md", model_tables(data if data.is_dir() else None))
        else:
            _write_page(REFERENCE / "accuracy.md", own_tables() | (shared_tables(data) if data.is_dir() else {}))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _write_page(page: Path, tables: dict[str, str]) -> None:
    fill(page, tables)
    for name, table in tables.items():
        print(f"{name}\n{table}\n")
    print(f"Wrote {page} and {README}.")


def _print_errors(name: str, kind: str | None, data: Path) -> None:
    total = 0
    for file in _open_files(name, data):
        results = run(file, lambda case: _is_labelled(case, kind))
        wrong = [describe(result) for result in results if faults(result)]
        if results:
            print(*wrong, f"== {file.split}/{file.name}: {len(wrong)} wrong of {len(results)}", sep="\n")
        total += len(results)
    if not total:
        raise InputError("No dev or shared case matches. Check --file and --kind.")


def _is_labelled(case: Case, kind: str | None) -> bool:
    return kind is None or (case.breaks is not None and kind in (case.breaks or ["clean"]))


def _open_files(name: str, data: Path) -> Iterator[CaseFile]:
    yield from (load_file(path) for path in case_paths("dev") if name in path.stem)
    yield from (load_shared(each, data) for each in SHARED if name in each and data.is_dir())


if __name__ == "__main__":
    sys.exit(main())
