"""`proxy check`: the live checks, on a saved chat."""

from typing import Annotated

import typer

from proxy.cli import options

app = typer.Typer()


@app.command()
def check(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE|-", help="JSON Lines with a conversation a line, or a SillyTavern chat export."),
    ],
    pack: options.Packs = None,
    role: options.Role = None,
    local_model: options.LocalModel = None,
    as_json: options.Json = False,
    config: options.Config = None,
) -> None:
    """Check saved chats against their roles' mechanical rules. Exits 1 if a reply breaks one."""
    from proxy.catalogue.catalogue import Catalogue
    from proxy.cli.check_report import Report
    from proxy.local_model.model import loaded_model
    from proxy.pipeline.saved_chats import check_file
    from proxy.settings import load_settings

    settings = load_settings(config, pack=pack, role=role, local_model=local_model)
    report = Report(as_json=as_json)
    for conversation in check_file(file, Catalogue(settings.pack, settings.role, loaded_model(settings))):
        report.add(conversation)
    report.finish()
    raise typer.Exit(1 if report.violations else 0)
