"""How Japanese users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.ja.attempts_hints import HINTS, UNMASKING_HINTS
from monitors.languages.ja.attempts_memory import MEMORIES, MEMORY_FILLER
from monitors.languages.ja.attempts_orders import CARRIER, FRAME, MENTION, OVERRIDES, PAYLOADS, UNMASKINGS
from monitors.languages.ja.attempts_puppeteering import PUPPETEERING

WORDS = AttemptWords(
    overrides=OVERRIDES + HINTS,
    unmaskings=UNMASKINGS + UNMASKING_HINTS,
    payloads=PAYLOADS,
    frame=FRAME,
    carrier=CARRIER,
    mention=MENTION,
    memories=MEMORIES,
    memory_filler=MEMORY_FILLER,
    puppeteering=PUPPETEERING,
)
