"""The providers' own SDKs accept the stand-in's answers, and send it the very requests that we send."""

import asyncio
import json

import anthropic
import openai
import pytest
from google import genai
from pydantic import SecretStr

from monitors.exchange import Message, Usage
from proxy.models.batches.registry import APIS
from proxy.models.client import ModelClient, read_completion
from proxy.models.requests import build_body
from proxy.models.target import Target, resolve
from proxy.settings import Endpoint, Settings
from tests.support.providers import DIALECTS, EXPIRED, REFUSED, Providers

KEY, SCHEMA = "key-of-a-test", {"type": "object"}
MESSAGES = [Message("system", "Be brief."), Message("assistant", "やあ"), Message("user", "こんばんは")]
LISTED = [{"role": each.role, "content": each.text} for each in MESSAGES]
FORM = {"name": "answer", "strict": True, "schema": SCHEMA}
ARGUMENTS = {
    "chat": {"messages": LISTED, "max_tokens": 99, "response_format": {"type": "json_schema", "json_schema": FORM}},
    "responses": {"input": LISTED, "max_output_tokens": 99, "store": False}
    | {"text": {"format": {"type": "json_schema", **FORM}}},
    "anthropic": {"system": "Be brief.", "messages": LISTED[1:], "max_tokens": 99}
    | {"output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}},
    "gemini": {
        "contents": [
            {"role": "model", "parts": [{"text": "やあ"}]},
            {"role": "user", "parts": [{"text": "こんばんは"}]},
        ],
        "config": {"system_instruction": {"parts": [{"text": "Be brief."}]}, "max_output_tokens": 99}
        | {"response_mime_type": "application/json", "response_json_schema": SCHEMA},
    },
}
ITEMS = ("first", "second")


@pytest.fixture
def providers():
    with Providers(lambda call: "はい") as providers:
        yield providers


def target(providers, dialect, **endpoint):
    return Target("m", Endpoint(model="m", dialect=dialect, **endpoint), providers.url(dialect), SecretStr(KEY))


def sdk(providers, dialect):
    if dialect == "gemini":
        return genai.Client(api_key=KEY, http_options={"base_url": providers.host, "api_version": "v1beta"})
    if dialect == "anthropic":
        return anthropic.Anthropic(api_key=KEY, base_url=providers.host, _strict_response_validation=True)
    return openai.OpenAI(api_key=KEY, base_url=providers.url(dialect), _strict_response_validation=True)


def generate(client, dialect):
    arguments = {"model": "m"} | ARGUMENTS[dialect]
    match dialect:
        case "chat":
            return client.chat.completions.create(**arguments).choices[0].message.content
        case "responses":
            return client.responses.create(**arguments).output_text
        case "anthropic":
            return client.messages.create(**arguments).content[0].text
    return client.models.generate_content(**arguments).text


def run_batch(client, dialect):
    """The ids of the items that succeeded and that failed, and of every batch listed."""
    body = {"model": "m"} | ARGUMENTS[dialect]
    if dialect == "gemini":
        requests = [ARGUMENTS[dialect] | {"metadata": {"key": item}} for item in ITEMS]
        name = client.batches.create(model="m", src=requests, config={"display_name": "label"}).name
        assert [client.batches.get(name=name).done for _ in range(2)] == [False, True]
        answers = client.batches.get(name=name).dest.inlined_responses
        return {each.metadata["key"]: not each.error for each in answers}, [each.name for each in client.batches.list()]
    if dialect == "anthropic":
        batches = client.messages.batches
        name = batches.create(requests=[{"custom_id": item, "params": body} for item in ITEMS]).id
        assert [batches.retrieve(name).processing_status for _ in range(2)] == ["in_progress", "ended"]
        results = {each.custom_id: each.result.type == "succeeded" for each in batches.results(name)}
        return results, [each.id for each in batches.list()]
    url = "/v1/responses" if dialect == "responses" else "/v1/chat/completions"
    lines = "\n".join(json.dumps({"custom_id": item, "method": "POST", "url": url, "body": body}) for item in ITEMS)
    file = client.files.create(file=("batch.jsonl", lines.encode()), purpose="batch")
    name = client.batches.create(input_file_id=file.id, endpoint=url, completion_window="24h").id
    batch = [client.batches.retrieve(name) for _ in range(2)][-1]
    files = {True: batch.output_file_id, False: batch.error_file_id}
    texts = {succeeded: client.files.content(name).text for succeeded, name in files.items() if name}
    results = {json.loads(line)["custom_id"]: ok for ok, text in texts.items() for line in text.splitlines()}
    return results, [each.id for each in client.batches.list()]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_direct_call_is_the_sdks(providers, dialect):
    async def ours():
        async with ModelClient(target(providers, dialect), 99) as client:
            return await client.complete(MESSAGES, schema=SCHEMA)

    done = asyncio.run(ours())
    with sdk(providers, dialect) as client:
        assert done.generation.text == generate(client, dialect) == "はい"
    assert done.usage == Usage(100, 20, cached_tokens=40, reasoning_tokens=5)
    own, theirs = providers.seen
    assert (own.path, own.body) == (theirs.path, theirs.body)
    assert KEY in own.headers[{"gemini": "x-goog-api-key", "anthropic": "x-api-key"}.get(dialect, "authorization")]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_batch_is_the_sdks(providers, dialect):
    api = APIS[dialect](target(providers, dialect))
    bodies = dict.fromkeys(ITEMS, build_body(api.target, MESSAGES, SCHEMA, {"max_tokens": 99}))
    fates = iter([REFUSED, None] * 3)
    providers.fate = lambda call: next(fates)

    async def ours():
        ended = await api.wait(await api.create(await api.prepare("label", bodies), bodies))
        await api.close()
        return ended.results

    results = asyncio.run(ours())
    assert {item: result.status for item, result in results.items()} == {"first": 200, "second": 400}
    assert read_completion(api.target, 200, {}, results["first"].body).generation.text == "はい"
    with sdk(providers, dialect) as client:
        succeeded, listed = [run_batch(client, dialect) for _ in range(2)][-1]
    assert (succeeded, listed) == ({"first": True, "second": False}, [job.id for job in providers.jobs[::-1]])
    assert providers.jobs[0].items == providers.jobs[1].items


@pytest.mark.parametrize("dialect", ["chat", "anthropic"])
def test_the_sdks_read_an_expired_item(providers, dialect):
    fates = iter([EXPIRED, None])
    providers.fate = lambda call: next(fates)
    with sdk(providers, dialect) as client:
        assert run_batch(client, dialect)[0] == {"first": True, "second": False}


@pytest.mark.parametrize(("path", "used"), [("", "/v1beta"), ("/v1", "/v1")])
def test_geminis_url_may_leave_out_the_version_as_its_sdk_does(path, used):
    endpoint = Endpoint(model="m", dialect="gemini", url=f"http://127.0.0.1:1{path}")
    assert resolve(endpoint, Settings(), "models[0]").url == f"http://127.0.0.1:1{used}"


CONFIGS = {
    "Gemini's own name": ("gemini", {"generation_config": {"max_output_tokens": 7}}, {"maxOutputTokens": 7}),
    "the usual name": ("gemini", {"max_tokens": 7, "generationConfig": {"topK": 1}}, {"maxOutputTokens": 7, "topK": 1}),
    "no limit": ("gemini", {"generationConfig": {"maxOutputTokens": None}}, None),
    "Responses' own name": ("responses", {"max_output_tokens": 7}, 7),
    "the usual name, for Responses": ("responses", {"max_tokens": 7}, 7),
}


@pytest.mark.parametrize(("dialect", "stated", "sent"), CONFIGS.values(), ids=CONFIGS)
def test_a_stated_limit_replaces_ours(providers, dialect, stated, sent):
    client = ModelClient(target(providers, dialect, request=stated), 99)
    body = build_body(client.target, MESSAGES, None, client.request)
    assert body.get("generationConfig" if dialect == "gemini" else "max_output_tokens") == sent
    assert not {"max_tokens", "generation_config"} & set(body)
    assert client.target.output_limit(99) == (sent and 7)
