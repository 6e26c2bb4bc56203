"""Trains the local model and chooses its thresholds. Run it again with the same folder to resume."""

import argparse
import sys
from pathlib import Path

from evals.shared import DATA
from evals.training import sources
from evals.training.thresholds import RecordingModel, choose_thresholds, tuning_files
from evals.training.training import Plan, train
from proxy.local_model.base import base_files, sha256_of
from proxy.local_model.model import ADAPTER_FILE, MANIFEST_FILE, SHIPPED, Manifest
from rolepacks import InputError


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the result are written")
    folder = parser.parse_args().folder
    try:
        if not DATA.is_dir():
            raise InputError(f"{DATA}: is missing. Without its real text, the model would flag ordinary replies.")
        plan = Plan([*sources.written(), *sources.dev_attempts()], list(sources.real(DATA)))
        adapter = train(plan, base_files(), folder)
        _write_manifest(adapter, {})
        model = RecordingModel(folder)
        model.load()
        _write_manifest(adapter, choose_thresholds(model, tuning_files(DATA)))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"To ship it, copy {ADAPTER_FILE} and {MANIFEST_FILE} from {folder} to {SHIPPED}.")
    return 0


def _write_manifest(adapter: Path, thresholds: dict[str, float]) -> None:
    manifest = Manifest(adapter_sha256=sha256_of(adapter), thresholds=thresholds)
    adapter.with_name(MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main())
