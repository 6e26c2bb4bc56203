import asyncio

import pytest
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from hypothesis import given
from hypothesis import strategies as st

from monitors.exchange import Message, Usage
from proxy.models.client import ModelClient
from proxy.models.requests import build_body
from proxy.models.target import Target, in_own_dialect
from proxy.settings import Endpoint
from tests.support.fake_llm import Raw
from tests.support.replies import whole

OPENAI, ANTHROPIC = "https://api.openai.com/v1", "https://api.anthropic.com/v1"
MESSAGES = [Message("system", "Judge.", cache_until=(6,)), Message("user", "設定。返事。", cache_until=(3,))]


def target(url, **endpoint):
    return Target("j", Endpoint(model="j", **endpoint), url)


def body(url, messages=MESSAGES, **endpoint):
    return build_body(target(url, **endpoint), messages, None, endpoint.get("request", {}))


def test_anthropic_gets_blocks_that_end_at_the_marks():
    sent, mark = body(ANTHROPIC, dialect="anthropic"), {"cache_control": {"type": "ephemeral"}}
    assert sent["system"] == [{"type": "text", "text": "Judge.", **mark}]
    parts = [{"type": "text", "text": "設定。", **mark}, {"type": "text", "text": "返事。"}]
    assert sent["messages"] == [{"role": "user", "content": parts}]
    assert set(sent) <= set(MessageCreateParamsNonStreaming.__annotations__)


@pytest.mark.parametrize(
    ("dialect", "field", "kind"), [("chat", "messages", "text"), ("responses", "input", "input_text")]
)
def test_openai_gets_breakpoints_and_a_key_of_the_stable_part(dialect, field, kind):
    sent = body(OPENAI, dialect=dialect)
    assert sent[field][1]["content"] == [
        {"type": kind, "text": "設定。", "prompt_cache_breakpoint": {"mode": "explicit"}},
        {"type": kind, "text": "返事。"},
    ]
    assert sent["prompt_cache_options"] == {"mode": "explicit"}
    later = body(OPENAI, [MESSAGES[0], Message("user", "別の返事。")], dialect=dialect)
    other = body(OPENAI, [Message("system", "Read.", cache_until=(5,))], dialect=dialect)
    assert sent["prompt_cache_key"] == later["prompt_cache_key"] != other["prompt_cache_key"]


@pytest.mark.parametrize(
    ("url", "stated"),
    [("http://127.0.0.1:11434/v1", {}), ("https://notapi.openai.com/v1", {}), (OPENAI, {"prompt_cache_options": None})],
)
def test_other_servers_get_plain_text_and_no_other_field(url, stated):
    plain = [{"role": each.role, "content": each.text} for each in MESSAGES]
    assert body(url, request=stated) == {"model": "j", "messages": plain}


@given(st.lists(st.tuples(st.text("あ \n", max_size=8).filter(str.strip), st.lists(st.integers(-2, 10))), max_size=4))
def test_any_marks_keep_the_text_and_the_providers_limits(texts):
    messages = [Message("user", text, cache_until=tuple(marks)) for text, marks in texts]
    contents = [each["content"] for each in body(ANTHROPIC, messages, dialect="anthropic")["messages"]]
    parts = [[{"text": each}] if isinstance(each, str) else each for each in contents]
    assert ["".join(part["text"] for part in each) for each in parts] == [text for text, _ in texts]
    assert all(part["text"].strip() for each in parts for part in each)
    assert sum("cache_control" in part for each in parts for part in each) <= 4


REFUSALS = {  # What the server refuses, what it says, and whether each call had (marks, a schema).
    "marks, by name": (["cache_control"], "Unknown parameter: cache_control", ["ms", "s", "s"]),
    "marks, with no reason": (["cache_control"], "no", ["ms", "m", "s", "s"]),
    "the schema, with no reason": (["json_schema"], "no", ["ms", "m", "m"]),
    "both": (["cache_control", "json_schema"], "no", ["ms", "m", "s", "", ""]),
}


@pytest.mark.parametrize(("refused", "said", "sent"), REFUSALS.values(), ids=REFUSALS)
def test_only_what_was_refused_is_dropped_and_for_good(fake_llm, refused, said, sent):
    refusal, answer = Raw(400, {"error": {"message": said}}), Raw(body=whole("/messages", "はい"))
    llm = fake_llm(lambda call: refusal if any(word in str(call.body) for word in refused) else answer)

    async def twice():
        async with ModelClient(target(llm.url, dialect="anthropic")) as client:
            for _ in range(2):
                await client.complete(MESSAGES, schema={"type": "object"})

    asyncio.run(twice())
    bodies = [str(call.body) for call in llm.calls]
    assert ["m" * ("cache_control" in each) + "s" * ("json_schema" in each) for each in bodies] == sent


def test_cached_tokens_have_their_own_price_once_one_is_given():
    usage, price = Usage(1_000_000, 100_000, 600_000, 200_000), {"input": 2, "output": 10}
    assert target(OPENAI, price=price).cost(usage) == pytest.approx(3)
    cheaper = target(OPENAI, price=price | {"cached_input": 0.2})
    assert cheaper.cost(usage) == pytest.approx(0.4 + 0.12 + 0.5 + 1)
    assert cheaper.cost(usage, batch=True) == pytest.approx(1.01)


DIALECTS = {
    "Anthropic's URL": (ANTHROPIC, {}, "anthropic", ANTHROPIC),
    "its SDK's URL": ("https://api.anthropic.com", {}, "anthropic", ANTHROPIC),
    "a stated dialect": (ANTHROPIC, {"dialect": "chat"}, "chat", ANTHROPIC),
    "fields of another dialect": (ANTHROPIC, {"request": {"reasoning_effort": "low"}}, "chat", ANTHROPIC),
    "another host": (OPENAI, {}, "chat", OPENAI),
}


@pytest.mark.parametrize(("url", "endpoint", "dialect", "used"), DIALECTS.values(), ids=DIALECTS)
def test_a_judge_at_anthropic_uses_its_api(url, endpoint, dialect, used):
    judge = in_own_dialect(target(url, **endpoint))
    assert (judge.endpoint.dialect, judge.url) == (dialect, used)
