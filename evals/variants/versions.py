"""Whether versions are right on other people's prompts: `python -m evals.variants.versions`.

Each prompt is sent with something that apps add, by one user or by several, and is edited on the way. A run is right
if, at its end, two replies share a version exactly when they had the same persona.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from evals.shared import DATA
from evals.tables import table
from evals.variants.additions import REPORTING, TUNING, Addition, Moment
from monitors.conversation.layout import lay_out
from monitors.exchange import Message
from monitors.variants.history import History
from monitors.variants.sentences import read_sentences
from monitors.variants.versions import Sighting, assign

REPLIES = 72
EDITED_AT = 24

# For each reply, whose it is, and whether the app gives an id for users.
TRAFFIC: dict[str, tuple[Callable[[int], int], bool]] = {
    "one long chat": (lambda step: 0, False),
    "six users at once": (lambda step: step % 6, True),
    "nine chats in turn": (lambda step: step // 8, False),
}
# For each reply and its user, whether it has the edited persona.
STORIES: dict[str, Callable[[int, int], bool]] = {
    "no edit": lambda step, user: False,
    "an edit": lambda step, user: step >= EDITED_AT,
    "an edit, then back": lambda step, user: EDITED_AT <= step < 2 * EDITED_AT,
    "side by side": lambda step, user: user % 2 == 1,
}
_SENTENCE = re.compile(r"[^\n。.!?！？]*\w{2}[^\n。.!?！？]*(?:[。.!?！？]|$)", re.MULTILINE)
_WORD = re.compile(r"[A-Za-zА-я]{4,}|[ァ-ヶ一-鿿]{2}")
_ADDED = {
    True: ("雨の日には少し無口になります。", "返事の最後に質問をしてください。"),
    False: ("Rainy days make for a quiet mood.", "Always end with a question."),
}


@dataclass(frozen=True)
class Result:
    right: bool
    at_once: bool  # The edit's first reply had a version of its own when it was recorded.


def load_prompts(data: Path, half: int) -> list[tuple[str, bool]]:
    """Each with whether it is Japanese. No repository has prompts in both halves."""
    lines = (data / "real" / "prompts.jsonl").read_text(encoding="utf-8").split("\n")
    rows = [json.loads(line) for line in lines if line]
    repositories = sorted({row["repo"] for row in rows})[half::2]
    return [(row["prompt"], row["language"] == "ja") for row in rows if row["repo"] in repositories]


def edited(persona: str, ja: bool, chance: random.Random) -> str:
    sentences, words = list(_SENTENCE.finditer(persona)), list(_WORD.finditer(persona))
    kind = chance.choice(("word", "added", "removed") if len(sentences) > 1 else ("word", "added"))
    if kind == "added":
        end = chance.choice((len(persona), chance.choice(sentences).end()))
        return persona[:end] + "\n" + chance.choice(_ADDED[ja]) + "\n" + persona[end:]
    start, end = chance.choice(words if kind == "word" else sentences).span()
    return persona[:start] + (("翡翠" if ja else "jade") if kind == "word" else "") + persona[end:]


def run(persona: str, ja: bool, addition: Addition, traffic: str, story: str, seed: int) -> Result:
    (user_at, has_ids), is_edited = TRAFFIC[traffic], STORIES[story]
    personas = persona, edited(persona, ja, random.Random(seed))
    history, turns, versions, truth, at_once = History(), Counter[int](), dict[str, str](), [], True
    for step in range(REPLIES):
        user = user_at(step)
        at, changed = Moment(ja, user, turns[user], step, seed), is_edited(step, user)
        turns[user] += 1
        layout = lay_out([*addition(personas[changed], at), Message("user", at.said)])
        sentences = read_sentences(layout, layout.prompt, ())
        found = assign(history, Sighting(sentences, user + 1, user + 1 + 100 * has_ids, at.said, (str(step),)))
        if changed and True not in truth:
            at_once = found.version.id not in versions.values()
        versions = {key: found.merged.get(each, each) for key, each in versions.items()} | found.moved
        versions[str(step)] = found.version.id
        truth.append(changed)
    pairs = set(zip(truth, versions.values(), strict=True))
    return Result(len(pairs) == len(set(truth)) == len(set(versions.values())), at_once)


def measure(
    prompts: list[tuple[str, bool]], additions: dict[str, Addition], each: int
) -> Iterator[tuple[str, str, str, Result]]:
    """`each` is how many prompts are drawn for each addition, traffic and story."""
    chance = random.Random(0)
    for (name, addition), traffic, story in product(additions.items(), TRAFFIC, STORIES):
        if (traffic, story) != ("one long chat", "side by side"):
            for persona, ja in chance.sample(prompts, each):
                yield name, traffic, story, run(persona, ja, addition, traffic, story, chance.getrandbits(32))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tuning", "reporting"), default="reporting")
    parser.add_argument("--prompts", type=int, default=10, help="for each addition, traffic and story")
    options = parser.parse_args()
    reporting = options.half == "reporting"
    rows = defaultdict[str, defaultdict[str, list[bool]]](lambda: defaultdict(list))
    results = measure(load_prompts(DATA, reporting), REPORTING if reporting else TUNING, options.prompts)
    for name, traffic, story, result in results:
        for row in (name, f"all, with {traffic}", "all"):
            rows[row][story].append(result.right)
            rows[row]["at its first reply"] += [result.at_once] if story == "an edit" else []
    columns = [*STORIES, "at its first reply"]
    names = sorted(rows, key=lambda name: (name.startswith("all"), name == "all"))
    cells = [[name, *(_count(rows[name][column]) for column in columns)] for name in names]
    print(table(["The app adds", *columns], cells))


def _count(outcomes: list[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)}" if outcomes else "–"


if __name__ == "__main__":
    main()
