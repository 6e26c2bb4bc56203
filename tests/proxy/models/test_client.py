import asyncio
import gzip
import json
import time
from email.utils import formatdate

import pytest
from pydantic import SecretStr

from monitors.exchange import Message, Usage
from proxy.models import errors
from proxy.models.client import ModelClient
from proxy.models.target import Target
from proxy.settings import Endpoint
from tests.support.fake_llm import Raw
from tests.support.judges import used
from tests.support.replies import whole

KEY = "sk-test-4f9a1c77e2b04d6a"
MESSAGES = [Message("system", "Be brief."), Message("user", "こんばんは")]
SCHEMA = {"type": "object"}


def complete(llm, times=1, schema=None, max_tokens=None, **endpoint):
    async def run():
        target = Target("j", Endpoint(model="j", **endpoint), llm.url, SecretStr(KEY))
        async with ModelClient(target, max_tokens, judging=True) as client:
            return [await client.complete(MESSAGES, schema=schema) for _ in range(times)][-1]

    return asyncio.run(run())


def error(status, message="no", **fields):
    return Raw(status, {"error": {"message": message} | fields})


def test_a_chat_request_holds_only_what_was_configured(fake_llm):
    llm = fake_llm(lambda call: "はい")
    done = complete(llm, request={"reasoning_effort": "low", "stream": True}, price={"input": 1, "output": 5})
    assert (done.generation.text, done.usage, done.cost) == ("はい", Usage(100, 20), pytest.approx(0.0002))
    (call,) = llm.calls
    assert (call.path, call.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert set(call.body) == {"model", "messages", "reasoning_effort"}


def test_an_anthropic_request_is_in_that_dialect(fake_llm):
    llm = fake_llm(lambda call: Raw(body=whole("/messages", "はい")))
    done = complete(llm, schema=SCHEMA, dialect="anthropic", request={"output_config": {"effort": "low"}})
    assert (done.generation.text, done.usage, done.cost) == ("はい", Usage(7, 3), None)
    (call,) = llm.calls
    assert (call.path, call.headers["x-api-key"], call.body["system"]) == ("/v1/messages", KEY, "Be brief.")
    assert call.body["messages"] == [{"role": "user", "content": "こんばんは"}] and call.body["max_tokens"]
    assert call.body["output_config"] == {"effort": "low", "format": {"type": "json_schema", "schema": SCHEMA}}


def test_a_batched_judge_outside_replay_is_called_directly_at_the_full_price(fake_llm, caplog):
    done = complete(fake_llm(lambda call: "はい"), times=2, batch=True, price={"input": 1, "output": 5})
    assert (done.cost, caplog.text.count("is called directly")) == (pytest.approx(0.0002), 1)


def test_a_compressed_answer_is_read_and_its_cookie_is_not_sent_back(fake_llm):
    body = gzip.compress(json.dumps(whole("/chat/completions", "はい")).encode())
    llm = fake_llm(lambda call: Raw(body=body, headers={"Content-Encoding": "gzip", "Set-Cookie": "a=b"}))
    assert complete(llm, times=2).generation.text == "はい"
    assert "cookie" not in llm.calls[1].headers


@pytest.mark.parametrize("refusal", [error(400), error(422), error(501), error(500, "unknown response_format")])
def test_a_refused_schema_is_dropped_at_once_and_for_good(fake_llm, refusal):
    llm = fake_llm(lambda call: refusal if "response_format" in call.body else "ok")
    complete(llm, times=2, schema=SCHEMA)
    assert ["response_format" in call.body for call in llm.calls] == [True, False, False]


def test_another_refusal_does_not_cost_the_schema(fake_llm):
    llm = fake_llm()
    llm.script = [error(400, "too long"), error(400, "too long"), "ok"]

    async def run():
        async with ModelClient(Target("j", Endpoint(model="j"), llm.url)) as client:
            with pytest.raises(errors.Refused) as caught:
                await client.complete(MESSAGES, schema=SCHEMA)
            assert caught.value.status == 400
            await client.complete(MESSAGES, schema=SCHEMA)

    asyncio.run(run())
    assert "response_format" in llm.calls[-1].body


FAILURES = {
    "overloaded": (error(529), errors.Overloaded),
    "a gateway's page": (Raw(502, b"<html>Bad Gateway</html>"), errors.Unreachable),
    "a page with status 200": (Raw(200, b"<html>Sign in</html>"), errors.Unreachable),
    "rate limited": (error(429), errors.RateLimited),
    "rate limited, with status 200": (error(200, code=429), errors.RateLimited),
    "payment required": (error(402), errors.OutOfCredit),
    "quota as a 429": (error(429, code="insufficient_quota"), errors.OutOfCredit),
    "credit as a 400": (error(400, "Your credit balance is too low."), errors.OutOfCredit),
    "wrong key": (error(401), errors.Misconfigured),
    "Gemini's wrong key": (Raw(400, [{"error": {"message": "API key not valid."}}]), errors.Misconfigured),
    "xAI's wrong key": (Raw(400, {"error": "Incorrect API key provided"}), errors.Misconfigured),
    "OpenRouter's unknown model": (error(400, "x/y is not a valid model ID"), errors.Misconfigured),
    "a request field": (error(400, "Unsupported parameter: 'temperature'"), errors.Misconfigured),
    "OpenAI's length": (error(400, "Too much.", code="context_length_exceeded"), errors.TooLong),
    "Anthropic's length": (error(400, "prompt is too long: 9 tokens > 8 maximum"), errors.TooLong),
    "Gemini's length": (error(400, "The input token count (9) exceeds the maximum"), errors.TooLong),
    "llama.cpp's length": (error(500, "the request exceeds the available context size"), errors.TooLong),
    "longer than a minute's tokens": (error(429, "Request too large for m on tokens per min"), errors.TooLong),
    "a rate of tokens": (error(429, "Too many tokens, please wait before trying again."), errors.RateLimited),
    "a content filter": (error(400, "The response was filtered", code="content_filter"), errors.Refused),
    "a redirect is not followed": (Raw(307, headers={"Location": "/elsewhere"}), errors.Misconfigured),
    "an error in a list": (Raw(400, [{"error": {"message": "no"}}]), errors.Refused),
    "too large": (Raw(body=b" " * (2 << 20)), errors.TooLarge),
}


@pytest.mark.parametrize(("response", "kind"), FAILURES.values(), ids=FAILURES)
def test_failures_are_typed(fake_llm, response, kind):
    llm = fake_llm(lambda call: response)
    with pytest.raises(errors.ModelError) as caught:
        complete(llm)
    assert (type(caught.value), len(llm.calls)) == (kind, 1)


def test_a_stopped_server_is_unreachable(fake_llm):
    llm = fake_llm()
    llm.close()
    with pytest.raises(errors.Unreachable, match="cannot be reached"):
        complete(llm)


def test_the_answers_limit_goes_in_the_field_that_the_server_takes(fake_llm):
    refusal = error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    llm = fake_llm(lambda call: refusal if "max_tokens" in call.body else "ok")
    complete(llm, times=2, schema=SCHEMA, max_tokens=4096)
    assert [call.body.get("max_completion_tokens") for call in llm.calls] == [None, 4096, 4096]
    assert "response_format" in llm.calls[-1].body


def test_a_limit_that_leaves_the_prompt_no_room_is_lowered(fake_llm):
    refusal = error(400, "'max_tokens' or 'max_completion_tokens' is too large. The maximum context length is 4096")
    llm = fake_llm(lambda call: refusal if call.body["max_tokens"] > 2500 else "ok")
    complete(llm, max_tokens=4096)
    assert [call.body["max_tokens"] for call in llm.calls] == [4096, 2048]


def test_thinking_that_shows_only_in_the_total_is_output(fake_llm):
    assert complete(fake_llm(lambda call: used("ok", 900, 100, total=2000))).usage == Usage(900, 1100, 0, 0, 1000)


WAITS = {
    "seconds": (lambda: {"Retry-After": "7"}, 7),
    "milliseconds first": (lambda: {"Retry-After": "2", "retry-after-ms": "1500"}, 1.5),
    "a date": (lambda: {"Retry-After": formatdate(time.time() + 3600, usegmt=True)}, pytest.approx(3600, abs=60)),
    "negative": (lambda: {"Retry-After": "-1"}, 0),
    "endless": (lambda: {"Retry-After": "inf"}, 86400),
    "nonsense": (lambda: {"Retry-After": "soon"}, None),
}


@pytest.mark.parametrize(("headers", "seconds"), WAITS.values(), ids=WAITS)
def test_retry_after_is_read(fake_llm, headers, seconds):
    with pytest.raises(errors.RateLimited) as caught:
        complete(fake_llm(lambda call: Raw(429, headers=headers())))
    assert caught.value.retry_after == seconds


@pytest.mark.parametrize("echo", [KEY, f"Bearer%20{KEY}", KEY[:14] + "...", "sk-t****4d6a", "x" * 270 + f" {KEY}"])
def test_an_echoed_key_is_not_repeated(fake_llm, echo):
    with pytest.raises(errors.ModelError, match="Wrong key") as caught:
        complete(fake_llm(lambda call: error(401, f"Wrong key:\x1b[2J {echo}")))
    assert not any(part in str(caught.value) for part in ("sk-t", "4d6a", "\x1b"))


def test_a_key_echoed_in_an_answer_is_not_returned(fake_llm):
    assert complete(fake_llm(lambda call: call.headers["authorization"])).generation.text == "Bearer [key]"
