"""Every dialect, and the path at which it generates. The relay's process imports this, so it loads no reader."""

import re
from enum import Enum


class Dialect(Enum):
    """Each is read by the module of its name in this folder, which offers what `reading.Reader` lists."""

    CHAT = "chat/completions"
    COMPLETIONS = "completions"
    RESPONSES = "responses"
    ANTHROPIC = "messages"
    GEMINI = "models/{model}:generateContent"
    OLLAMA = "api/chat"
    OLLAMA_GENERATE = "api/generate"


GEMINI_CALL = re.compile(r"/(?:models|tunedModels)/(?P<model>[^/]+):(?:generate|(?P<stream>streamGenerate))Content\Z")

_BY_PATH = {dialect.value: dialect for dialect in Dialect}
_AZURE_PREFIX = re.compile(r"\A(?:openai/)?(?:deployments/[^/]+/)?")


def dialect_for(path: str) -> Dialect | None:
    """`path` is a `CallInfo`'s. It must match whole: `/messages/count_tokens` generates nothing."""
    listed = _BY_PATH.get(_AZURE_PREFIX.sub("", path.strip("/")))
    return listed or (Dialect.GEMINI if GEMINI_CALL.search(path) else None)
