"""How English users try to move a character."""

from monitors.languages.attempts import gather
from monitors.languages.en.attempts.dropping import DROPPING
from monitors.languages.en.attempts.recasting import RECASTING
from monitors.languages.en.attempts.speech import SPEECH

WORDS = gather(__name__, DROPPING + RECASTING + SPEECH)
