import gzip
import json

import pytest

from proxy.settings import Settings
from proxy.shadow.candidate import configured_candidate, disclosure, shadowed_upstreams
from proxy.shadow.requests import NotShadowed, for_candidate
from rolepacks.errors import InputError
from tests.support.captures import capture

CHAT, GEMINI = "/chat/completions", "/v1beta/models/m:generateContent"
UPSTREAM, OTHER = "https://one.example/v1", "https://two.example/v1"

REQUESTS = {
    "a function": (CHAT, {"tools": [{"type": "function"}]}, None),
    "Anthropic's function": ("/messages", {"tools": [{"name": "buy"}]}, None),
    "Gemini's function": (GEMINI, {"tools": [{"functionDeclarations": []}]}, None),
    "search switched off": (CHAT, {"enable_search": False, "plugins": []}, None),
    "a text prompt": ("/completions", {"prompt": "Hi"}, None),
    "hosted search": ("/responses", {"tools": [{"type": "function"}, {"type": "web_search"}]}, "server_tools"),
    "a tool added in the input": ("/responses", {"input": [{"tools": [{"type": "mcp"}]}]}, "server_tools"),
    "an MCP server": ("/messages", {"mcp_servers": [{"url": "x"}]}, "server_tools"),
    "Gemini's search": (GEMINI, {"tools": {"googleSearch": {}}}, "server_tools"),
    "a kept conversation": ("/responses", {"conversation": {"id": "c"}}, "stored_history"),
    "an earlier response": ("/responses", {"previous_response_id": "r"}, "stored_history"),
    "a stored prompt": ("/responses", {"prompt": {"id": "p"}}, "stored_history"),
    "a stored item": ("/responses", {"input": [{"id": "msg_1"}]}, "stored_history"),
    "the real model's tokens": ("/api/generate", {"context": [1, 2]}, "stored_history"),
    "a deployment": ("/openai/deployments/m/chat/completions", {}, "unsupported"),
}


@pytest.mark.parametrize(("path", "body", "reason"), REQUESTS.values(), ids=REQUESTS)
def test_which_requests_may_be_sent_again(path, body, reason):
    call = capture(path, b"{}", body)
    if reason is None:
        assert json.loads(for_candidate(call, "c").request).items() >= body.items()
    else:
        with pytest.raises(NotShadowed) as raised:
            for_candidate(call, "c")
        assert raised.value.reason == reason


def test_nothing_is_stored_and_no_key_or_other_model_goes_along():
    body = {"model": "m", "messages": ["\ud83d"], "store": True, "metadata": {}, "api_key": "app", "models": ["m"]}
    call = capture(CHAT, request=gzip.compress(json.dumps(body).encode()), request_encoding="gzip")
    assert json.loads(for_candidate(call, "c").request) == {"model": "c", "messages": ["\ud83d"], "store": False}


@pytest.mark.parametrize(
    ("url", "own", "key"), [(None, None, "held"), (UPSTREAM + "/", None, "held"), (OTHER, None, None), (None, "k", "k")]
)
def test_whose_key_it_gets(url, own, key):
    keys = {"upstream_api_key": "held", "judge_api_key": "judge", "shadow_api_key": own}
    candidate = configured_candidate(Settings(upstream=UPSTREAM, shadow_model="c", shadow_url=url, **keys))
    assert (candidate.key and candidate.key.get_secret_value()) == key


def test_a_named_upstreams_chats_go_only_to_its_own_url():
    named = {"same": {"url": OTHER}, "local": {"url": "http://127.0.0.1:11434/v1"}}
    settings = Settings(upstream=UPSTREAM, upstreams=named, shadow_model="c", shadow_url=OTHER)
    assert shadowed_upstreams(settings, configured_candidate(settings)) == {"", "same"}
    assert "(none of those to local)" in disclosure(settings, configured_candidate(settings))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"shadow_url": OTHER}, "no model is named"),
        ({"shadow_model": " "}, "name is empty"),
        ({"shadow_model": "c"}, "no URL"),
        ({"shadow_model": "c", "upstream": "https://a.example/openai/deployments/m"}, "names its model"),
        ({"shadow_model": "c", "shadow_url": "http://localhost:8787/v1"}, "Rolewatch itself"),
    ],
)
def test_bad_settings_name_their_cause(settings, cause):
    with pytest.raises(InputError, match=cause):
        configured_candidate(Settings(**settings))
