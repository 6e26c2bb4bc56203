"""Which paths are generations, and in which dialect."""

import re

from proxy.dialects.base import Dialect

_PATHS = {
    "chat/completions": Dialect.CHAT,
    "completions": Dialect.COMPLETIONS,
    "responses": Dialect.RESPONSES,
    "messages": Dialect.ANTHROPIC,
}
_AZURE_PREFIX = re.compile(r"\A(?:openai/)?(?:deployments/[^/]+/)?")


def dialect_for(path: str) -> Dialect | None:
    """`path` is what follows `/v1`. It must match whole: `/messages/count_tokens` generates nothing."""
    return _PATHS.get(_AZURE_PREFIX.sub("", path.strip("/")))
