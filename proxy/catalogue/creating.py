"""Makes new packs. Nothing that exists is ever overwritten."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from monitors.drafting.cards import draft_from_card, passages_of
from monitors.drafting.draft import Draft, draft_from
from monitors.drafting.judged import with_reading, without_user_name
from monitors.drafting.tagged import completed
from monitors.drafting.writing import role_yaml
from monitors.judge.persona import Persona, Quoted
from monitors.rulebook import Rulebook
from monitors.tags import Tagger
from proxy.catalogue.loading import id_for
from rolepacks.cards import CARD_SUFFIXES, load_card
from rolepacks.errors import InputError
from rolepacks.files import blaming, read_text
from rolepacks.loader import BUNDLED, MANIFESTS
from rolepacks.personas import MAX_PROMPT_BYTES
from rolepacks.text import as_id, whole
from rolepacks.yaml_text import inline

_TEMPLATE = BUNDLED / "custom"
_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?:\.|$)")  # No file on Windows has such a name.


def init_pack(folder: Path) -> None:
    files = {file.relative_to(_TEMPLATE).as_posix(): read_text(file) for file in _TEMPLATE.rglob("*.yaml")}
    line = f"id: {inline(_pack_id(folder))}"
    files[MANIFESTS[0]] = re.sub(r"(?m)^id: .*", lambda _: line, files[MANIFESTS[0]], count=1)
    _write(folder, files)


def import_pack(
    file: Path, folder: Path, tagger: Tagger | None = None, read: Callable[[Persona], Sequence[Quoted]] | None = None
) -> tuple[Path, Rulebook]:
    """Draft a pack from a card or a text prompt. Return its role's file, and the role with its quotes.

    `read` has a judge read the persona.
    """
    draft, passages, text = _draft(file, tagger)
    if not draft.name and not passages:
        raise InputError(f"{file}: the text is empty, or too short to draft a role from. Give the whole system prompt.")
    role_id, origin = id_for(draft.name, file), whole(file.name)
    role_file = f"roles/{'_' if _DEVICE.match(role_id) else ''}{role_id[:60]}.yaml"
    _refuse_existing(folder, [role_file])  # Before a judge is paid.
    rulebook = draft.rulebook(role_id, passages)
    if read:
        found = read(Persona.of(without_user_name(text, rulebook.role), rulebook.role.names))
        role, quotes = with_reading(rulebook.role, draft.quotes, found)
        rulebook = Rulebook(role, quotes=quotes)
    manifest = {
        "id": _pack_id(folder),
        "name": rulebook.role.name or role_id,
        "version": "1",
        "description": f"Drafted from {origin}.",
        "roles": [role_file],
    }
    manifest_text = "".join(f"{key}: {inline(value)}\n" for key, value in manifest.items())
    _write(folder, {role_file: role_yaml(rulebook, origin), MANIFESTS[0]: manifest_text})
    return folder / role_file, rulebook


def _draft(file: Path, tagger: Tagger | None) -> tuple[Draft, tuple[str, ...], str]:
    """The draft, the passages by which its prompt is known, and its whole text."""
    if file.suffix.lower() in (*CARD_SUFFIXES, ".webp", ".zip"):
        card = load_card(file)
        return (
            draft_from_card(card, tagger),
            passages_of(card.persona),
            "\n\n".join(card.persona).replace("{{char}}", card.name),
        )
    if file.suffix.lower() == ".jsonl":
        raise InputError(f"{file}: a chat log, not a card or a prompt. Import the card; `proxy check` reads chats.")
    text = read_text(file, MAX_PROMPT_BYTES)
    return completed(draft_from(text), text, tagger), passages_of([text]), text


def _pack_id(folder: Path) -> str:
    return as_id(whole(folder.resolve().name)) or "my-pack"


def _refuse_existing(folder: Path, names: Iterable[str]) -> None:
    with blaming(folder):
        for name in (*MANIFESTS, *names):
            if (folder / name).exists():
                raise InputError(f"{folder / name}: already exists, and is left as it is. Choose a new folder.")


def _write(folder: Path, files: dict[str, str]) -> None:
    _refuse_existing(folder, files)
    with blaming(folder):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
