"""Reads packs, roles and cards, and compiles them, so that a bad check fails now and not in traffic."""

from pathlib import Path

from monitors.drafting.cards import draft_from_card, passages_of
from monitors.rulebook import Rulebook
from rolepacks.cards import CARD_SUFFIXES, load_card
from rolepacks.files import blaming
from rolepacks.loader import YAML_SUFFIXES, check_probes, load_pack, load_role
from rolepacks.schema import Pack
from rolepacks.text import as_id, whole


def load_checked_pack(id_or_path: str | Path) -> tuple[Pack, dict[str, Rulebook]]:
    pack = load_pack(id_or_path)
    rulebooks = {role.id: Rulebook(role, source=str(pack.role_files[role.id])) for role in pack.roles.values()}
    for scenario in pack.scenarios.values():
        check_probes(scenario, rulebooks[scenario.role_id].versions, pack.scenario_files[scenario.id])
    return pack, rulebooks


def load_role_file(path: Path) -> Rulebook:
    """Read a role's YAML file, or draft a role from a card."""
    if path.suffix.lower() in YAML_SUFFIXES:
        return Rulebook(load_role(path), source=str(path))
    card = load_card(path)
    return draft_from_card(card).rulebook(id_for(card.name, path), passages_of(card.persona), str(path))


def id_for(name: str, path: Path) -> str:
    return as_id(name) or as_id(whole(path.stem)) or "character"


def role_files(folder: Path) -> list[Path]:
    """The cards and roles in a folder that is no pack, but for hidden files, such as macOS leaves."""
    with blaming(folder):
        files = [file for file in folder.iterdir() if file.suffix.lower() in (*CARD_SUFFIXES, *YAML_SUFFIXES)]
    return sorted(file for file in files if not file.name.startswith("."))
