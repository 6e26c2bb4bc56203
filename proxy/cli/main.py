"""The `proxy` command: its subcommands, and the one place where errors become exit statuses."""

import io
import sys
from importlib import import_module

import typer

from proxy.cli.terminal import errors, plain
from proxy.errors import UpstreamError
from rolepacks.errors import InputError

# Each module has a Typer `app`, and imports its heavy parts only when its command runs.
COMMANDS = ("serve", "demo", "doctor", "check", "capture", "replay", "score", "leaderboard", "pack", "judge")


def build(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Rolewatch: a proxy that checks whether your character stays in character.")(lambda: None)
    for name in names:
        app.add_typer(import_module(f"proxy.cli.{name}").app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A cp932 console has no emoji.
    asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
    try:
        build(asked or COMMANDS)()
    except (InputError, UpstreamError) as error:
        errors.print(plain("error: ", "bold red") + plain(str(error)))
        sys.exit(2 if isinstance(error, InputError) else 3)
