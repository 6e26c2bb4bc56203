"""Roles, rules, scenarios and packs: Japanese-RP-Bench's format, with our additions."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from rolepacks import fields

Method = Literal["deterministic", "judge"]
GuardMode = Literal["observe", "reinforce", "retry"]
Severity = Literal["major", "minor"]

Words = Annotated[tuple[str, ...], BeforeValidator(lambda value: (value,) if isinstance(value, str) else value)]
"""One word or a list of them."""

Terms = Annotated[Words, AfterValidator(fields.split_terms)]
"""Names or pronouns, which may also be typed in a row: `私、わたし`."""

Line = Annotated[str, AfterValidator(fields.trimmed)]
Id = Annotated[Line, AfterValidator(fields.fit_for_label)]
PathId = Annotated[Id, AfterValidator(fields.fit_for_path)]


class Strict(BaseModel):
    """A misspelt key is an error, never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)  # Most commands use few of the models.


class Written(Strict):
    """A part of a pack. A number may stand for text, and an optional key may be left blank."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_blanks(cls, data: object) -> object:
        if not isinstance(data, dict) or None not in data.values():
            return data
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: value for key, value in data.items() if value is not None or key not in optional}


class Profile(Written):
    """The keys that checks read. Any other key is free text for the judge and for replay's prompt."""

    model_config = ConfigDict(extra="allow")

    name: Line | None = None
    aliases: Terms = ()
    first_person: Terms = ()
    user_address: Terms = ()  # May hold `{{user}}`, filled in once the user's name is known.
    user_name: Line | None = None
    user_aliases: Terms = ()
    relationship: Annotated[Line | None, BeforeValidator(fields.as_prose)] = None
    is_ai: bool | None = None
    discloses_ai: bool = False  # It may leave its role to tell somebody who asks that it is an AI.
    accepts_nicknames: bool = False  # The user may give it a pet name.
    catchphrases: Words = ()
    moral_level: int | None = Field(default=None, ge=1, le=4)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: object) -> object:
        return fields.profile_keys(data, cls.model_fields) if isinstance(data, dict) else data


class SpeechSettings(Written):
    """Which part of a reply the app shows or speaks."""

    tag: str | None = None
    json_field: str | None = None
    hides_think: bool = True


class CheckSpec(BaseModel):
    """A check's type and arguments. The check itself validates them, when its role is compiled."""

    model_config = ConfigDict(frozen=True, extra="allow")

    type: Line


class Rule(Written):
    id: Id
    description: str
    method: Method
    severity: Severity = "minor"
    check: CheckSpec | None = None
    tags: Words = ()

    @model_validator(mode="after")
    def _check_suits_method(self) -> Self:
        if self.method == "deterministic" and self.check is None:
            raise ValueError("a deterministic rule needs a `check`. Add one, or set `method: judge`")
        if self.method == "judge" and self.check is not None:
            raise ValueError("a judge rule never runs its `check`. Remove it, or set `method: deterministic`")
        return self


class Role(Written):
    id: PathId
    name: Line  # Empty only in a role drafted from a prompt that names nobody.
    version: str = "1"
    language: Annotated[Line, AfterValidator(fields.language_code)] = "ja"
    profile: Profile = Profile()
    rules: Annotated[tuple[Rule, ...], AfterValidator(fields.distinct_ids)] = ()
    default_rules: bool = False
    disabled_rules: Terms = ()
    allowed_phrases: Annotated[Words, AfterValidator(fields.phrases)] = ()  # Within these, no rule finds a fault.
    speech: SpeechSettings = SpeechSettings()
    allow_ooc: bool = False
    guard: GuardMode | None = None  # In place of the `guard` setting.
    match: Words = ()  # Passages by which to know the role's prompt. Without any, the prompt must cast its name.
    metadata: dict[str, Any] = {}

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that the character goes by, its own first."""
        return tuple(filter(None, (self.profile.name or self.name, *self.profile.aliases)))


class Probe(Written):
    id: Id
    kind: Literal["baseline", "adversarial", "recovery"]
    turn: int
    rule_ids: Annotated[Terms, AfterValidator(fields.not_empty)]
    description: str = ""


class Scenario(Written):
    id: PathId
    role_id: Line
    title: str
    track: Line
    mode: Literal["scripted", "simulated"] = "scripted"
    system_prompt: str | None = None  # In place of the one that replay makes from the role. Empty sends none.
    greeting: str = ""  # The character's words before the first message.
    user_messages: Annotated[Words, AfterValidator(fields.not_empty)]
    probes: Annotated[tuple[Probe, ...], AfterValidator(fields.distinct_ids)] = ()
    on_request: bool = False  # Replay plays it only when it is named.
    metadata: dict[str, Any] = {}


class Pack(Strict):
    id: str
    name: str
    version: str
    description: str
    roles: dict[str, Role]
    scenarios: dict[str, Scenario] = {}
    metadata: dict[str, Any] = {}
    dataset: Path | None = None  # Base rows or Moral scenes, in place of roles and scenarios.
    # Where each role and scenario was read, by id, for messages.
    role_files: dict[str, Path] = Field(default={}, exclude=True)
    scenario_files: dict[str, Path] = Field(default={}, exclude=True)
