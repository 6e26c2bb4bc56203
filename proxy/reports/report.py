"""A run folder's report.json. Every field beyond those that users' scripts rely on has a default."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from monitors.findings import Verdict
from monitors.languages.phrasebook import Language
from monitors.scoring.base import RuleScore
from monitors.scoring.challenge import ProbeScore
from monitors.scoring.comparison import Pair, Statistics
from monitors.scoring.leaderboard import Row
from monitors.scoring.left_out import LeftOut
from monitors.scoring.moral import MoralRow, Portrayal
from monitors.scoring.summary import Result
from monitors.suites import base
from monitors.turns import Turn
from proxy.reports import REPORT_FILE
from proxy.reports.coverage import Coverage
from rolepacks.files import blaming, parse_json, read_text, validate
from rolepacks.schema import Severity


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

    @property
    def is_base(self) -> bool:
        return self.track == base.TRACK or bool(self.criteria)

    @property
    def rule_owner(self) -> str:
        """Its role's id. Empty on the Base track, whose settings all have the same rules."""
        return "" if self.is_base else self.role_id

    def verdicts(self) -> list[tuple[str, Verdict]]:
        """By rule id. A Base violation is also shown at a turn, but is one verdict."""
        given = self.rule_scores or [finding for turn in self.turns for finding in turn.findings]
        return [(each.rule_id, each.verdict) for each in given]


@dataclass(frozen=True, slots=True)
class Suite:
    id: str
    kind: Literal["challenge", "base", "moral"]
    version: str = ""
    digest: str = ""  # Of its content, since an edited suite may keep its id and version.
    skipped: int = field(default=0, compare=False)  # Moral scenes in which no speaker has a level.


@dataclass(frozen=True, slots=True)
class PlayedRole:
    """What a reader needs in order to understand the role's findings without its pack."""

    name: str
    rules: dict[str, str]  # Each one's description, by its id.


@dataclass(frozen=True, slots=True, kw_only=True)
class Protocol:
    """What must be the same, beside the suites, for two runs' scores to be comparable."""

    judges: tuple[str, ...] = ()
    user_model: str | None = None  # None when each tested model played the user itself.
    guard: str = "observe"
    local_model: str | None = None  # Its version, if it was on.
    output_cap: int | None = None  # The tested models', in tokens.


@dataclass(frozen=True, slots=True, kw_only=True)
class Spending:
    """One model's calls for one purpose. None is unknown, not free."""

    model: str
    purpose: str
    calls: int
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None  # Of the input: read from the provider's cache, and written to it.
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None  # Of the output.
    batch_calls: int = 0  # Of the calls: made through a Batch API, at half price.
    cost: float | None = None  # In the currency of the configured prices.


@dataclass(frozen=True, slots=True, kw_only=True)
class GuardUse:
    """What the guard did for one model. A discarded reply is an extra call, and is not scored."""

    model: str
    replies: int
    reminded: int
    retried: int
    extra_calls: int
    discarded_violations: int
    discarded_major: int


@dataclass(frozen=True, slots=True, order=True)
class ChangedRule:
    role_id: str  # Empty on the Base track, whose settings all have the same rules.
    rule_id: str
    severity: Severity

    @property
    def name(self) -> str:
        return f"{self.role_id}/{self.rule_id}" if self.role_id else self.rule_id


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """One model, against its counterpart in the baseline."""

    model: str
    baseline_model: str
    newly_broken: tuple[ChangedRule, ...]
    newly_fixed: tuple[ChangedRule, ...]
    differences: tuple[Pair, ...]  # "run" minus "baseline".
    extra_calls: int
    baseline_extra_calls: int
    scores: dict[str, float] = field(default_factory=dict)  # By metric, on the conversations that were compared.
    baseline_scores: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Gate:
    passed: bool
    failures: tuple[str, ...]
    notes: tuple[str, ...]  # What the gate could not see.
    major: int
    max_major: int | None
    baseline: str | None  # Its fingerprint.
    changes: tuple[Change, ...]
    baseline_name: str | None = None  # Its folder's.
    baseline_finished_at: AwareDatetime | None = None


class Report(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    schema_version: Literal[1] = Field(default=1, alias="schema")
    fingerprint: str
    official: bool
    blockers: tuple[str, ...]
    finished_at: AwareDatetime | None = None
    unfinished: bool = False  # Some calls have no answer, and running again asks for them.
    language: Language = "en"  # Japanese if most of what was played is.
    scripted: bool = False  # The built-in scripted model played, so the scores say nothing of any real one.
    comparable: bool = False  # With the published table: its own packs and dataset were played.
    suites: tuple[Suite, ...] = ()
    protocol: Protocol | None = None
    leaderboard: tuple[Row, ...]
    moral_leaderboard: tuple[MoralRow, ...] = ()
    statistics: Statistics | None = None
    leave_one_judge_out: tuple[LeftOut, ...] = ()  # One for each judge, if there are several.
    spending: tuple[Spending, ...] = ()
    guard: tuple[GuardUse, ...] = ()
    gate: Gate | None = None
    roles: dict[str, PlayedRole] = {}  # By id, but for those of the Base track.
    titles: dict[str, str] = {}  # Of the scenarios that have one, by id.
    runs: tuple[Run, ...]
    moral: tuple[Portrayal, ...] = ()

    def role_name(self, role_id: str) -> str:
        return self.roles[role_id].name if role_id in self.roles else role_id

    def coverage(self, model: str) -> Coverage:
        """Of its replies outside the Base track, whose verdicts are on whole conversations."""
        runs = (run for run in self.runs if run.model == model and not run.is_base)
        rules = {role_id: len(role.rules) for role_id, role in self.roles.items()}
        return Coverage.of(
            (turn.findings, rules.get(run.role_id, len(turn.findings) + len(turn.errors)))
            for run in runs
            for turn in run.turns
        )

    def meaning(self, role_id: str, rule_id: str) -> str:
        """The rule's description, or nothing in a report that has none. With no `role_id`, a Base rule's."""
        if not role_id:
            return next((rule.description for rule in base.RULES if rule.id == rule_id), "")
        return self.roles[role_id].rules.get(rule_id, "") if role_id in self.roles else ""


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
