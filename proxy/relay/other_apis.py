"""Recognises a text generation in an API that we cannot read, so that it is at least counted."""

import re

# Words of a path that asks for something other than text, though its body may hold a prompt or messages.
_NOT_TEXT = frozenset(
    """
    embed embedding embeddings rerank reranking rank classify classifications score pooling similarity
    moderation moderations tokens tokenize detokenize tokenizer tokencount encode template
    audio speech tts voice voices transcriptions image images imagen img video videos veo music sdapi
    files upload uploads batch batches tuning evals vector cached create show
    """.split()  # noqa: SIM905
)
# The last word of a path that generates, for a request whose body we did not see.
_VERBS = frozenset(
    """
    chat generate content completion completions complete infill converse invoke predict predictions stream
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"[A-Z]?[a-z]+")
# A key that holds a prompt and is not empty. Ollama loads a model when it is sent an empty one.
_PROMPT = re.compile(
    rb'"(?:messages?|contents|prompts?|inputs?|input_prefix|inputText|text_input|instances|query|assistant_id)"'
    rb'\s*+:\s*+(?:"[^"]|\[\s*+[^\]]|\{\s*+[^}])'
)


def generates_text(path: str, body: bytes) -> bool:
    """`body` is that of a POST, or empty if it was compressed or too large to keep."""
    words = [word.lower() for word in _WORD.findall(path)]
    if _NOT_TEXT.intersection(words) or words[-1:] in (["threads"], ["search"]):
        return False
    return _PROMPT.search(body) is not None if body else bool(words) and words[-1] in _VERBS
