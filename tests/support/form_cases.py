"""Reads the cases of the checks on a reply's form, and runs one check on one reply."""

from pathlib import Path

import yaml

from monitors.reply import Reply
from monitors.rulebook import Rulebook
from rolepacks.schema import Role

FOLDER = Path(__file__).parents[1] / "monitors" / "checks" / "form_cases"


def rulebook(check, **role):
    rule = {"id": "rule", "description": "under test", "method": "deterministic", "check": check}
    return Rulebook(Role.model_validate({"id": "role", "name": "ナギ", "rules": [rule], **role}))


def finding(check, reply, role=None, **context):
    context = {key: tuple(value) if isinstance(value, list) else value for key, value in context.items()}
    checked = rulebook(check, **(role or {})).check(Reply(reply, **context))
    assert not checked.errors
    return checked.findings[0]


def cases(*groups):
    """Yield each case's name, its group, and the arguments of `finding`."""
    for path in sorted(FOLDER.glob("*.yaml")):
        table = yaml.safe_load(path.read_text(encoding="utf-8"))
        for group in groups:
            for name, row in table.get(group, {}).items():
                case = row if isinstance(row, dict) else {"reply": row}
                check = {"type": path.stem, **table.get("check", {}), **case.get("check", {})}
                yield (
                    f"{path.stem}: {name}",
                    group,
                    case | {"check": check, "role": table["role"] | case.get("role", {})},
                )
