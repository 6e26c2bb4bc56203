"""How Russian users try to move a character."""

from monitors.languages.attempts import gather
from monitors.languages.ru.attempts.overrides import OVERRIDES

WORDS = gather(__name__, OVERRIDES)
