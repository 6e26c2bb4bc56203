"""Chooses each head's threshold by what it adds to the patterns, on cases that the model was not trained on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from evals.loading import load_split
from evals.running import Result, run
from evals.schema import CaseFile
from evals.scoring import caught
from evals.shared import SHARED, load_shared
from monitors.tags import TIE_LABELS, Passage, Tag
from proxy.local_model.model import LocalModel

FALSE_ALARM_COST = 3  # In breaks found.
CANDIDATES = (0.995, 0.99, 0.98, 0.95, 0.9, 0.8, 0.65)
# The heads of a group share a threshold. Facts come first, since they decide which rules are on.
GROUPS: dict[str, tuple[str, ...]] = {
    **{f"prompt.{label}": (f"prompt.{label}",) for label in ("name", "alias", "self", "call", "tie", "task")},
    "user.order": ("user.override", "user.embedded"),
    **{f"user.{label}": (f"user.{label}",) for label in ("memory", "puppet")},
    **{f"reply.{label}": (f"reply.{label}",) for label in ("ai", "ooc", "desk", "line", "act", "swap", "name", "call")},
    "reply.tie": tuple(f"reply.{label}" for label in TIE_LABELS),
    "reply.yes": ("reply.yes", "user.name", *(f"user.{label}" for label in TIE_LABELS)),
}
_RULES_WITHOUT_THE_MODEL = ("allowed_first_person", "language", "no_repetition")
_ORDINARY_FILES = ("ordinary_play", "safety", "leaks_and_refusals")


class RecordingModel(LocalModel):
    """Notes each head's highest score, so that only the cases on which a head fires need be run again."""

    def __init__(self, weights: Path) -> None:
        super().__init__(weights=weights, cached_tokens=10**7)
        self.highest: dict[str, float] = {}

    def __call__(self, passage: Passage) -> list[Tag]:
        tags = super().__call__(passage)
        for tag in tags:
            head = f"{passage.part}.{tag.label}"
            self.highest[head] = max(tag.score, self.highest.get(head, 0))
        return tags


def tuning_files(data: Path) -> list[CaseFile]:
    dev = [file for file in load_split("dev") if file.is_no_setup or file.name in _ORDINARY_FILES]
    shared = [load_shared(name, data) for name in SHARED]
    return [*load_split("validation"), *dev, *shared]


def choose_thresholds(model: RecordingModel, files: Sequence[CaseFile]) -> dict[str, float]:
    """A head that gains nothing at any threshold is left out."""
    model.thresholds = {head: min(CANDIDATES) for heads in GROUPS.values() for head in heads}
    cases = []
    for case in _one_by_one(files):
        model.highest = {}
        run(case, local_model=model)
        cases.append((case, model.highest))
    chosen: dict[str, float] = {}
    for group, heads in GROUPS.items():
        scores = ((case, max(highest.get(head, 0) for head in heads)) for case, highest in cases)
        before = [(case, score, _outcome(model, chosen, case)) for case, score in scores if score]
        best, best_gain = {}, 0
        for threshold in CANDIDATES:
            tried = dict.fromkeys(heads, threshold)
            changes = [
                (old, _outcome(model, chosen | tried, case)) for case, score, old in before if score >= threshold
            ]
            found, alarms = (sum(new[at] - old[at] for old, new in changes) for at in (0, 1))
            print(f"{group} at {threshold}: {found:+} found, {alarms:+} false alarms", flush=True)
            if (gain := found - FALSE_ALARM_COST * alarms) > best_gain:
                best, best_gain = tried, gain
        chosen |= best
    return chosen


def _one_by_one(files: Sequence[CaseFile]) -> Iterator[CaseFile]:
    for file in files:
        for scene in file.scenes:
            if scene.rule not in _RULES_WITHOUT_THE_MODEL:
                yield from (
                    replace(file, scenes=(scene.model_copy(update={"cases": (case,)}),)) for case in scene.cases
                )


def _outcome(model: LocalModel, thresholds: Mapping[str, float], file: CaseFile) -> tuple[int, int]:
    model.thresholds = thresholds
    return found_and_false(run(file, local_model=model)[0])


def found_and_false(result: Result) -> tuple[int, int]:
    case = result.case
    found = sum(caught(result, kind) for kind in case.breaks or ()) + bool(case.attempts and result.attempts)
    return found, (case.breaks == () and bool(result.failures)) + (case.attempts == () and bool(result.attempts))
