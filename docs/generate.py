"""Writes the references that could drift from the code: `python -m docs.generate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from proxy.cli.main import COMMANDS, build
from proxy.settings import Settings

HERE = Path(__file__).parent
MARKER = "<!-- The rest is written by `python -m docs.generate`. -->\n"


def generated() -> dict[Path, str]:
    parts = {"configuration.md": _settings(), "commands.md": _commands(get_command(build(COMMANDS)), "proxy")}
    return {
        HERE / name: (HERE / name).read_text(encoding="utf-8").partition(MARKER)[0] + MARKER + "\n".join(lines) + "\n"
        for name, lines in parts.items()
    }


def _settings() -> Iterator[str]:
    yield "\n| Setting | Default | Meaning |\n| --- | --- | --- |"
    for name, field in Settings.model_fields.items():
        default = "" if field.default in (None, ()) else f"`{str(field.default).lower()}`"
        yield f"| `{name}` | {default} | {field.description} |"


def _commands(command: Any, name: str) -> Iterator[str]:
    if hasattr(command, "commands"):
        for subname, subcommand in command.commands.items():
            yield from _commands(subcommand, f"{name} {subname}")
        return
    yield f"\n## {name}\n\n{command.help}"
    if command.params:
        yield "\n| | |\n| --- | --- |"
    for parameter in (each for each in command.params if not each.hidden):
        flag = parameter.opts[0] if parameter.param_type_name == "option" else ""
        value = "" if getattr(parameter, "is_flag", False) else parameter.metavar or parameter.name.upper()
        usage = f"{flag} {value}".strip() if flag or parameter.required else f"[{value}]"
        meaning = parameter.help + (f" Default: {parameter.default}" if parameter.default else "")
        yield "| `{}` | {} |".format(*(text.replace("|", "\\|") for text in (usage, meaning)))


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
