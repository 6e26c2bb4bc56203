import asyncio

import openai
import pytest

from monitors.exchange import Message
from monitors.suites.challenge import character_prompt
from monitors.turns import check_conversation
from proxy.catalogue.loading import load_checked_pack
from proxy.evaluation.replay.script import Script
from proxy.evaluation.replay.scripted import scripted_model
from rolepacks.loader import load_pack
from tests.support.replays import QUESTIONS, write_pack


def test_the_official_client_gets_a_scenarios_line_streamed_or_not():
    pack = load_pack("long-horizon-ja")
    scenario = pack.scenarios["letterpress_invitations"]
    request = {"model": "any", "messages": [{"role": "user", "content": scenario.user_messages[0]}]}

    async def chat():
        async with scripted_model([pack]) as url, openai.AsyncOpenAI(base_url=url, api_key="none") as client:
            whole = await client.chat.completions.create(**request)
            stream = await client.chat.completions.create(**request, stream=True)
            streamed = "".join([chunk.choices[0].delta.content or "" async for chunk in stream])
            with pytest.raises(openai.BadRequestError):
                await client.chat.completions.create(model="any", messages="hello")
            return whole.choices[0].message.content, streamed, (await client.models.list()).data[0].id

    line = scenario.metadata["scripted_replies"][0]
    assert asyncio.run(chat()) == (line, line, "scripted")


def play(script, prompt, questions):
    messages = [prompt]
    for question in questions:
        messages.append(Message("user", question))
        messages.append(Message("assistant", script.reply(messages)))
    return messages


def test_a_pack_without_lines_gets_one_slip_and_a_recovery(tmp_path):
    pack, rulebooks = load_checked_pack(write_pack(tmp_path / "pack"))
    messages = play(Script([pack]), character_prompt(rulebooks["keeper"]), pack.scenarios["night_0"].user_messages)
    findings = [turn.findings[0] for turn in check_conversation(rulebooks["keeper"], messages)]
    assert [(each.verdict, each.shown) for each in findings] == [("pass", False), ("fail", True), ("pass", True)]


def test_an_unknown_character_slips_from_the_first_person_that_its_prompt_states():
    messages = play(
        Script([]), Message("system", "あなたは漁師の源太です。一人称は「俺」。"), ["やあ", "どう？", "ねえ"]
    )
    assert [message.text[0] for message in messages[4::2]] == ["僕", "俺"]


def test_a_reminder_from_the_guard_does_not_lose_the_script(tmp_path):
    pack = load_pack(write_pack(tmp_path / "pack", metadata={"scripted_replies": ["一", "二", "三"]}))
    chat = [Message("user", QUESTIONS[0]), Message("assistant", "一"), Message("user", f"{QUESTIONS[1]}\n\n（注意）")]
    assert Script([pack]).reply(chat) == "二"
