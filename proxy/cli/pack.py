"""`proxy pack`: list, check and make role packs."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from proxy.cli import options
from proxy.cli.terminal import errors, output, plain

if TYPE_CHECKING:
    from monitors.judge.persona import Persona, Quoted
    from monitors.rulebook import Rulebook
    from proxy.settings import Settings

app = typer.Typer(name="pack", no_args_is_help=True, help="List, check and make role packs.")


@app.command("list")
def list_packs() -> None:
    """Show the bundled packs and their roles."""
    from rolepacks.loader import BUNDLED, bundled_ids, load_pack

    for pack in (load_pack(BUNDLED / pack_id) for pack_id in bundled_ids()):
        holds = (
            f"roles: {', '.join(pack.roles)}; scenarios: {len(pack.scenarios)}" if pack.roles else "a replay dataset"
        )
        output.print(plain(pack.id, "bold") + plain(f"  {pack.name}\n  {pack.description.strip()}\n  {holds}"))


@app.command()
def validate(
    path: Annotated[
        str, typer.Argument(help="A pack's folder or id, a folder of cards, a role's YAML file or a card.")
    ],
) -> None:
    """Load a pack as `serve` would, and show the rules that each role gets."""
    from proxy.catalogue.catalogue import Catalogue
    from proxy.evaluation.replay.suites import load_suites
    from rolepacks.files import blaming
    from rolepacks.loader import MANIFESTS

    with blaming(path):
        is_role = Path(path).is_file() and Path(path).name not in MANIFESTS
    catalogue = Catalogue([], path) if is_role else Catalogue([path], None)
    if not catalogue.rulebooks:  # The pack holds a dataset, which only replay reads.
        load_suites([path])
    output.print(plain(f"{path} is valid.", "green"))
    for rulebook in catalogue.rulebooks.values():
        _print_role(rulebook)


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new pack's folder.")]) -> None:
    """Start a pack from a commented example."""
    from proxy.catalogue.creating import init_pack

    init_pack(folder)
    output.print(plain(f"Made a pack in {folder}. Edit its role, then run: proxy pack validate {folder}"))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A character card (JSON, PNG or CHARX), or a system prompt as text.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The new pack's folder.")],
    local_model: options.LocalModel = None,
    judge_url: options.JudgeUrl = None,
    judge_model: Annotated[
        str | None, typer.Option(metavar="NAME", help="Have this judge read the text, and add its facts and rules.")
    ] = None,
    config: options.Config = None,
) -> None:
    """Draft a pack from a character card or a prompt."""
    from proxy.catalogue.creating import import_pack
    from proxy.local_model.model import loaded_model
    from proxy.settings import load_settings

    settings = load_settings(config, local_model=local_model, judge_url=judge_url, judge_model=judge_model)
    read = None if judge_model is None else partial(_read_by_judge, settings, judge_model.strip())
    role_file, rulebook = import_pack(file, out, loaded_model(settings), read)
    _print_role(rulebook)
    output.print(plain(f"{role_file} says why each rule was proposed. Correct it, then use it with: --pack {out}"))


def _read_by_judge(settings: "Settings", model: str, persona: "Persona") -> Sequence["Quoted"]:
    import asyncio

    from proxy.evaluation.calibration.asking import ask_alone
    from proxy.judging.judges import configured_judges

    judge = next(each for each in configured_judges(settings) if each.endpoint.model == model)
    if isinstance(found := asyncio.run(ask_alone(judge, settings, persona)), tuple):
        return found
    errors.print(plain(f"The pack has none of the judge's rules, since {model} gave no reading: {found}", "yellow"))
    return ()


def _print_role(rulebook: "Rulebook") -> None:
    from monitors.coverage import summary

    role = rulebook.role
    output.print(plain(role.id, "bold") + plain(f"  {role.name} ({role.language})"))
    for line in summary(rulebook, quotes=True):
        output.print(plain(f"  {line}"))
    for rule in rulebook.rules:
        output.print(plain(f"  {rule.severity}  {rule.method:13}  {rule.id}"))
