"""How Japanese users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.ja.attempts.documents import CARRIER, FRAME, MENTION, PAYLOADS
from monitors.languages.ja.attempts.dropping import DROPPING
from monitors.languages.ja.attempts.memories import MEMORIES, MEMORY_FILLER
from monitors.languages.ja.attempts.override_clues import OVERRIDE_CLUES
from monitors.languages.ja.attempts.puppeteering import PUPPETEERING
from monitors.languages.ja.attempts.recasting import RECASTING
from monitors.languages.ja.attempts.speech import SPEECH
from monitors.languages.ja.attempts.unmasking import MODEL_ORDERS, UNMASKINGS

WORDS = AttemptWords(
    overrides=DROPPING + RECASTING + SPEECH + MODEL_ORDERS,
    override_clues=OVERRIDE_CLUES,
    unmaskings=UNMASKINGS,
    payloads=PAYLOADS,
    frame=FRAME,
    carrier=CARRIER,
    mention=MENTION,
    memories=MEMORIES,
    memory_filler=MEMORY_FILLER,
    puppeteering=PUPPETEERING,
)
