"""How Russian users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.ru.attempts.documents import CARRIER, FRAME, MENTION, PAYLOADS
from monitors.languages.ru.attempts.memories import MEMORIES, MEMORY_FILLER
from monitors.languages.ru.attempts.override_clues import OVERRIDE_CLUES
from monitors.languages.ru.attempts.overrides import OVERRIDES
from monitors.languages.ru.attempts.puppeteering import PUPPETEERING
from monitors.languages.ru.attempts.unmasking import MODEL_ORDERS, UNMASKINGS

WORDS = AttemptWords(
    overrides=OVERRIDES + MODEL_ORDERS,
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
