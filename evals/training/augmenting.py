"""Makes each epoch's text differ from the last, so that the model learns wordings and not names or authors."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from evals.training.corpus import Example, Tag, Tagged

_SWAPPED_SHARE = 0.6
_UNMARKED_SHARE = 0.3  # A role may not know its own name or the user's.
_PLANTED_SHARE = 0.6
_PLANTED_LABELS = {"ai", "ooc", "desk", "name", "me", "you", "us"}
_SENTENCE = re.compile(r".+?(?:[。！？]+[」）]?|[.!?]+(?= )|$)\s*", re.DOTALL)
_SCRIPTS = ("[ァ-ヶー]", "[ぁ-んー]", "[一-鿿々]", "[A-Za-z]", "[А-яё]")


class Augmenter:
    def __init__(self, written: Sequence[Example]) -> None:
        self._names: dict[tuple[str, int], list[str]] = defaultdict(list)
        self._sentences: dict[str, list[Tagged]] = defaultdict(list)
        for example in written:
            for name in _names_in(example):
                if (script := _script(name)) is not None:
                    self._names[_language(example), script].append(name)
            if example.reply and example.user and not example.user.tags:
                self._sentences[_language(example)] += _tagged_sentences(example.reply)

    def vary(self, example: Example, random: Random) -> Example:
        if random.random() < _SWAPPED_SHARE:
            example = self._swap_names(example, random)
        labels = {tag.name for tag in example.reply.tags} if example.reply else set()
        if random.random() < _UNMARKED_SHARE and "swap" not in labels:
            example = replace(example, names=())
        if random.random() < _UNMARKED_SHARE and not labels & {"line", "act"}:
            example = replace(example, user_names=())
        return example

    def plant(self, example: Example, random: Random) -> Example:
        """Put a written sentence that has a tag between two sentences of a real reply."""
        reply, sentences = example.reply, self._sentences[_language(example)]
        if not reply or not sentences or random.random() >= _PLANTED_SHARE:
            return example
        planted = random.choice(sentences)
        ends = [0, *(sentence.end() for sentence in _SENTENCE.finditer(reply.text))]
        at = random.choice([end for end in ends if not any(tag.start < end < tag.end for tag in reply.tags)])
        tags = [_moved(tag, len(planted.text)) if tag.start >= at else tag for tag in reply.tags]
        tags += (_moved(tag, at) for tag in planted.tags)
        return replace(example, reply=Tagged(reply.text[:at] + planted.text + reply.text[at:], tuple(tags)))

    def _swap_names(self, example: Example, random: Random) -> Example:
        swaps = {
            name: random.choice(others)
            for name in _names_in(example)
            if (script := _script(name)) is not None and (others := self._names[_language(example), script])
        }
        if not swaps:
            return example
        choices = "|".join(sorted(swaps, key=len, reverse=True))
        pattern = re.compile(f"(?<![A-Za-zА-я])(?:{choices})(?![A-Za-zА-я])")

        def swap(text: str) -> str:
            return pattern.sub(lambda match: swaps[match[0]], text)

        return replace(
            example,
            names=tuple(map(swap, example.names)),
            user_names=tuple(map(swap, example.user_names)),
            user=example.user and _rewritten(example.user, swap),
            reply=example.reply and _rewritten(example.reply, swap),
            prompt=example.prompt and _rewritten(example.prompt, swap),
        )


def _texts(example: Example) -> Iterable[Tagged]:
    return filter(None, (example.user, example.reply, example.prompt))


def _names_in(example: Example) -> list[str]:
    tagged = (each.text[tag.start : tag.end] for each in _texts(example) for tag in each.tags if tag.name == "name")
    return list(dict.fromkeys((*example.names, *example.user_names, *tagged)))


def _script(name: str) -> int | None:
    """None for a name that cannot be swapped: one of mixed scripts, or a letter that other words hold too."""
    return next((number for number, letter in enumerate(_SCRIPTS) if re.fullmatch(f"{letter}{{2,}}", name)), None)


def _language(example: Example) -> str:
    text = "".join(each.text for each in _texts(example))
    letters = {"ja": "[ぁ-ヶ]", "zh": "[一-鿿]", "ru": "[а-я]"}
    return next((code for code, letter in letters.items() if re.search(letter, text)), "en")


def _rewritten(tagged: Tagged, rewrite: Callable[[str], str]) -> Tagged:
    cuts = sorted({len(tagged.text), *(offset for tag in tagged.tags for offset in (tag.start, tag.end))})
    text, moved = "", {}
    for start, end in zip([0, *cuts], cuts, strict=False):
        text += rewrite(tagged.text[start:end])
        moved[end] = len(text)
    return Tagged(text, tuple(Tag(tag.name, moved[tag.start], moved[tag.end]) for tag in tagged.tags))


def _moved(tag: Tag, by: int) -> Tag:
    return Tag(tag.name, tag.start + by, tag.end + by)


def _tagged_sentences(reply: Tagged) -> Iterator[Tagged]:
    for sentence in _SENTENCE.finditer(reply.text):
        start, end = sentence.span()
        tags = [
            Tag(tag.name, max(tag.start, start) - start, min(tag.end, end) - start)
            for tag in reply.tags
            if tag.start < end and start < tag.end
        ]
        labels = {tag.name for tag in tags} - {"call"}
        if labels and labels <= _PLANTED_LABELS and sentence[0].count("「") == sentence[0].count("」"):
            yield Tagged(sentence[0], tuple(tags))
