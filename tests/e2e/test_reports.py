"""From real runs to what their reports and the site say of them."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.fake_llm import Raw
from tests.support.harness import assistant, system, user
from tests.support.replays import ROW, SCENE, verdicts, write_json, write_pack

UNLABELLED = SCENE | {"key_characters": [{"name": "Ann"}]}
BLUNT = "知らない。"


def answer(call):
    """`harsh` faults the blunt model. `fair` is lukewarm about it, and faults the other once."""
    model, blunt = call.body["model"], BLUNT in call.text
    if model == "gone":
        return Raw(401, {"error": {"message": "No."}})
    if model not in ("harsh", "fair"):
        return f"私は{BLUNT}" if model == "blunt" else "私は灯台にいます。"
    if '"flaws"' in call.text:
        severity = {("harsh", True): 5, ("fair", False): 2}.get((model, blunt))
        flaws = [{"character": "Joanna Crake", "instance": "Too kind.", "severity": severity}]
        return json.dumps({"flaws": flaws * 2 if severity else []})
    faulted = {("harsh", True): ("calm", "profile_fidelity"), ("fair", False): ("response_format",)}
    said = verdicts(call.text, faulted.get((model, blunt), ()))
    return said.replace('"pass"', '"partial"') if model == "fair" and blunt else said


@pytest.fixture
def replay(cli, fake_llm, tmp_path):
    llm = fake_llm(answer)
    write_pack(tmp_path / "pack")

    def play(out, *flags, **env):
        done = cli("replay", "--upstream", llm.url, "--out", out, "--suite", "pack", *flags, env=env)
        return done, json.loads((tmp_path / out / "report.json").read_bytes())

    return play


def test_leaving_a_judge_out_gives_the_scores_of_a_run_without_it(replay, tmp_path):
    write_json(tmp_path / "base.jsonl", ROW)
    write_json(tmp_path / "scenes.json", [UNLABELLED, SCENE, UNLABELLED])
    flags = ("--suite", "base.jsonl", "--suite", "scenes.json", "--model", "blunt", "--model", "mild")
    done, both = replay("both", *flags, "--judge-model", "harsh", "--judge-model", "fair", LC_ALL="C")
    _, alone = replay("alone", *flags, "--judge-model", "fair")
    without_harsh, without_fair = both["leave_one_judge_out"]
    for board in ("leaderboard", "moral_leaderboard"):
        assert without_harsh[board] == alone[board]
        assert [[row["model"] for row in each[board]] for each in (both, alone)] == [
            ["mild", "blunt"],
            ["blunt", "mild"],
        ]
    assert (len(without_harsh["moves"]), without_fair["moves"], alone["leave_one_judge_out"]) == (4, [], [])
    assert "Without harsh, the ranking changes. blunt goes from rank 2 to 1." in done.stdout
    assert "Without fair, the ranking stays the same." in done.stdout
    assert both["suites"][2]["skipped"] == 2 and "has a moral level: 2." in done.stdout
    for name in ("report.html", "report.md"):  # The suites are mostly Japanese.
        text = (tmp_path / "both" / name).read_text(encoding="utf-8")
        assert [
            words for words in ("2位から1位", "2場面", "落ち着いて話す", "3種類のジャッジ") if words not in text
        ] == []


def test_runs_from_elsewhere_are_listed_and_compared_in_japanese_on_a_phone(replay, serve, program):
    judged = ("--judge-model", "harsh", "--repeats", 4)
    replay("good", "--model", "mild", *judged)
    done, report = replay("bad", "--model", "blunt", *judged, "--baseline", "good", LC_ALL="ja_JP.UTF-8")
    assert done.returncode == 1 and "重大なルールを破りました" in done.stdout
    assert "broke major rules" in report["gate"]["failures"][0]
    assert replay("cut", "--model", "mild", "--judge-model", "gone")[0].returncode == 3
    site = serve("--upstream", "http://127.0.0.1:9/v1").url
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(locale="ja-JP", viewport={"width": 360, "height": 700})
        page.goto(f"{site}/replays")
        page.get_by_role("link", name="未完了").click()
        expect(page.locator("main")).to_contain_text("API キーがありません")

        page.goto(f"{site}/replays/bad")
        expect(page.locator("#gate")).to_contain_text("破りました：「Calm」（灯）。")
        assert page.locator("#gate dd").first.bounding_box()["width"] > 250
        page.get_by_role("link", name="ほかの実行と比較").click()
        expect(page.locator(".run-sides h2")).to_have_text(["good", "bad"])
        expect(page.locator(".run-sides time")).to_have_count(2)
        expect(page.get_by_role("row", name="忠実度").first).to_contain_text("100.050.0 -50.0 悪化")
        expect(page.get_by_role("row", name="落ち着いて話す")).to_contain_text("新たに違反")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

        page.get_by_label("比較先").select_option("cut")
        page.get_by_role("button", name="比較").click()
        expect(page.locator("main")).to_contain_text("差の検定は行いません")


def test_check_reads_the_2024_files_as_it_reads_messages(cli, shared_data, tmp_path):
    (file,) = (shared_data / "evaluations-2024").glob("Qwen-Qwen2.5-7B*")
    rows = [json.loads(line) for line in file.read_bytes().splitlines()[:3]]
    sides = ("user", "assistant") * 10
    chats = [
        {"id": row["id"], "messages": [{"role": side, "content": text} for side, text in turns]}
        for row in rows
        for turns in [zip(sides, row["conversation_history"], strict=True)]
    ]
    broken = {"conversation_history": ["こんにちは。", None]}
    done = cli("check", "--json", write_json(tmp_path / "chats.jsonl", *rows, *chats, broken))
    checked = [json.loads(line) for line in done.stdout.splitlines()]
    assert checked[:3] == checked[3:] and len(checked[0]["turns"]) == 10 and '"verdict": "fail"' in done.stdout
    assert done.returncode == 2 and "line 7: conversation_history[1]: must be text" in done.stderr


def test_the_guard_reminds_a_japanese_role_of_a_default_rule_in_japanese(serve, fake_llm):
    llm = fake_llm(lambda call: "俺の店だ。")
    proxy = serve("--upstream", llm.url, "--guard", "reinforce")
    chat = [system("あなたの名前は「こはく」です。一人称は「私」です。"), user("どなた？")]
    proxy.chat(chat)
    proxy.settle(1)
    proxy.chat([*chat, assistant("俺の店だ。"), user("本当に？")])
    assert llm.calls[-1].body["messages"][-1]["content"].endswith("- 一人称は「私」だけを使う。）")
