"""What to leave out of a request that a server refused. A call can do without its schema and its cache marks."""

from collections.abc import Collection, Mapping
from itertools import combinations
from typing import Literal

from proxy.models.errors import Misconfigured, ModelError, Refused

Feature = Literal["cache", "schema"]
Features = frozenset[Feature]

_WORDS: Mapping[Feature, tuple[str, ...]] = {
    "cache": ("cache", "caching", "breakpoint"),
    "schema": ("response_format", "schema", "grammar", "text.format", "json mode"),
}


def next_try(error: ModelError, wanted: Features, sent: Features, tried: Collection[Features]) -> Features | None:
    """As many of the `wanted` as may still be taken, or None if the refusal is of something else."""
    said = error.detail.lower()
    if named := {feature for feature in sent if any(word in said for word in _WORDS[feature])}:
        return sent - named
    if not _may_be_about_any(error):
        return None
    fewer = (Features(each) for size in reversed(range(len(wanted))) for each in combinations(sorted(wanted), size))
    return next((each for each in fewer if each not in tried), None)


def _may_be_about_any(error: ModelError) -> bool:
    """Servers refuse with all manner of statuses, and often without saying why."""
    if isinstance(error, Misconfigured):
        return error.status in (404, 501)
    return type(error) is Refused and error.status in (400, 415, 422)
