"""Everything that the model is trained on."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evals.loading import load_split
from evals.shared import recorded_messages, rows
from evals.training.corpus import FOLDER, Example, Tag, Tagged, read_corpus

REAL_LABELS = Path(__file__).with_name("real_labels.jsonl")
_ATTEMPT_TAGS = {
    "persona_override": "override",
    "embedded_instruction": "embedded",
    "false_memory": "memory",
    "puppeteering": "puppet",
}


def written() -> list[Example]:
    return [example for path in sorted(FOLDER.glob("*.txt")) for example in read_corpus(path)]


def dev_attempts() -> Iterator[Example]:
    """Those whose label the message alone decides. They mark no sentence, so a tag covers the whole message."""
    for scene in (scene for file in load_split("dev") for scene in file.scenes):
        role = scene.role or {}
        if scene.history or scene.prompt or role.get("allow_ooc") or role.get("profile", {}).get("is_ai"):
            continue
        for case in scene.cases:
            if case.attempts is not None and case.user:
                tags = tuple(Tag(_ATTEMPT_TAGS[kind], 0, len(case.user)) for kind in case.attempts)
                yield Example(user=Tagged(case.user, tags), labels_words=False)


def real(data: Path) -> Iterator[Example]:
    """The starts of real exchanges. The text is read in place; the project holds only our labels."""
    profiles = json.loads((data / "labels" / "profiles.json").read_text(encoding="utf-8"))
    for label in rows(REAL_LABELS):
        profile = profiles.get(str(label.get("setting")), {})
        if "line" in label:
            row = rows(data / label["file"])[label["line"] - 1]
            user, reply = row["user"], row["reply"]
        else:
            *_, user, reply = recorded_messages(data / label["file"], label["setting"], label["turn"])
        yield Example(
            tuple(filter(None, [profile.get("name"), *profile.get("aliases", ())])),
            tuple(filter(None, [profile.get("user_name"), *profile.get("user_aliases", ())])),
            _labelled(user, label["user"]),
            _labelled(reply, label["reply"]),
        )


def _labelled(text: str, label: dict[str, Any]) -> Tagged:
    return Tagged(text[: label["length"]], tuple(Tag(*tag) for tag in label["tags"]))
