"""A user can see what is known of a character, and what is not watched."""

from tests.support.harness import system, user

BARISTA = "あなたはバリスタの「ルナ」です。一人称は「わたし」。"
WITCH = "あなたは魔女の「ルナ」です。一人称は「わらわ」。"


def test_the_log_the_page_and_an_import_give_each_fact_and_each_rule_that_is_off(serve, fake_llm, cli, tmp_path):
    proxy = serve("--upstream", fake_llm(lambda call: "いらっしゃい。").url)
    proxy.chat([system(BARISTA), user("やあ")])
    proxy.settle(1)
    (tmp_path / "prompt.txt").write_text(BARISTA, encoding="utf-8")
    for text in (proxy.log, cli("pack", "import", "prompt.txt", "--out", "pack").stdout):
        assert "first_person = わたし (from the prompt: “一人称は「わたし」”)" in text
        assert "user_address is off: no user address is stated" in text
    page = proxy.http.get("/roles/default-ルナ").text
    assert "一人称は「わたし」" in page
    assert "user_address" in page.partition("Not watched")[2].partition("</section>")[0]


def test_namesakes_are_two_roles_and_keep_their_ids_through_a_restart(serve, fake_llm):
    llm = fake_llm(lambda call: "いらっしゃい。")
    ids = []
    for prompts in ([BARISTA, WITCH], [WITCH, f"{BARISTA}紅茶も淹れます。"]):
        proxy = serve("--upstream", llm.url)
        for count, prompt in enumerate(prompts, start=1):
            proxy.chat([system(prompt), user(f"やあ{len(ids)}")])
            proxy.settle(count)
            ids.append(proxy.http.get("/api/conversations").json()["items"][0]["role_id"])
        proxy.stop()
    assert ids[0] == ids[3] == "default-ルナ" != ids[1] == ids[2]
