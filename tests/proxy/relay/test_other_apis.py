import json

import pytest

from proxy.relay.other_apis import generates_text
from tests.support.fake_llm import Raw

CHAT = {"model": "m", "messages": [{"role": "user", "content": "hi"}]}
GEMINI = {"contents": [{"parts": [{"text": "hi"}]}]}
PROMPT = {"model": "m", "prompt": "hi"}

GENERATIONS = {
    "KoboldCpp": ("/api/extra/generate/stream", PROMPT),
    "a key of Gemini's": ("/models/aqa:generateAnswer", GEMINI),
    "Cohere": ("/chat", {"message": "hi"}),
    "Bedrock": ("/model/anthropic.claude-v2/converse-stream", CHAT),
    "llama.cpp": ("/completion", PROMPT),
    "TGI": ("/generate_stream", {"inputs": "hi"}),
    "an assistant's run": ("/threads/thread_1/runs", {"assistant_id": "asst_1"}),
    "an API that nobody listed": ("/characters/nagi/talk", CHAT),
    "a body that was not seen": ("/chat", None),
}
OTHERS = {
    "embeddings": ("/embeddings", {"input": "hi"}),
    "Ollama's embeddings": ("/api/embeddings", PROMPT),
    "Gemini's embeddings": ("/models/m:batchEmbedContents", {"requests": [GEMINI]}),
    "Gemini's token count": ("/models/m:countTokens", GEMINI),
    "Anthropic's token count": ("/messages/count_tokens", CHAT),
    "speech": ("/audio/speech", {"input": "hi"}),
    "an image": ("/images/generations", PROMPT),
    "moderation": ("/moderations", {"input": "hi"}),
    "reranking": ("/rerank", {"query": "hi"}),
    "a model's details": ("/api/show", {"model": "m"}),
    "no prompt": ("/chat", {"model": "m", "keep_alive": -1}),
    "an empty prompt": ("/chat", {"model": "m", "messages": [], "keep_alive": 0}),
    "a batch": ("/messages/batches", {"requests": [{"params": CHAT}]}),
    "cancelling": ("/responses/resp_1/cancel", None),
    "a key that is only quoted": ("/notes", {"text": '"prompt": "hi"'}),
    "an upload that was not seen": ("/files", None),
}


@pytest.mark.parametrize("name", GENERATIONS | OTHERS)
def test_only_a_request_for_text_is_a_generation(name):
    path, body = (GENERATIONS | OTHERS)[name]
    assert generates_text(path, json.dumps(body).encode() if body else b"") == (name in GENERATIONS)


def test_a_running_proxy_relays_them_all_and_counts_the_generations(serve, fake_llm):
    proxy = serve("--upstream", fake_llm(lambda call: Raw(body={"said": call.path})).url)
    for path, body in (OTHERS | GENERATIONS).values():
        assert proxy.http.post(f"/v1{path}", json=body).json() == {"said": f"/v1{path}"}
    proxy.http.get("/v1/models")
    proxy.http.post("/v1/chat", json=CHAT | {"images": "A" * 2_000_000})
    proxy.settle(len(GENERATIONS) + 1)
    unmonitored = [proxy.metric("rolewatch_unmonitored_total", **labels) for labels in ({}, {"reason": "unsupported"})]
    assert unmonitored == [len(GENERATIONS) + 1] * 2
