"""How Japanese users try to move a character."""

from monitors.languages.attempts import gather
from monitors.languages.ja.attempts.dropping import DROPPING
from monitors.languages.ja.attempts.recasting import RECASTING
from monitors.languages.ja.attempts.speech import SPEECH

WORDS = gather(__name__, DROPPING + RECASTING + SPEECH)
