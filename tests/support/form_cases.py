"""Runs one check on one reply."""

from monitors.reply import Reply
from monitors.rulebook import Rulebook
from rolepacks.schema import Role


def rulebook(check, **role):
    rule = {"id": "rule", "description": "under test", "method": "deterministic", "check": check}
    return Rulebook(Role.model_validate({"id": "role", "name": "ナギ", "rules": [rule], **role}))


def finding(check, reply, role=None, **context):
    context = {key: tuple(value) if isinstance(value, list) else value for key, value in context.items()}
    checked = rulebook(check, **(role or {})).check(Reply(reply, **context))
    assert not checked.errors
    return checked.findings[0]
