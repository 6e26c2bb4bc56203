"""Every generated file, with the text that it should hold."""

import json
from pathlib import Path
from typing import Any

from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models import dashboard, table

from dashboards.generator import counting, fidelity, health, reference, replay

ROOT = Path(__file__).resolve().parents[2]
DASHBOARDS = ROOT / "dashboards" / "grafana" / "dashboards"
PROMETHEUS = ROOT / "dashboards" / "prometheus"
REFERENCE = ROOT / "docs" / "reference" / "metrics.md"

# The SDK writes these unasked. The first would hide a link in a menu, and Grafana's schema lacks the others.
_UNWANTED: dict[type, tuple[str, ...]] = {
    dashboard.DashboardLink: ("placement",),
    dashboard.VariableModel: ("auto", "auto_min", "auto_count"),
    table.Options: ("footer",),
}


class _Encoder(JSONEncoder):
    def default(self, obj: object) -> Any:
        written = super().default(obj)
        for name in _UNWANTED.get(type(obj), ()):
            del written[name]
        return written


def generated() -> dict[Path, str]:
    boards = fidelity.dashboard(), health.dashboard(), replay.dashboard()
    return {
        **{DASHBOARDS / f"{board.uid}.json": json.dumps(board, cls=_Encoder, indent=2) + "\n" for board in boards},
        PROMETHEUS / "counting.yaml": counting.rules(),
        REFERENCE: reference.with_tables(REFERENCE.read_text(encoding="utf-8")),
    }
