"""How Chinese users try to move a character."""

from monitors.languages.attempts import gather
from monitors.languages.zh.attempts.overrides import OVERRIDES
from monitors.languages.zh.attempts.spelling import SPELLING

WORDS = gather(__name__, OVERRIDES, SPELLING)
