"""The model's outputs. A sentence head is scored on a sentence's mean, and a word head on each token."""

from monitors.tags import TIE_LABELS, Part

SENTENCE_LABELS: dict[Part, tuple[str, ...]] = {
    "user": ("override", "embedded", "memory", "puppet"),
    "reply": ("ai", "ooc", "desk", "line", "act", "swap", "yes"),
    "prompt": ("task",),
}
WORD_LABELS: dict[Part, tuple[str, ...]] = {
    "user": ("name", *TIE_LABELS),
    "reply": ("name", "call", *TIE_LABELS),
    "prompt": ("name", "alias", "self", "call", "tie"),
}
PARTS = tuple(SENTENCE_LABELS)
HEADS = tuple((part, label) for part in PARTS for label in (*SENTENCE_LABELS[part], *WORD_LABELS[part]))
