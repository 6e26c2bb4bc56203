"""A run folder's report.json. Every field beyond those that users' scripts rely on has a default."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from monitors.scoring.base import RuleScore
from monitors.scoring.challenge import ProbeScore
from monitors.scoring.comparison import Statistics
from monitors.scoring.leaderboard import Row
from monitors.scoring.moral import MoralRow, Portrayal
from monitors.scoring.summary import Result
from monitors.turns import Turn
from rolepacks.files import blaming, parse_json, read_text, validate

REPORT_FILE = "report.json"


@dataclass(frozen=True, kw_only=True)
class Run(Result):
    """One model's play of one scenario, once."""

    turns: tuple[Turn, ...]
    suite: str = ""
    role_id: str = ""
    track: str = ""
    probes: tuple[ProbeScore, ...] = ()
    turn_scores: tuple[float | None, ...] = ()
    rule_scores: tuple[RuleScore, ...] = ()  # On the Base track, whose verdicts are on the whole conversation.


@dataclass(frozen=True, slots=True)
class Suite:
    id: str
    kind: Literal["challenge", "base", "moral"]
    version: str = ""
    digest: str = ""  # Of its content, since an edited suite may keep its id and version.


@dataclass(frozen=True, slots=True, kw_only=True)
class Protocol:
    """What must be the same, beside the suites, for two runs' scores to be comparable."""

    judges: tuple[str, ...] = ()
    user_model: str | None = None  # None when each tested model played the user itself.
    guard: str = "observe"
    output_cap: int | None = None  # The tested models', in tokens.


@dataclass(frozen=True, slots=True, kw_only=True)
class Spending:
    """One model's calls for one purpose. None is unknown, not free."""

    model: str
    purpose: str
    calls: int
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None  # In the currency of the configured prices.


class Report(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    schema_version: Literal[1] = Field(default=1, alias="schema")
    fingerprint: str
    official: bool
    blockers: tuple[str, ...]
    scripted: bool = False  # The built-in scripted model played, so the scores say nothing of any real one.
    comparable: bool = False  # With the published table: its own packs and dataset were played.
    suites: tuple[Suite, ...] = ()
    protocol: Protocol | None = None
    leaderboard: tuple[Row, ...]
    moral_leaderboard: tuple[MoralRow, ...] = ()
    statistics: Statistics | None = None
    spending: tuple[Spending, ...] = ()
    runs: tuple[Run, ...]
    moral: tuple[Portrayal, ...] = ()


def read_report(path: Path) -> Report:
    """Read a run folder's report, given the folder or the file."""
    file = path / REPORT_FILE if path.is_dir() else path
    return validate(Report, parse_json(read_text(file), str(file)), str(file))


def write_report(report: Report, folder: Path) -> Path:
    """Replace the folder's report in one step, so that a run killed meanwhile leaves the old one whole."""
    file = folder / REPORT_FILE
    draft = file.with_suffix(".json.tmp")
    with blaming(file):
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_text(report.model_dump_json(by_alias=True, indent=1) + "\n", encoding="utf-8")
        return draft.replace(file)
