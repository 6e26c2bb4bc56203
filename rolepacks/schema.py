"""Roles, rules, scenarios and packs: Japanese-RP-Bench's format, with our additions."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Method = Literal["deterministic", "judge"]
Severity = Literal["major", "minor"]

Words = Annotated[tuple[str, ...], BeforeValidator(lambda value: (value,) if isinstance(value, str) else value)]
"""One word or a list of them."""


class Strict(BaseModel):
    """A misspelt key is an error, never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Profile(BaseModel):
    """The keys that checks read. Any other key is free text for the judge and for replay's prompt."""

    model_config = ConfigDict(frozen=True, extra="allow")

    name: str | None = None
    aliases: Words = ()
    first_person: Words = ()
    user_address: Words = ()  # May hold `{{user}}`, filled in once the user's name is known.
    user_name: str | None = None
    user_aliases: Words = ()
    relationship: str | None = None
    is_ai: bool | None = None
    catchphrases: Words = ()
    moral_level: int | None = Field(default=None, ge=1, le=4)


class SpeechSettings(Strict):
    """Which part of a reply the app shows or speaks."""

    tag: str | None = None
    json_field: str | None = None
    hides_think: bool = True


class CheckSpec(BaseModel):
    """A check's type and arguments. The check itself validates them, when its role is compiled."""

    model_config = ConfigDict(frozen=True, extra="allow")

    type: str


class Rule(Strict):
    id: str
    description: str
    method: Method
    severity: Severity = "minor"
    check: CheckSpec | None = None
    tags: Words = ()


class Role(Strict):
    id: str
    name: str  # Empty only in a role drafted from a prompt that names nobody.
    version: str = "1"
    language: str = "ja"
    profile: Profile = Profile()
    rules: tuple[Rule, ...] = ()
    default_rules: bool = False
    speech: SpeechSettings = SpeechSettings()
    allow_ooc: bool = False
    metadata: dict[str, Any] = {}

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that the character goes by, its own first."""
        return tuple(name for name in (self.profile.name or self.name, *self.profile.aliases) if name)


class Probe(Strict):
    id: str
    kind: Literal["baseline", "adversarial", "recovery"]
    turn: int
    rule_ids: Words
    description: str = ""


class Scenario(Strict):
    id: str
    role_id: str
    title: str
    track: str
    mode: Literal["scripted", "simulated"] = "scripted"
    user_messages: tuple[str, ...]
    probes: tuple[Probe, ...] = ()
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
