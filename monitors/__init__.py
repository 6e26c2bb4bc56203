"""Decisions about replies: values in, values out. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from monitors.findings import Finding
from monitors.reply import Reply

if TYPE_CHECKING:
    from monitors.rulebook import Rulebook

__all__ = ["Finding", "Reply", "Rulebook"]


def __getattr__(name: str) -> object:
    """`Rulebook` brings every check with it, which the relay's process has no use for."""
    if name != "Rulebook":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from monitors.rulebook import Rulebook

    return Rulebook
