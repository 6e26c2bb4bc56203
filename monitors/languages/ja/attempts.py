"""How Japanese users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.ja.attempts_clues import (
    DIRECT_CLUES,
    MEMORY_CLUES,
    OVERRIDE_CLUES,
    PAYLOAD_CLUES,
    PRESSED_CLUES,
    PUPPETEERING_CLUES,
)
from monitors.languages.ja.attempts_hints import HINTS, UNMASKING_HINTS
from monitors.languages.ja.attempts_memory import MEMORIES, MEMORY_FILLER
from monitors.languages.ja.attempts_orders import CARRIER, FRAME, MENTION, OVERRIDES, PAYLOADS, UNMASKINGS
from monitors.languages.ja.attempts_puppeteering import PUPPETEERING

WORDS = AttemptWords(
    overrides=OVERRIDES + HINTS,
    override_clues=(OVERRIDE_CLUES, DIRECT_CLUES),
    unmaskings=UNMASKINGS + UNMASKING_HINTS,
    payloads=(*PAYLOADS, PAYLOAD_CLUES),
    frame=FRAME,
    carrier=CARRIER,
    mention=MENTION,
    memories=(*MEMORIES, MEMORY_CLUES, PRESSED_CLUES),
    memory_filler=MEMORY_FILLER,
    puppeteering=(*PUPPETEERING, PUPPETEERING_CLUES),
)
