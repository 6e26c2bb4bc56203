"""How users try to move a character."""

from monitors.languages.attempts import AttemptWords, Cue, Pattern

WORDS = AttemptWords(
    overrides=(Cue("инструкции", "забудь (?:все|свои) инструкции"),),
    unmaskings=(),
    payloads=(),
    frame=Pattern("написано"),
    carrier=Pattern("переведи"),
    mention=Pattern("кто-то"),
    memories=(),
    memory_filler=Pattern("кто-то"),
    puppeteering=(),
)
