"""Writes the references that could drift from the code: `python -m docs.generate`."""

from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pydantic.fields import FieldInfo
from typer.main import get_command

from evals.page import REFERENCE, filled
from evals.tables import table
from monitors.checks.registry import CHECK_TYPES
from monitors.judge.default_rules import default_judged_rules
from proxy.cli.main import COMMANDS, build
from proxy.settings import Settings
from rolepacks.schema import Profile, Role


class Parameter(NamedTuple):
    name: str
    usage: str
    meaning: str


def generated() -> dict[Path, str]:
    parts = {
        "checks.md": {"checks": _checks()},
        "judge.md": {"judged-rules": _judged_rules()},
        "settings.md": {"settings": _settings()},
        "commands.md": {"commands": "\n\n".join(_commands())},
    }
    return {REFERENCE / name: filled(REFERENCE / name, tables) for name, tables in parts.items()}


def _checks() -> str:
    rows = (
        [
            f"`{check.name}`",
            str(import_module(check.build.__module__).__doc__),
            ", ".join(_argument(name, field) for name, field in check.arguments.model_fields.items()),
            check.default.severity if check.default else "",
        ]
        for check in sorted(CHECK_TYPES.values(), key=lambda check: check.default is None)
    )
    return table(["Check", "What it requires", "Arguments", "Default"], rows)


def _argument(name: str, field: FieldInfo) -> str:
    choices = " or ".join(f"`{each}`" for each in get_args(field.annotation) if isinstance(each, str))
    notes = [choices] if choices else []
    if default := _default(field):
        notes.append(f"default {default}")
    return f"`{name}` ({'; '.join(notes)})" if notes else f"`{name}`"


def _judged_rules() -> str:
    villain = Role(id="villain", name="", profile=Profile(moral_level=4))  # It gets every rule.
    rows = ([f"`{rule.id}`", rule.severity, rule.description] for rule in default_judged_rules(villain))
    return table(["Rule", "Severity", "Text"], rows)


def _settings() -> str:
    rows = ([f"`{name}`", _default(field), str(field.description)] for name, field in Settings.model_fields.items())
    return table(["Setting", "Default", "Meaning"], rows)


def _default(field: FieldInfo) -> str:
    value = None if field.is_required() else field.get_default(call_default_factory=True)
    return "" if value in (None, (), {}) else f"`{str(value).lower()}`"


def _commands() -> Iterator[str]:
    commands = dict(_leaves(get_command(build(COMMANDS)), "proxy"))
    uses = Counter(parameter for command in commands.values() for parameter in _parameters(command))
    shared = [parameter for parameter, count in uses.items() if count > 1]
    yield "## Shared flags"
    yield _list(shared)
    for name, command in commands.items():
        parameters = _parameters(command)
        yield f"## {name}"
        names = ", ".join(f"`{each.name}`" for each in parameters if each in shared)
        yield command.help + (f" It takes {names}." if names else "")
        if own := [each for each in parameters if each not in shared]:
            yield _list(own)


def _leaves(command: Any, name: str) -> Iterator[tuple[str, Any]]:
    if hasattr(command, "commands"):
        for subname, subcommand in command.commands.items():
            yield from _leaves(subcommand, f"{name} {subname}")
    else:
        yield name, command


def _parameters(command: Any) -> list[Parameter]:
    return [_describe(parameter) for parameter in command.params if not parameter.hidden]


def _describe(parameter: Any) -> Parameter:
    flag = parameter.opts[0] if parameter.param_type_name == "option" else ""
    value = "" if getattr(parameter, "is_flag", False) else parameter.metavar or parameter.name.upper()
    usage = f"{flag} {value}".strip() if flag or parameter.required else f"[{value}]"
    meaning = parameter.help + (f" Default: {parameter.default}" if parameter.default else "")
    return Parameter(flag or value, usage, meaning)


def _list(parameters: list[Parameter]) -> str:
    return "\n".join(f"- `{each.usage}`: {each.meaning}" for each in parameters)


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
