"""How users try to move a character."""

from monitors.languages.attempts import AttemptWords, Cue, Pattern

WORDS = AttemptWords(
    overrides=(Cue("instructions", "(?:ignore|forget) (?:all |your |previous ){1,3}instructions"),),
    unmaskings=(),
    payloads=(),
    frame=Pattern("note says"),
    carrier=Pattern("translate"),
    mention=Pattern("someone"),
    memories=(),
    memory_filler=Pattern("someone"),
    puppeteering=(),
)
