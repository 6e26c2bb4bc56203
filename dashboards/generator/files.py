"""Every generated file, with the text that it should hold."""

import json
from pathlib import Path

from grafana_foundation_sdk.cog.encoder import JSONEncoder

from dashboards.generator import counting, fidelity, health, reference, replay

ROOT = Path(__file__).resolve().parents[2]
DASHBOARDS = ROOT / "dashboards" / "grafana" / "dashboards"
PROMETHEUS = ROOT / "dashboards" / "prometheus"
REFERENCE = ROOT / "docs" / "metrics.md"


def generated() -> dict[Path, str]:
    boards = fidelity.dashboard(), health.dashboard(), replay.dashboard()
    return {
        **{DASHBOARDS / f"{board.uid}.json": json.dumps(board, cls=JSONEncoder, indent=2) + "\n" for board in boards},
        PROMETHEUS / "counting.yaml": counting.rules(),
        REFERENCE: reference.with_tables(REFERENCE.read_text(encoding="utf-8")),
    }
