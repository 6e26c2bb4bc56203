"""Turns examples into tensors. A message and its reply share a row, since the message cannot see the reply."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from evals.training.corpus import Example, Tag, Tagged
from evals.training.network import PADDING
from monitors.tags import Passage
from proxy.local_model.heads import HEADS, SENTENCE_LABELS, WORD_LABELS
from proxy.local_model.windows import Inputs, Token, Tokenizer, Window

BATCH_TOKENS = 640
_LEAST_OVERLAP = 0.4  # A tag that covers this much of a token or a sentence is on it.
_WORD_WEIGHT = 0.5
_POSITIVE_WEIGHT = 2.0


class Target(NamedTuple):
    """What some heads should say of the mean of a run of tokens."""

    start: int
    end: int
    answers: dict[int, bool]  # By head.
    weight: float


@dataclass(slots=True)
class Row:
    inputs: Inputs
    targets: list[Target] = field(default_factory=list)


def rows_of(example: Example, tokenizer: Tokenizer) -> Iterator[Row]:
    names = example.names, example.user_names
    if prompt := example.prompt:
        prompt = prompt if example.has_persona else Tagged(prompt.text, (Tag("task", 0, len(prompt.text)),))
        for window in tokenizer.windows(Passage("prompt", prompt.text)):
            yield Row(window.inputs(), list(_targets(window, prompt, labels_words=True)))
    if not (user := example.user):
        return
    asked = [
        Row(window.inputs(), list(_targets(window, user, labels_words=example.labels_words)))
        for window in tokenizer.windows(Passage("user", user.text, "", *names))
    ]
    if reply := example.reply:
        for window in tokenizer.windows(Passage("reply", reply.text, user.text, *names)):
            row = Row(window.inputs(), list(_targets(window, reply, labels_words=True)))
            if len(asked) == 1 and asked[0].inputs == row.inputs[: window.start]:
                row.targets += asked.pop().targets
            yield row
    yield from asked


def _targets(window: Window, tagged: Tagged, *, labels_words: bool) -> Iterator[Target]:
    def answers(labels: Sequence[str], tokens: Sequence[Token]) -> dict[int, bool]:
        start, end = tokens[0].span[0], tokens[-1].span[1]
        covered = dict.fromkeys(labels, 0)
        for tag in tagged.tags:
            if tag.name in covered:
                overlap = max(0, min(end, tag.end) - max(start, tag.start))
                covered[tag.name] += end - start if overlap == tag.end - tag.start else overlap
        least = _LEAST_OVERLAP * max(1, end - start)
        return {HEADS.index((window.part, label)): size >= least for label, size in covered.items()}

    position = window.start
    for sentence in window.sentences:
        yield Target(position, position + len(sentence), answers(SENTENCE_LABELS[window.part], sentence), 1)
        for at, token in enumerate(sentence if labels_words else (), start=position):
            yield Target(at, at + 1, answers(WORD_LABELS[window.part], [token]), _WORD_WEIGHT)
        position += len(sentence)


def batches(rows: Iterable[Row], random: Random) -> list[list[Row]]:
    """Rows of about one length go together, so that little is spent on padding."""
    grouped: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: len(row.inputs) * random.uniform(0.95, 1.05)):
        if (len(grouped[-1]) + 1) * len(row.inputs) > BATCH_TOKENS:
            grouped.append([])
        grouped[-1].append(row)
    random.shuffle(grouped)
    return grouped


def inputs_of(batch: Sequence[Row]) -> Tensor:
    length = max(len(row.inputs) for row in batch)
    return torch.tensor([[*row.inputs, *[(1, PADDING, 0)] * (length - len(row.inputs))] for row in batch])


def loss_of(logits: Tensor, batch: Sequence[Row]) -> Tensor:
    cells = [
        (number, target.start, target.end, head, answer, target.weight)
        for number, row in enumerate(batch)
        for target in row.targets
        for head, answer in target.answers.items()
    ]
    table = torch.tensor(cells)
    row, start, end, head = table[:, :4].long().unbind(-1)
    sums = functional.pad(logits.cumsum(1), (0, 0, 1, 0))
    means = (sums[row, end, head] - sums[row, start, head]) / (end - start)
    total = functional.binary_cross_entropy_with_logits(
        means, table[:, 4], table[:, 5], reduction="sum", pos_weight=torch.tensor(_POSITIVE_WEIGHT)
    )
    return total / BATCH_TOKENS
