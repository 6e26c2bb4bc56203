"""Tells a new wording of a prompt from a prompt about something else, without keeping a word of either."""

import re
from collections.abc import Iterable
from zlib import crc32

from monitors.prompts.outline import MAX_PROMPT_READ

CONTENT_WORD = re.compile(r"[一-鿿]{2}|[ァ-ヶー]{3,}|[^\W\d_぀-鿿]{4,}")
_IN_ANY_PROMPT = re.compile(
    "一人|人称|名前|設定|性格|口調|自分|相手|会話|返答|返事|ユーザー?|キャラクター|ロールプレイ"
    "|your?|user|name|character|with|that|this|they|have|from|when|always|never|speaks?|reply|about|like"
)
_MOST_WORDS = 400
_HASH_MASK = 0xFFF  # So short that each hash stands for several words of any dictionary.
_LEAST_SHARED = 0.2

Wording = tuple[int, ...]
"""Hashes of a prompt's first words, sorted."""


def wording_of(text: str, names: Iterable[str]) -> Wording:
    return tuple(sorted(_hashes(text, names)[:_MOST_WORDS]))


def is_unlike(wording: Wording, text: str, names: Iterable[str], fewest_words: int) -> bool:
    """Whether hardly a word of the shorter prompt is in the longer. False if either has too few words to tell."""
    if not wording:
        return False
    hashes = set(_hashes(text, names))
    shorter = min(len(wording), len(hashes))
    return shorter >= fewest_words and len(hashes.intersection(wording)) < _LEAST_SHARED * max(1, shorter)


def _hashes(text: str, names: Iterable[str]) -> list[int]:
    own = " ".join(names).casefold()
    words = dict.fromkeys(CONTENT_WORD.findall(text[:MAX_PROMPT_READ].casefold()))
    telling = (word for word in words if word not in own and not _IN_ANY_PROMPT.fullmatch(word))
    return list(dict.fromkeys(crc32(word.encode()) & _HASH_MASK for word in telling))
