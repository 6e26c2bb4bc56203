"""The id of a drafted role, and what can be read back from it. This module loads no check."""

import re
from typing import NamedTuple

from rolepacks.text import MAX_ID_LENGTH, as_id

MARK_BYTES = 3
_DRAFTED = re.compile(rf"default(?:-(?P<name>.*?))??(?:-(?P<mark>[0-9a-f]{{{2 * MARK_BYTES}}}))?")


class DraftedId(NamedTuple):
    name: str  # Spaces and punctuation come back as spaces. Empty if the prompt names nobody.
    mark: str  # What sets a namesake apart. Empty for the first character of a name.


def plain_id(name: str) -> str:
    return as_id(f"default-{name}")


def marked_id(plain: str, mark: str) -> str:
    return f"{plain[: MAX_ID_LENGTH - len(mark) - 1]}-{mark}"


def read_id(role_id: str) -> DraftedId | None:
    """None for an id that the drafter did not make."""
    parts = _DRAFTED.fullmatch(role_id)
    return DraftedId((parts["name"] or "").replace("-", " "), parts["mark"] or "") if parts else None
