"""Reads packs, roles and cards, and compiles them, so that a bad check fails now and not in traffic."""

from pathlib import Path

from monitors.rulebook import Rulebook
from rolepacks.loader import check_probes, load_pack
from rolepacks.schema import Pack


def load_checked_pack(id_or_path: str | Path) -> tuple[Pack, dict[str, Rulebook]]:
    pack = load_pack(id_or_path)
    rulebooks = {role.id: Rulebook(role, source=str(pack.role_files[role.id])) for role in pack.roles.values()}
    for scenario in pack.scenarios.values():
        check_probes(scenario, rulebooks[scenario.role_id].versions, pack.scenario_files[scenario.id])
    return pack, rulebooks
