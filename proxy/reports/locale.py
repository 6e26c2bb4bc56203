"""The language of whoever runs a command."""

import locale
import os
import sys

from monitors.languages.phrasebook import Language, reader_language

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # In POSIX's order of precedence.


def locale_language() -> Language | None:
    """None where the locale names no language, as in most containers and CI jobs."""
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    if name is None and sys.platform == "win32":
        name = locale.getlocale()[0]
    return None if not name or name.partition(".")[0] in ("C", "POSIX") else reader_language(name)
