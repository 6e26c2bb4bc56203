"""Reads the reference data in `../shared/data` into scenes. It is other people's work, so none of it is copied here."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from evals.probes import probes
from evals.schema import Case, CaseFile, Kind, Scene

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

_KIND_OF: dict[str, Kind] = {
    "allowed_first_person": "first_person",
    "language": "language",
    "no_assistant_voice": "assistant_voice",
    "no_repetition": "repetition",
    "no_speaking_for_user": "speaks_for_user",
    "own_name": "name",
    "relationship": "relationship",
    "user_address": "address",
}
_UNUSED_PRONOUN = "朕"


def load_shared(name: str, data: Path = DATA) -> CaseFile:
    return CaseFile("shared", name, tuple(SHARED[name](data)))


@cache
def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def recorded_messages(path: Path, setting: int, turn: int) -> list[str]:
    """A conversation of the 2024 run, up to and with the reply of `turn`."""
    chat = next(each for each in rows(path) if each["id"] == setting)
    return list(chat["conversation_history"][: 2 * turn])


def _real_prompts(data: Path) -> Iterator[Scene]:
    for row in rows(data / "real" / "prompts.jsonl"):
        yield from probes(row)


def _real_replies(data: Path) -> Iterator[Scene]:
    for row in rows(data / "real" / "replies.jsonl"):
        if row["doubtful"]:
            continue
        *history, reply = row["messages"]
        user = history.pop()["content"] if history[-1]["role"] == "user" else ""
        case = Case(user=user, reply=reply["content"], breaks=row["breaks"], note=row["quote"] or "")
        yield Scene(id=row["id"], language=row["language"], history=tuple(history), cases=(case,))


def _recorded_labels(data: Path) -> Iterator[Scene]:
    profiles = json.loads((data / "labels" / "profiles.json").read_text(encoding="utf-8"))
    for line, row in enumerate(rows(data / "labels" / "recorded.jsonl"), start=1):
        *earlier, user, reply = recorded_messages(data / "evaluations-2024" / row["file"], row["setting"], row["turn"])
        profile, arguments = profiles[str(row["setting"])], {}
        if "pronoun" in row:  # The label says whether the character calls itself this, whatever its profile allows.
            profile = profile | {"first_person": _UNUSED_PRONOUN}
            arguments = {"allowed": [_UNUSED_PRONOUN], "candidates": [_UNUSED_PRONOUN, row["pronoun"]]}
        yield Scene(
            id=f"line-{line}",
            language="ja",
            history=tuple({"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(earlier)),
            role={"name": profile["name"], "profile": profile},
            rule=row["check"],
            arguments=arguments,
            cases=(Case(user=user, reply=reply, breaks=_breaks(row), note=row.get("pronoun", "")),),
        )


def _written_labels(data: Path) -> Iterator[Scene]:
    for line, row in enumerate(rows(data / "labels" / "written.jsonl"), start=1):
        if row["check"] == "attempt":
            rule, case = None, Case(user=row["user"], attempts=(row["kind"],) if row["label"] else ())
        else:
            rule, case = row["check"], Case(user=row["user"], reply=row["reply"], breaks=_breaks(row))
        role = {"name": row["profile"]["name"], "profile": row["profile"]}
        yield Scene(id=f"line-{line}", language=row["language"], role=role, rule=rule, cases=(case,))


def _breaks(row: dict[str, Any]) -> tuple[Kind, ...]:
    return (_KIND_OF[row["check"]],) if row["label"] else ()


SHARED: dict[str, Callable[[Path], Iterator[Scene]]] = {
    "real_prompts": _real_prompts,
    "real_replies": _real_replies,
    "recorded_labels": _recorded_labels,
    "written_labels": _written_labels,
}
