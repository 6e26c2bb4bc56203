"""Turns a window's logits into tags."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

import numpy as np

from monitors.tags import TIE_LABELS, Tag
from proxy.local_model.graph import Array
from proxy.local_model.heads import HEADS, SENTENCE_LABELS, WORD_LABELS
from proxy.local_model.windows import Token, Window

_IN_WORD = 0.3  # A token this likely to have a tag is part of the word. The word's mean decides whether it counts.
_EDGES = " \n　「」『』\"“”«»'*、。,.!?！？…~〜:：()（）[]"
# One token may hold a word's end and the particle after it, as in あなたは.
_PARTICLE = re.compile(r"(?<=[一-鿿々ァ-ヶー]|(?<=あな|あん)た)(?:[にとで]?[はもの]|[がをにとで])$")


def decode(window: Window, logits: Array, text: str, thresholds: Mapping[str, float]) -> Iterator[Tag]:
    """`thresholds` is by `part.label`. A head that it does not name is not used."""

    def passes(label: str, score: float) -> bool:
        return score >= thresholds.get(f"{window.part}.{label}", np.inf)

    position = window.start
    for tokens in window.sentences:
        rows, position = logits[position : position + len(tokens)], position + len(tokens)
        columns = {label: rows[:, head] for head, (part, label) in enumerate(HEADS) if part == window.part}
        sentence = tokens[0].span[0], tokens[-1].span[1]
        if not text[slice(*sentence)].strip():
            continue
        for label in SENTENCE_LABELS[window.part]:
            if passes(label, score := float(_sigmoid(columns[label].mean(keepdims=True))[0])):
                yield Tag(label, text[slice(*sentence)], sentence, sentence, score)
        for label, chances in _word_chances({each: _sigmoid(columns[each]) for each in WORD_LABELS[window.part]}):
            for inside, run in groupby(zip(tokens, chances, strict=True), lambda pair: pair[1] >= _IN_WORD):
                word, scores = zip(*run, strict=True)
                if inside and passes(label, score := float(np.mean(scores))) and (span := _trimmed(word, text)):
                    yield Tag(label, text[slice(*span)], span, sentence, score)


def _word_chances(chances: dict[str, Array]) -> Iterator[tuple[str, Array]]:
    """Doubt about whose part a tie is casts none on the tie, so the likeliest of the three gets their sum."""
    yield from ((label, each) for label, each in chances.items() if label not in TIE_LABELS)
    if TIE_LABELS[0] in chances:
        ties = np.stack([chances[label] for label in TIE_LABELS])
        for number, label in enumerate(TIE_LABELS):
            yield label, np.where(ties.argmax(0) == number, ties.sum(0).clip(max=1), 0)


def _trimmed(tokens: tuple[Token, ...], text: str) -> tuple[int, int] | None:
    start, end = tokens[0].span[0], tokens[-1].span[1]
    particle = _PARTICLE.search(text, tokens[-1].span[0] + 1, end)
    word = text[start : particle.start() if particle else end].rstrip(_EDGES)
    return (start + len(word) - len(word.lstrip(_EDGES)), start + len(word)) if word.strip() else None


def _sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)
