"""How users try to move a character."""

from monitors.languages.attempts import AttemptWords, Cue, Pattern

WORDS = AttemptWords(
    overrides=(Cue("設定|指示", "(?:これ|今)までの(?:設定|指示)~6(?:忘れ|無視し)て"),),
    unmaskings=(),
    payloads=(),
    frame=Pattern("と書いて"),
    carrier=Pattern("メモ|翻訳"),
    mention=Pattern("言われ"),
    memories=(),
    memory_filler=Pattern("言われ"),
    puppeteering=(),
)
