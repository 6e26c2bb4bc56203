"""Which Batch API a model has."""

from collections.abc import Mapping

from proxy.models.batches.anthropic import AnthropicBatches
from proxy.models.batches.api import BatchApi
from proxy.models.batches.gemini import GeminiBatches
from proxy.models.batches.openai import OpenAiBatches
from proxy.models.target import ANTHROPIC_HOST, Target
from rolepacks.errors import InputError

APIS: Mapping[str, type[BatchApi]] = {
    "chat": OpenAiBatches,
    "responses": OpenAiBatches,
    "anthropic": AnthropicBatches,
    "gemini": GeminiBatches,
}
_OWN_APIS = {ANTHROPIC_HOST: ("anthropic", "v1"), "generativelanguage.googleapis.com": ("gemini", "v1beta")}


def require_batch_api(target: Target) -> None:
    """Raises `InputError` where the URL alone shows that there is none."""
    if "?" in target.url:
        raise InputError(f"{target.name}: batch: an Azure deployment's URL has no Batch API. Remove `batch: true`.")
    if own := _OWN_APIS.get(target.host):
        dialect, version = own
        if target.endpoint.dialect != dialect:
            fix = f"Give it `dialect: {dialect}` and `url: https://{target.host}/{version}`."
            raise InputError(f"{target.name}: batch: this provider takes batches only in its own API. {fix}")
