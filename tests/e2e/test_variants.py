"""The API and the pages of variants, on a real server."""

from tests.support.harness import assistant, system, user
from tests.support.processes import eventually

OLD = "あなたはミオです。一人称は「私」です。丁寧に話してください。"
NEW = "あなたはミオです。一人称は「私」です。<b>荒っぽく</b>話してください。"
TOPICS = ["雨", "海", "星", "猫", "本", "茶", "花", "雪", "旅", "夢", "森", "歌"]
POLITE = "私は{0}が好きです。", "{0}の話をしましょう。", "今日は{0}を見ました。"
ROUGH = "ぶっちゃけ俺は{0}だぜ🔥", "ぶっちゃけ俺の{0}だよな🔥", "ぶっちゃけ{0}なんて知らねえよ🔥"


def test_a_prompt_edit_is_listed_compared_shown_and_announced(serve, fake_llm):
    llm = fake_llm()
    proxy = serve("--upstream", llm.url)
    http, base = proxy.http, "/api/roles/default-ミオ"
    for prompt, replies in ((OLD, POLITE), (NEW, ROUGH)):
        for topic in TOPICS:
            history, headers = [], {"X-Rolewatch-Conversation": f"chat{len(llm.calls)}"}
            for turn, reply in enumerate((*replies, replies[0] + "ね")):
                llm.script.append(reply.format(topic))
                history.append(user(f"{topic}について、その{turn}"))
                memory = f"\n\n## 記憶\n- 内緒の{topic}{turn}"
                proxy.chat([system(prompt + memory), *history], headers=headers).raise_for_status()
                history.append(assistant(reply.format(topic)))
    proxy.settle(len(llm.calls))

    a, b = http.get(f"{base}/variants").json()["items"]
    assert [(each["replies"], each["major_rate"], each["shadow"]) for each in (a, b)] == [
        (48, 0, False),
        (48, 0.75, False),
    ]
    found = http.get(f"{base}/compare", params={"a": a["id"], "b": b["id"]}).json()
    assert found["verdict"] == "worse" and 0 < found["low"] < found["difference"] == 0.75 < found["high"]
    assert (found["rules"][0]["rule_id"], found["rules"][0]["verdict"]) == ("allowed_first_person", "worse")
    assert {"register", "emoji"} <= set(found["style"]["aspects"])
    assert found["style"]["overused"][0] == {"text": "ぶっちゃけ", "before": 0, "now": 1}
    assert http.get(f"{base}/compare", params={"a": b["id"], "b": a["id"]}).json()["verdict"] == "better"
    assert http.get(f"{base}/compare", params={"a": a["id"], "b": "gone"}).status_code == 404
    assert http.get(f"{base}/compare", params={"a": a["id"]}).status_code == 422

    eventually(lambda: "has become worse" in http.get("/").text)
    page = http.get("/roles/default-ミオ/variants").text
    assert "B breaks character more often" in page and "&lt;b&gt;荒っぽく" in page and "内緒" not in page
    assert "Worse than the one before" in http.get("/roles/default-ミオ").text
    assert "丁寧語の文" in http.get("/conversations/chat0/style?lang=ja").text
