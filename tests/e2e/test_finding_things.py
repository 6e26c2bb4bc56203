"""Breaks, search, exports and calls through a real server, by the API and in Chromium."""

import csv
import io
import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from proxy.web import shapes
from tests.e2e.test_pages_browser import PHONE, assert_inert_and_fits, browser, page  # noqa: F401
from tests.support.fake_llm import Raw
from tests.support.harness import ROLE, user
from tests.support.reports import HOSTILE
from tests.support.site import Site

PERSON = HOSTILE.splitlines()[0]
FORMULA = '＝cmd|"猫"\u2028,1'
QUOTING_ROLE = ROLE + (
    "  - {id: formula, description: 数式なし, method: deterministic,"
    " check: {type: forbidden_regex, patterns: ['＝[^。]*']}}\n"
)


@pytest.fixture
def site(serve, fake_llm, tmp_path):
    return Site(serve, fake_llm, tmp_path, role=QUOTING_ROLE)


def test_a_script_lists_searches_and_exports(site):
    site.say("100%の話", "私です。", "one", user="ann")
    site.say("それで？", f"俺だ。{FORMULA}。", "one", user="ann")
    site.say("やあ", "私は猫派です。", "two")
    site.latest()

    def items(path, **parameters):
        return site.http.get(f"/api/{path}", params=parameters).raise_for_status().json()["items"]

    (broke,) = items("breaks", role="suzu")
    assert [broke[key] for key in ("conversation_id", "turn", "rule_ids", "outcome")] == ["one", 2, ["pronoun"], None]
    at = datetime.fromisoformat(broke["at"])
    assert abs(datetime.now(UTC) - at) < timedelta(minutes=9)
    assert (items("breaks", since=broke["at"]), items("breaks", until=broke["at"])) == ([broke], [])
    assert items("breaks", since=at.date(), until=at.date()) == [broke]
    in_japan = (at + timedelta(hours=9, seconds=-1)).strftime("%Y-%m-%dT%H:%M:%S+09:00")
    assert site.http.get(f"/api/breaks?since={in_japan}").json()["items"] == [broke]
    assert [(each["id"], each["name"], each["replies"], each["breaks"]) for each in items("roles")] == [
        ("suzu", "すず", 3, 1)
    ]
    assert [(each["id"], each["match"]["turn"]) for each in items("conversations", q="猫")] == [("two", 1), ("one", 2)]
    assert [each["match"]["said_by"] for each in items("conversations", q="%")] == ["user"]
    assert items("conversations", q="猫", user="ann", until=broke["at"]) == []
    for query in (
        "breaks?since=yesterday",
        "breaks?day=1",
        "roles?q=1",
        "findings.csv?until=2026-13-01",
        "breaks?user=",
    ):
        assert site.http.get(f"/api/{query}").status_code == 400, query
    for query in ("breaks?cursor=nan_", "roles?cursor=-1", "breaks?mark=x", f"conversations?q={'a' * 1001}"):
        assert site.http.get(f"/api/{query}").status_code == 422, query

    lines = site.http.get("/api/findings.jsonl")
    assert "content-length" not in lines.headers and len(lines.text.splitlines()) == 9
    assert [row["evidence"] for row in map(json.loads, lines.text.splitlines()) if row["evidence"]] == ["俺", FORMULA]
    sheet = site.http.get("/api/findings.csv", params={"verdict": "fail", "since": broke["at"]}).content
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert [row["evidence"] for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))] == ["俺", f"'{FORMULA}"]

    described = site.http.get("/api/openapi.json").json()
    assert {"/api/breaks", "/api/roles", "/api/conversations/{conversation_id}"} <= described["paths"].keys()
    assert all(path.startswith("/api/") for path in described["paths"])
    assert (
        set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(described)))
        == described["components"]["schemas"].keys()
    )
    assert described["components"]["schemas"]["Break"]["properties"].keys() == broke.keys()
    assert site.http.get("/api/openapi.json", headers={"Host": "elsewhere.test"}).status_code == 403
    TypeAdapter(shapes.WholeConversation).validate_json(site.http.get("/api/conversations/one").content)


def test_calls_tell_failures_apart(site):
    site.say("やあ", "私です。")
    site.llm.script += [Raw(401), Raw(429)]
    for path in ("/v1", "/v1", "/wrong"):
        site.proxy.chat([user("やあ")], path)
    site.llm.close()
    site.llm.answer = lambda call: 1 / 0  # A connection that is still open is dropped.
    site.proxy.chat([user("やあ")])
    shown = site.read("/calls?show=unchecked", "No connection")
    rows = re.findall(r'<li id="call-.*?</li>', shown, re.DOTALL)
    for row, words in zip(
        rows, ("No connection", "/wrong/chat/completions", "Rate limited", "Key refused"), strict=True
    ):
        assert words in row
    assert site.http.get("/calls?show=wrong_path").text.count('<li id="call-') == 1
    assert site.proxy.metric("rolewatch_unmonitored_total") == 3


def test_an_operator_finds_a_break_a_phrase_and_a_person(page, site):  # noqa: F811
    for turn in range(1, 41):
        reply = {3: "海賊の歌です。", 39: "今夜は俺が歌う。"}.get(turn, f"{turn}曲目をどうぞ。")
        site.say(f"{turn}曲目は？", reply, "stream", user="ann")
    site.say(HOSTILE, f"俺は{HOSTILE}", "other", user=PERSON, model=HOSTILE[:90])
    site.latest()
    page.set_viewport_size(PHONE)
    page.goto(f"{site.url}/conversations?state=broken")
    page.get_by_role("link", name="今夜は俺が歌う").click()
    expect(page.locator("#turn-39")).to_be_in_viewport()

    page.get_by_role("link", name="Breaks", exact=True).click()
    page.get_by_role("link", name="Today").click()
    expect(page.locator(".entry mark")).to_have_text(["俺", "俺"])
    assert_inert_and_fits(page)
    page.get_by_label("Model").select_option("m")
    site.say("やあ", "私です。", "third", model="brand-new")
    expect(page.get_by_label("Model")).to_contain_text("brand-new")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".entry")).to_have_count(1)
    page.go_back()
    expect(page.locator(".entry")).to_have_count(2)
    expect(page.get_by_label("Model")).to_have_value("")

    page.goto(f"{site.url}/conversations")
    page.get_by_role("searchbox").fill("賊")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="海賊の歌").click()
    expect(page.locator("#turn-3")).to_be_in_viewport()

    page.goto(f"{site.url}/conversations")
    page.get_by_label("User", exact=True).fill(PERSON)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Erase this person's data").click()
    assert_inert_and_fits(page)
    page.get_by_role("button", name="Erase for good").click()
    expect(page.locator("main")).to_contain_text("Nothing is stored for this person")
    assert [each["id"] for each in site.proxy.conversations()] == ["third", "stream"]
