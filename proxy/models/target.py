"""An endpoint with its URL and key settled."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from pydantic import SecretStr

from monitors.exchange import Usage
from proxy.dialects import fields
from proxy.settings import Endpoint, Settings, key_from
from rolepacks.errors import InputError

LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
ANTHROPIC_HOST = "api.anthropic.com"
_CACHE_WRITE_FACTOR = 1.25  # Of the price of input, at Anthropic and at OpenAI.
_BATCH_FACTOR = 0.5
_REASONING_FIELDS = {"reasoning_effort", "reasoning", "thinking", "output_config", "chat_template_kwargs"}


@dataclass(frozen=True, slots=True)
class Target:
    name: str  # In messages, metrics and the store.
    endpoint: Endpoint
    url: str
    key: SecretStr | None = None

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_openai(self) -> bool:
        """OpenAI itself, in any region, and not a server that only speaks as it does."""
        return f".{self.host}".endswith(".api.openai.com") and self.endpoint.dialect in ("chat", "responses")

    @property
    def takes_cache_marks(self) -> bool:
        """Other servers refuse OpenAI's marks, or the parts that bear them, so there the user must ask for them."""
        if "prompt_cache_options" in self.endpoint.request:
            return self.endpoint.request["prompt_cache_options"] is not None
        return self.is_openai or self.endpoint.dialect == "anthropic"

    @property
    def states_reasoning(self) -> bool:
        return bool(_REASONING_FIELDS & set(self.endpoint.request) or self._in_gemini_config("thinkingconfig"))

    @property
    def states_output_limit(self) -> bool:
        return bool(self._stated_limits)

    def output_limit(self, default: int | None) -> int | None:
        """In tokens. None if its `request` removes the limit."""
        stated = self._stated_limits
        return next((limit for limit in stated if isinstance(limit, int)), None) if stated else default

    def cost(self, usage: Usage | None, *, batch: bool = False) -> float | None:
        """None when there is no price, or the provider did not say what it used."""
        price = self.endpoint.price
        if price is None or usage is None:
            return None
        cost = usage.input_tokens * price.input + usage.output_tokens * price.output
        if price.cached_input is not None:
            cached = min(usage.cached_tokens, usage.input_tokens)
            written = min(usage.cache_write_tokens, usage.input_tokens - cached)
            cost += cached * (price.cached_input - price.input) + written * price.input * (_CACHE_WRITE_FACTOR - 1)
        return cost * (_BATCH_FACTOR if batch else 1) / 1e6

    @property
    def _stated_limits(self) -> list[object]:
        request = self.endpoint.request
        return [
            *self._in_gemini_config("maxoutputtokens"),
            *(request[name] for name in LIMIT_FIELDS if name in request),
        ]

    def _in_gemini_config(self, wanted: str) -> list[object]:
        """Gemini takes its fields in camel case and in snake case."""
        configs = (
            fields.mapping(self.endpoint.request.get(name)) for name in ("generationConfig", "generation_config")
        )
        return [value for each in configs for name, value in each.items() if name.replace("_", "").lower() == wanted]


def in_own_dialect(judge: Target) -> Target:
    """Anthropic's imitation of OpenAI's API has no cache and ignores the schema, so a judge there uses its own.

    One with `request` fields is left alone, since those were written for the dialect that it had.
    """
    endpoint = judge.endpoint
    if judge.host != ANTHROPIC_HOST or "dialect" in endpoint.model_fields_set or endpoint.request:
        return judge
    url = judge.url if urlsplit(judge.url).path else f"{judge.url}/v1"  # Its SDK's base URL has no path.
    return replace(judge, endpoint=endpoint.model_copy(update={"dialect": "anthropic"}), url=url)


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
        key = key_from(endpoint.key_env, field)
    elif key is None and url == settings.upstream:
        key = settings.upstream_api_key
    if endpoint.dialect == "gemini" and not urlsplit(url).path:  # Its SDK's base URL has no version.
        url += "/v1beta"
    return Target(endpoint.model, endpoint, url, key)
