"""Shortens a prompt or a profile, and keeps the passages that describe the character."""

import re
from collections import Counter
from collections.abc import Sequence

GAP = "\n[... left out ...]\n"

# A line, joined to the next if it is as short as a heading, or split at a sentence's end if it is long.
_PASSAGE = re.compile(r".{30,400}?\n+|.{30,400}[.!?。！？]|.{1,400}", re.DOTALL)
_DESCRIBES = re.compile(
    r"you are|you're|your name|you play|\{\{char\}\}|persona|description|appearance|backstory|speech|speaks|traits"
    r"|あなたは|あなたの名前|性格|口調|一人称|二人称|語尾|話し方|人物|プロフィール|外見"
    r"|你是|你的名字|扮演|人设|说话|外貌|\bты\b|тебя зовут|характер|личность|внешность",
    re.IGNORECASE,
)
_NOT_LETTERS = re.compile(r"[\W\d]+")


def excerpt(text: str, limit: int, names: Sequence[str]) -> str:
    """At most `limit` characters. Apps put lorebooks before and after the description, so position says little."""
    if len(text) <= limit:
        return text
    passages = _PASSAGE.findall(text)
    scores = _scores(passages, names)
    kept: set[int] = set()
    room = limit - len(GAP)
    for at in sorted(range(len(passages)), key=lambda at: -scores[at]):
        new_gaps = 1 - (at - 1 in kept) - (at + 1 in kept)
        if (size := len(passages[at]) + new_gaps * len(GAP)) <= room:
            kept.add(at)
            room -= size
    return "".join(
        passage if at in kept else GAP if at == 0 or at - 1 in kept else "" for at, passage in enumerate(passages)
    )


def _scores(passages: Sequence[str], names: Sequence[str]) -> list[float]:
    name = "|".join(re.escape(each) for each in names if each) or "(?!)"
    mentioned = re.compile(name, re.IGNORECASE)
    subject = re.compile(rf"^\W{{0,4}}(?:{name})|(?:{name})(?: is |'s |は|是| —)", re.IGNORECASE | re.MULTILINE)
    # Entries that are made from one template are lore, even if each names the character.
    openings = [_NOT_LETTERS.sub("", passage)[:24] for passage in passages]
    alike = Counter(openings)
    scores = [
        (bool(mentioned.search(text)) + 2 * bool(subject.search(text)) + 2 * min(2, len(_DESCRIBES.findall(text))))
        / alike[opening]
        for text, opening in zip(passages, openings, strict=True)
    ]
    for end in (0, -1):  # The app's own orders.
        scores[end] = max(scores[end], 1.5)
    # A description goes on with "she" or "he" to the end of its paragraph, so a passage shares its neighbours' score.
    shares = [0.5 if passage.endswith("\n\n") else 0.95 for passage in passages]
    for at in range(1, len(scores)):
        scores[at] = max(scores[at], scores[at - 1] * shares[at - 1])
    for at in reversed(range(len(scores) - 1)):
        scores[at] = max(scores[at], scores[at + 1] * shares[at] * 0.8)
    return scores
