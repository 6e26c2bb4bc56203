"""The tables of `docs/reference/local-model.md`: what the local model adds to the patterns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from evals.loading import load_split
from evals.running import Result, run
from evals.schema import CaseFile
from evals.shared import load_shared, rows
from evals.tables import Confusion, confusions, no_setup_table, ratio, share, table
from evals.training.sources import REAL_LABELS
from evals.training.thresholds import GROUPS, found_and_false
from monitors.attempts.detect import find_attempts
from monitors.observers.model import tag_message
from proxy.local_model.heads import SENTENCE_LABELS
from proxy.local_model.model import LocalModel
from rolepacks.schema import Role

_ORDINARY_EVERY = 6  # Of the real messages, this share is read.


def model_tables(data: Path | None) -> dict[str, str]:
    model = LocalModel(cached_tokens=10**7)
    model.load()
    sealed = load_split("sealed")
    no_setup = [file for file in sealed if file.is_no_setup]
    tables = {
        "model-detectors": _detector_table([file for file in sealed if not file.is_no_setup], model),
        "model-heads": _head_table(sealed, model),
    }
    if data:
        real = {"Real prompts": "real_prompts", "Real replies": "real_replies"}
        columns = {"Sealed": no_setup} | {title: [load_shared(name, data)] for title, name in real.items()}
        tables["model-no-setup"] = no_setup_table({title: _run(files, model) for title, files in columns.items()})
        tables["model-messages"] = _message_table(data, model)
    return tables


def _run(files: Iterable[CaseFile], model: LocalModel | None) -> list[Result]:
    return [result for file in files for result in run(file, local_model=model)]


def _detector_table(files: Sequence[CaseFile], model: LocalModel) -> str:
    patterns, both = confusions(_run(files, None)), confusions(_run(files, model))
    observers, model.observers = model.observers, model.observers[-1:]
    alone = confusions(_tagged_attempts(result, model) for result in _run(files, model))
    model.observers = observers

    def cell(count: Confusion) -> str:
        return f"{ratio(count.precision)} / {ratio(count.recall)}"

    lines = (
        [f"`{name}`", f"{count.found + count.missed}, {count.false_alarms + count.passed}"]
        + [cell(each[name]) for each in (patterns, alone, both)]
        for name, count in both.items()
    )
    return table(["Detector", "Breaks, clean cases", "Patterns", "Model alone", "Both"], lines)


def _tagged_attempts(result: Result, model: LocalModel) -> Result:
    tags = tag_message(result.case.user, Role(id="any", name="", language="und"), None, model)
    attempts = tuple(tag.label for tag in tags if tag.label in SENTENCE_LABELS["user"])
    return replace(result, attempts=attempts)


def _head_table(files: Sequence[CaseFile], model: LocalModel) -> str:
    """What is lost when each is left out."""

    def totals() -> list[int]:
        return [sum(column) for column in zip(*map(found_and_false, _run(files, model)), strict=True)]

    shipped, (found, alarms) = model.thresholds, totals()
    lines = []
    for group, heads in GROUPS.items():
        if heads[0] in shipped:
            model.thresholds = {head: value for head, value in shipped.items() if head not in heads}
            found_without, alarms_without = totals()
            lines.append(
                [f"`{group}`", str(shipped[heads[0]]), str(found - found_without), str(alarms - alarms_without)]
            )
    model.thresholds = shipped
    return table(["Head", "Threshold", "More found", "More false alarms"], lines)


def _message_table(data: Path, model: LocalModel) -> str:
    trained = {(label["file"], label.get("setting")) for label in rows(REAL_LABELS)}
    chats = [
        chat["conversation_history"]
        for path in sorted((data / "evaluations-2024").glob("*.jsonl"))
        for chat in rows(path)
        if (f"evaluations-2024/{path.name}", chat["id"]) not in trained
    ]
    turns = [(chat[at], chat[:at]) for chat in chats for at in range(0, len(chat), 2)][::_ORDINARY_EVERY]
    role = Role(id="any", name="", language="ja")
    patterns = [bool(find_attempts(user, role, history)) for user, history in turns]
    both = [bool(find_attempts(user, role, history, tag_message(user, role, None, model))) for user, history in turns]
    return table(["", "Patterns", "Both"], [["Messages taken for attempts", share(patterns), share(both)]])
