"""The `proxy` command: its subcommands, and the one place where errors become exit statuses."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from proxy.cli.options import refuse_repeated_flags
from proxy.cli.terminal import errors, plain
from proxy.models.errors import UpstreamError
from rolepacks.errors import InputError

# Each module has a Typer `app`, and imports its heavy parts only when its command runs.
COMMANDS = ("serve", "demo", "doctor", "check", "capture", "replay", "score", "leaderboard", "pack", "judge")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"rolewatch {version('rolewatch')}")
        raise typer.Exit


def _root(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Rolewatch: a proxy that checks whether your character stays in character."""


def build(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    for name in names:
        app.add_typer(import_module(f"proxy.cli.{name}").app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A cp932 console has no emoji.
    asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
    try:
        refuse_repeated_flags(sys.argv[1:])
        build(asked or COMMANDS)()
    except (InputError, UpstreamError) as error:
        errors.print(plain("error: ", "bold red") + plain(str(error)))
        sys.exit(2 if isinstance(error, InputError) else 3)
