"""Editing roles in Chromium, and the API beside it, on one real proxy."""

import json
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.cards import card_json, png
from tests.support.harness import assistant, system, user
from tests.support.processes import run_cli
from tests.support.reports import HOSTILE

expect.set_options(timeout=60_000)
PROMPT = "あなたは古書店の店員のナギです。一人称は「私」。ユーザーのことは「{{user}}さん」と呼ぶ。返事は40文字以内。"
REWORDED = "あなたは本屋の店主のナギです。"
NAGI = "/roles/default-ナギ"


@pytest.fixture
def app(serve, fake_llm, tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "towa.png").write_bytes(png(chara=card_json()))
    llm = fake_llm()
    proxy = serve("--upstream", llm.url, "--pack", "cards")

    def says(reply, prompt=PROMPT, path="/v1"):
        """The role that the reply got, and the rules that it broke."""
        llm.script.append(reply)
        headers = {"X-Rolewatch-Conversation": f"chat-{len(llm.calls)}"}
        proxy.chat([system(prompt), user("やあ")], path, headers).raise_for_status()
        proxy.settle(len(llm.calls))
        chat = proxy.conversations()[0]
        return chat["role_id"], broken(chat)

    proxy.says = says
    return proxy


def broken(chat):
    return {each["rule_id"]: each["severity"] for each in chat["turns"][0]["findings"] if each["verdict"] == "fail"}


@pytest.fixture
def open_page(program):
    faults = []

    def new(url, **options):
        page = browser.new_page(**{"locale": "en-GB"} | options)
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(url)
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        yield new
    assert faults == []


def save(page):
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("It holds from the next reply on")).to_be_visible()


def test_two_editors_correct_a_drafted_role_and_download_it(app, open_page, tmp_path):
    assert app.says("あたしは眠い。") == ("default-ナギ", {"allowed_first_person": "major"})
    first, second = (open_page(f"{app.url}{NAGI}/edit") for _ in range(2))
    first.locator("[name='fact:first_person']").fill("私、あたし")
    first.get_by_label("Add a rule for the judge").fill(HOSTILE)
    first.get_by_role("button", name="Preview").click()
    expect(first.locator("#affected")).to_contain_text("Goes away")
    first.locator("#affected a").click()
    first.wait_for_url("**/conversations/**")
    first.go_back()
    expect(first.locator("#effect")).to_contain_text("1 of 1")
    assert app.says("あたしは眠い。")[1] == {"allowed_first_person": "major"}

    second.locator("[name='level:allowed_first_person']").select_option("minor")
    second.locator("#rule-max_chars summary").click()
    second.locator("[name='argument:value:max_chars']").fill("many")
    second.get_by_role("button", name="Preview").click()
    expect(second.locator("#problem")).to_have_text("Length in characters: Set to: must be a whole number.")
    expect(second.locator("[name='level:allowed_first_person']")).to_have_value("minor")
    second.locator("[name='argument:value:max_chars']").fill("１０")
    second.get_by_role("button", name="Preview").click()
    expect(second.locator("#preview")).to_be_visible()
    save(first)
    assert first.locator("main img, main script, main [onfocus]").count() == 0
    second.get_by_role("button", name="Save").click()
    expect(second.locator("#conflict")).to_contain_text("あたし")
    save(second)

    reply, wanted = "あたしも俺も、今日はとても眠い。", {"allowed_first_person": "minor", "max_chars": "minor"}
    with second.expect_download() as download:
        second.get_by_role("link", name="Download as a pack").click()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "pack")
    assert app.says(reply) == ("default-ナギ", wanted)
    line = {"id": "a", "messages": [system(PROMPT), user("やあ"), assistant(reply)]}
    offline = json.loads(run_cli("check", "--pack", "pack", "--json", "-", cwd=tmp_path, input=json.dumps(line)).stdout)
    assert broken(offline) == wanted
    assert offline == app.http.post("/api/check", json=line).json()
    assert app.says("あたしも俺も眠い。", REWORDED) == ("default-ナギ", {"allowed_first_person": "minor"})

    second.get_by_role("link", name="Undo", exact=True).first.click()
    save(second)
    assert app.says("あたしも俺も眠い。")[1] == {"allowed_first_person": "major"}


def test_a_card_an_unknown_role_and_the_try_box(app, open_page, tmp_path):
    assert f"トワ  {app.url}/r/%E3%83%88%E3%83%AF/v1" in app.log
    app.says("俺は眠い。", "", "/r/towa/v1")
    page = open_page(f"{app.url}/new-role", viewport={"width": 360, "height": 700})
    expect(page.locator("#warnings")).to_contain_text("unknown role “towa”")
    for name, content in (("photo.png", png()), ("mio.png", png(chara=card_json(name="ミオ", scenario="")))):
        (tmp_path / name).write_bytes(content)
    page.get_by_label("Character card").set_input_files(tmp_path / "photo.png")
    expect(page.locator("#problem")).to_contain_text("photo.png: the image holds no character card")
    page.get_by_label("Character card").set_input_files(tmp_path / "mio.png")
    page.locator("[name='fact:user_address']").fill("{{user}}さん")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#conflict")).to_contain_text("You changed more")
    save(page)
    assert app.says("俺は眠い。", "あなたはミオです。") == ("default-ミオ", {"allowed_first_person": "major"})

    page.get_by_label("The character's reply").fill("健太、僕は眠いよ。")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict")).to_contain_text("No violation found")
    expect(page.locator("#result")).to_contain_text("needs the user's name")
    page.get_by_label("The user's name").fill("健太")
    page.goto(f"{app.url}/calls")
    page.go_back()
    expect(page.get_by_label("The user's name")).to_have_value("健太")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict")).to_contain_text("Breaks 1 rule")


def test_the_api_refuses_other_sites_and_bad_input(app):
    cure, cures = {"kind": "allow_phrase", "value": "俺に任せろ"}, "/api/roles/トワ/cures"
    for path in (cures, "/api/roles/トワ/undo", "/roles/トワ/edit", "/new-role", "/new-role/file", "/api/check"):
        assert app.http.post(path, json=cure, headers={"Origin": "http://a.test"}).status_code == 403
    assert app.http.post(cures, json=cure).json() == {"revision": 1}
    assert app.says("俺に任せろ。", path="/r/トワ/v1") == ("トワ", {})
    assert app.http.post("/api/roles/トワ/undo", json={"revision": 1}).json() == {"revision": 2}
    assert app.http.post("/api/roles/nobody/cures", json=cure).status_code == 404
    assert app.http.post(cures, json={"kind": "disable_rule", "value": "nothing"}).status_code == 409
    half = b'{"kind": "add_alias", "value": "\\ud83d"}'
    assert app.http.post(cures, content=half, headers={"Content-Type": "application/json"}).status_code == 200
    assert app.http.post("/roles/トワ/edit", data={"shown": "{}"}).status_code == 422
    faults = {b"": "is empty", b"[]": "not a JSON object", b'{"messages": [{}]}': "messages[0].role", b"\xff": "UTF-8"}
    for body, cause in faults.items():
        refusal = app.http.post("/api/check", content=body)
        assert (refusal.status_code, cause in refusal.json()["detail"]) == (400, True)
    assert app.http.post("/api/check", content=b" " * (5 << 20)).status_code == 413
    assert app.metric("rolewatch_replies_total") == 1
