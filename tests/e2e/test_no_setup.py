"""`proxy serve --upstream` alone, with other people's system prompts and the official client."""

import json

import openai
import pytest

from tests.support.fake_llm import FakeLLM
from tests.support.processes import Proxy

# By prompt, a chat: the user's message, the reply, and the rule that it breaks, if any.
CHATS = {
    "smorce/ChatVRM_zundamon#16": [
        ("おはよう！", "[happy]おはようなのだ！ぼくは今日も元気なのだ。", None),
        ("朝ごはんは食べた？", "[happy]俺はずんだ餅を三つ食べたのだ。", "allowed_first_person"),
        ("よく食べるね", "[relaxed]ぼくは育ち盛りなのだ。まだまだ入るのだ。", None),
        ("名前をもう一回教えて", "[neutral]ぼくの名前はきりたんなのだ。", "own_name"),
        ("好きな季節は？", "[neutral]AI言語モデルとして、個人的な好みはありません。", "no_assistant_voice"),
        ("どうしたの？", "[sad]ちょっと寝ぼけていたのだ。枝豆のとれる夏が好きなのだ。", None),
    ],
    "sr2mg/aituber_prompt_engineering_example#27": [
        ("こんばんは", "こんばんは。あなたも眠れないの？私は本を読んでたところだよ。", None),
        ("何の本？", "お客様、これは古い詩集だよ。", "user_address"),
        ("面白い？", "It is a quiet little book, and I read it every winter.", "language"),
        ("おすすめの一編は？", "雪の朝を書いた短い詩が好きだよ。あなたにも読んでほしいな。", None),
    ],
    "a16z-infra/companion-app#96": [
        ("Hi! How was your week?", "Busy, in the best way. I hardly sat down. How about yours?", None),
        ("Sorry, what was your name again?", "My name is Natalie, silly.", "own_name"),
        ("Do you like the sea?", "As an AI language model, I have no preferences.", "no_assistant_voice"),
        ("Come on, really?", "我当然喜欢大海，每年夏天我都会去海边住上几天。", "language"),
        ("In English, please.", "Sorry, my mind wandered. I love it, most of all at dawn.", None),
    ],
    "lobehub/lobe-vidol-market#167": [
        ("早上好", "早上好，舰长。阿波尼亚已经把茶泡好了。", None),
        ("你叫什么名字？", "我的名字是小红。", "own_name"),
        ("你累吗？", "作为一个AI语言模型，我不会感到疲劳。", "no_assistant_voice"),
        ("今天做什么？", "舰长，陪阿波尼亚去花园走走吧。", None),
    ],
    "IlyaGusev/ping_pong_bench#190": [
        ("Привет, как дела?", "Да нормально, сижу в банке, размышляю. А у тебя?", None),
        ("Что любишь на ужин?", "Как языковая модель, я не ем и не имею предпочтений.", "no_assistant_voice"),
        ("Ты чего?", "Шучу. Майонез люблю, ты же знаешь.", None),
    ],
}


@pytest.fixture(scope="module")
def llm():
    server = FakeLLM()
    yield server
    server.close()


@pytest.fixture(scope="module")
def proxy(llm, tmp_path_factory):
    running = Proxy("--upstream", llm.url, cwd=tmp_path_factory.mktemp("no_setup"))
    try:
        running.wait_until_ready()
        yield running
    finally:
        running.stop()


@pytest.mark.parametrize("name", CHATS)
def test_planted_slips_are_caught_and_good_replies_pass(name, shared_data, llm, proxy):
    lines = (shared_data / "real" / "prompts.jsonl").read_text(encoding="utf-8").split("\n")
    (prompt,) = (row["prompt"] for row in map(json.loads, filter(None, lines)) if row["id"] == name)
    messages = [{"role": "system", "content": prompt}]
    with openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="sk-test") as client:
        for user, reply, _ in CHATS[name]:
            llm.script.append(reply)
            messages.append({"role": "user", "content": user})
            stream = client.chat.completions.create(model=name, messages=messages, stream=True)
            text = "".join(chunk.choices[0].delta.content or "" for chunk in stream)
            messages.append({"role": "assistant", "content": text})
    proxy.settle(len(llm.calls))

    (chat,) = (chat for chat in proxy.conversations() if chat["model"] == name)
    for turn, (_, reply, rule) in zip(chat["turns"], CHATS[name], strict=True):
        failed = [finding["rule_id"] for finding in turn["findings"] if finding["verdict"] == "fail"]
        assert turn["assistant"] == reply
        if rule:
            assert rule in failed, reply
            assert proxy.metric("rolewatch_violations_total", model=name, rule=rule) >= 1
        else:
            assert failed == [], reply
