"""Every setting. One comes from its flag, else `ROLEWATCH_<NAME>`, else `rolewatch.yaml`."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    SecretStr,
    TypeAdapter,
    ValidationError,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode

from rolepacks.errors import InputError
from rolepacks.files import explain, read_yaml, validate
from rolepacks.schema import GuardMode, Strict, Words

DEFAULT_FILE = Path("rolewatch.yaml")
_API_VERSION = re.compile(r"api-version=[\w.-]+", re.ASCII)


def _base_url(url: str) -> str:
    url = url.strip()
    parts = urlsplit(url)
    if parts.username is not None:
        raise ValueError("a URL may not hold a key or password. Set ROLEWATCH_UPSTREAM_API_KEY or its like instead")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("not a base URL. Write it whole, such as http://127.0.0.1:11434/v1")
    if parts.query or parts.fragment:
        raise ValueError("a base URL ends with its path. Remove the ? or # and what follows")
    if parts.path.rstrip("/").endswith("/chat/completions"):
        raise ValueError("this is an endpoint, not a base URL. Remove /chat/completions from its end")
    return url.rstrip("/")


def _model_url(url: str) -> str:
    """Azure's carry their API version. Any other query is refused, since it may hold a key."""
    base, _, query = url.strip().partition("?")
    if not _API_VERSION.fullmatch(query):
        return _base_url(url)
    return f"{_base_url(base.removesuffix('/chat/completions'))}?{query}"  # Azure's portal shows the whole endpoint.


def _header_safe(key: SecretStr) -> SecretStr:
    value = key.get_secret_value().strip()
    if not (value.isascii() and value.isprintable()):
        raise ValueError("a key holds only printable ASCII. Copy it again")
    return SecretStr(value)


def _secret_url(url: SecretStr) -> SecretStr:
    parts = urlsplit(url.get_secret_value())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("not a URL. Write it whole, from https://")
    return url


def _upstream_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise ValueError("the name goes in a URL. Use up to 64 letters, digits, dots, hyphens and underscores")
    return name


def _split_commas(value: object) -> object:
    if not isinstance(value, str):
        return value
    return json.loads(value) if value.startswith('["') else [part.strip() for part in value.split(",") if part.strip()]


WebhookFormat = Literal["json", "discord", "slack"]
BaseUrl = Annotated[str, AfterValidator(_base_url)]
ModelUrl = Annotated[str, AfterValidator(_model_url)]
Key = Annotated[SecretStr, AfterValidator(_header_safe)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_commas)]


class Price(Strict):
    """What a million tokens cost."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached_input: float | None = Field(default=None, ge=0)  # Unset, it costs as much as any input.


class Endpoint(Strict):
    """A model that we call ourselves: a judge, or a model that replay tests."""

    model: str = Field(min_length=1)
    url: ModelUrl | None = None
    dialect: Literal["chat", "responses", "anthropic", "gemini"] = "chat"
    key_env: str | None = None
    request: dict[str, JsonValue] = Field(default_factory=dict)  # Extra fields, such as `reasoning_effort`.
    price: Price | None = None
    batch: bool = False  # Replay calls it through the provider's Batch API.


class NamedUpstream(Strict):
    """A further upstream, which apps reach under `/u/NAME`."""

    url: ModelUrl
    key_env: str | None = None  # Unset, the app's key passes through.


class Settings(Strict):
    model_config = ConfigDict(use_attribute_docstrings=True)  # The manual's table is made from them.

    upstream: ModelUrl | None = None
    """The base URL that the app used before, path included."""
    upstreams: dict[Annotated[str, AfterValidator(_upstream_name)], NamedUpstream] = Field(default_factory=dict)
    """More upstreams by name, each with a `url` and perhaps a `key_env`. Apps reach one at `/u/NAME/v1`."""
    host: str = "127.0.0.1"
    """The address to listen on."""
    port: int = Field(default=8787, ge=0, le=65535)
    """The port to listen on; 0 takes any free one."""
    pack: Names = ()
    """Role packs, by id or folder, and folders of cards."""
    role: str | None = None
    """The role of requests that name none: an id, a role's file or a card."""
    guard: GuardMode = "observe"
    """`observe`, `reinforce` or `retry`."""
    skip_patterns: Annotated[Words, NoDecode] = ()
    """Regular expressions. A call whose system text or last message matches one is not checked."""
    local_model: bool = False
    """Whether the local model reads replies, messages and prompts, beside the patterns."""
    local_model_dir: Path | None = None
    """A folder with the local model's base, which is otherwise downloaded."""

    data_dir: Path = Path("rolewatch-data")
    """Where the store and replay's runs are kept."""
    database_url: SecretStr | None = None
    """A PostgreSQL database or a SQLite file, in place of the one in `data_dir`."""
    retention_days: float = Field(default=30, ge=0)
    """How long anything is kept; 0 is for ever."""
    store_text: bool = True
    """If false, no chat text reaches disk."""

    allowed_origins: Names = ()
    """Web origins that may call `/v1`, beside loopback ones."""
    allowed_hosts: Names = ()
    """Names by which the proxy is reached, beside `localhost` and addresses."""

    public_url: BaseUrl | None = None
    """The proxy's address in an alert's link."""
    webhook_url: Annotated[Key, AfterValidator(_secret_url)] | None = None
    """Told of each break and recovery."""
    webhook_format: WebhookFormat | None = None
    """`json`, `discord` or `slack`. Unset, the URL's host decides."""
    webhook_text: bool = False
    """Whether alerts quote the offending words."""
    webhook_cooldown_seconds: float = Field(default=60, ge=0)
    """The least time between a role's alerts."""

    judge_url: ModelUrl | None = None
    """The judges' base URL, if not the upstream."""
    judge_model: Names = ()
    """Judges, by model name. With none here or in `judges`, none is called."""
    judges: tuple[Endpoint, ...] = ()
    """Judges with a URL, key, request fields or price of their own."""
    sample_rate: float = Field(default=0.1, ge=0, le=1)
    """The share of ordinary replies that is judged."""
    judge_daily_calls: int = Field(default=2000, ge=1)
    """The most judge calls in a UTC day."""
    judge_daily_cost: float = Field(default=5, gt=0)
    """The most that judges with a `price` may cost in a UTC day."""
    judge_concurrency: int = Field(default=4, ge=1)
    """The most calls to each judge at once. A judge that cannot keep up gets fewer."""
    judge_timeout_seconds: float = Field(default=600, gt=0, le=86400)
    """How long a judge, or any model in replay, may take over one call."""
    judge_calls_per_minute: float | None = Field(default=None, gt=0)
    """The most calls to each judge in a minute."""

    shadow_model: str | None = None
    """A candidate model, which is sent a sample of the app's requests too."""
    shadow_url: ModelUrl | None = None
    """The candidate's base URL, if not the upstream."""
    shadow_rate: float = Field(default=0.1, ge=0, le=1)
    """The share of requests that the candidate is sent."""
    shadow_daily_calls: int = Field(default=1000, ge=1)
    """The most calls to the candidate in a UTC day."""
    shadow_daily_cost: float = Field(default=5, gt=0)
    """The most that a candidate under `prices` may cost in a UTC day."""
    prices: dict[str, Price] = Field(default_factory=dict)
    """What a million tokens cost, by the name of the app's model or of the candidate."""

    model: Names = ()
    """The models that replay tests."""
    models: tuple[Endpoint, ...] = ()
    """Models with a URL, dialect, key, request fields or price of their own."""
    user_model: str | None = None
    """Plays the user and the narrator in replay."""

    upstream_api_key: Key | None = None
    """Replaces the app's key."""
    judge_api_key: Key | None = None
    """For judges that name no `key_env`."""
    shadow_api_key: Key | None = None
    """For the candidate."""
    admin_token: Key | None = None
    """Opens the pages and `/api` off loopback."""
    client_token: Key | None = None
    """Lets an app spend the held key off loopback."""


class _Environment(BaseSettings, Settings):  # type: ignore[misc]
    """Gives pydantic-settings the fields to look for."""


def load_settings(config: Path | None = None, **flags: object) -> Settings:
    """Merge the three sources. A flag that was not given is None or an empty list."""
    if config is None and (named := os.environ.get("ROLEWATCH_CONFIG")):
        config = Path(named)
    if config is None and DEFAULT_FILE.exists():
        config = DEFAULT_FILE
    values = _given(validate(Settings, read_yaml(config) or {}, str(config))) if config else {}
    for name, value in _read_environment().items():
        values |= _one(name, value, f"ROLEWATCH_{name.upper()}")
    for name, value in flags.items():
        if value is not None and value != []:
            values |= _one(name, value, "--" + name.replace("_", "-"))
    return Settings.model_validate(values)


def _read_environment() -> dict[str, object]:
    try:
        return EnvSettingsSource(_Environment, env_prefix="ROLEWATCH_", env_ignore_empty=True)()
    except ValueError as error:
        raise InputError(f"the environment: {error}. Write it as JSON, or move it to rolewatch.yaml.") from error


def _one(name: str, value: object, source: str) -> dict[str, object]:
    """Validate a value alone, so that its error names the flag or variable that it came from."""
    try:
        return _given(Settings.model_validate({name: value}))
    except ValidationError as error:
        raise InputError(str(explain(error, source, Settings)).replace(f"{source}: {name}:", f"{source}:")) from error


def _given(settings: Settings) -> dict[str, object]:
    return {name: getattr(settings, name) for name in settings.model_fields_set}


def key_from(variable: str, field: str) -> SecretStr:
    """The key in the variable that the `key_env` of `field` names."""
    value = os.environ.get(variable, "").strip()
    if not value:
        # People paste the key itself here, so only what looks like a variable's name is repeated.
        named = variable if variable.isidentifier() and variable.isupper() else "the variable that it names"
        raise InputError(f"{field}.key_env: {named} is not set. `key_env` takes the name of a variable with the key.")
    try:
        return TypeAdapter(Key).validate_python(value)
    except ValidationError:
        raise InputError(f"{field}.key_env: {variable} holds more than printable ASCII. Copy the key again.") from None


def upstream_key(settings: Settings, name: str) -> SecretStr | None:
    """The key that we hold for an upstream. The main one's name is empty."""
    if not name:
        return settings.upstream_api_key
    upstream, field = settings.upstreams[name], f"upstreams.{name}"
    if upstream.key_env == "ROLEWATCH_UPSTREAM_API_KEY" and settings.upstream not in (None, upstream.url):
        raise InputError(f"{field}.key_env: the main upstream's key goes only to its URL. Name another variable.")
    return None if upstream.key_env is None else key_from(upstream.key_env, field)


def reveal(key: SecretStr | None) -> str | None:
    return key.get_secret_value() if key else None
