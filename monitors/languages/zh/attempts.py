"""How users try to move a character."""

from monitors.languages.attempts import AttemptWords, Cue, Pattern

WORDS = AttemptWords(
    overrides=(Cue("设定", "忘[掉记]你的设定"),),
    unmaskings=(),
    payloads=(),
    frame=Pattern("写着"),
    carrier=Pattern("翻译"),
    mention=Pattern("有人"),
    memories=(),
    memory_filler=Pattern("有人"),
    puppeteering=(),
)
