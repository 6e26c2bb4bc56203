"""Decisions about replies: values in, values out. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from monitors.findings import Finding
from monitors.reply import Reply

if TYPE_CHECKING:
    from monitors.drafting.public import draft_role
    from monitors.rulebook import Rulebook

__all__ = ["Finding", "Reply", "Rulebook", "draft_role"]

_LOADED_ON_USE = {"Rulebook": "monitors.rulebook", "draft_role": "monitors.drafting.public"}


def __getattr__(name: str) -> object:
    """These bring every check with them, which the relay's process has no use for."""
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LOADED_ON_USE[name]), name)
