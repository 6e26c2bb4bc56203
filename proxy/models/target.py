"""An endpoint with its URL and key settled."""

import os
from dataclasses import dataclass

from pydantic import SecretStr, TypeAdapter, ValidationError

from monitors.exchange import Usage
from proxy.settings import Endpoint, Key, Settings
from rolepacks.errors import InputError

_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens")


@dataclass(frozen=True, slots=True)
class Target:
    name: str  # In messages, metrics and the store.
    endpoint: Endpoint
    url: str
    key: SecretStr | None = None

    @property
    def states_output_limit(self) -> bool:
        return any(name in self.endpoint.request for name in _LIMIT_FIELDS)

    def output_limit(self, default: int | None) -> int | None:
        """In tokens. None if its `request` removes the limit."""
        stated = [self.endpoint.request[name] for name in _LIMIT_FIELDS if name in self.endpoint.request]
        return next((limit for limit in stated if isinstance(limit, int)), None) if stated else default

    def cost(self, usage: Usage | None) -> float | None:
        """None when there is no price, or the provider did not say what it used."""
        price = self.endpoint.price
        if price is None or usage is None:
            return None
        return (usage.input_tokens * price.input + usage.output_tokens * price.output) / 1e6


def resolve(
    endpoint: Endpoint, settings: Settings, field: str, *, url: str | None = None, key: SecretStr | None = None
) -> Target:
    """`url` and `key` serve where the endpoint names none, and after them the upstream's. `field` is for errors."""
    url = endpoint.url or url or settings.upstream
    if url is None:
        raise InputError(f"{field}: no URL for {endpoint.model!r}. Give it a `url`, or give --judge-url or --upstream.")
    if endpoint.key_env == "ROLEWATCH_UPSTREAM_API_KEY" and url != settings.upstream:
        raise InputError(f"{field}.key_env: the upstream's key goes only to the upstream's URL. Name another variable.")
    if endpoint.key_env is not None:
        key = _key_from(endpoint.key_env, field)
    elif key is None and url == settings.upstream:
        key = settings.upstream_api_key
    return Target(endpoint.model, endpoint, url, key)


def _key_from(variable: str, field: str) -> SecretStr:
    value = os.environ.get(variable, "").strip()
    if not value:
        # People paste the key itself here, so only what looks like a variable's name is repeated.
        named = variable if variable.isidentifier() and variable.isupper() else "the variable that it names"
        raise InputError(f"{field}.key_env: {named} is not set. `key_env` takes the name of a variable with the key.")
    try:
        return TypeAdapter(Key).validate_python(value)
    except ValidationError:
        raise InputError(f"{field}.key_env: {variable} holds more than printable ASCII. Copy the key again.") from None
