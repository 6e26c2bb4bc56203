"""The pages of a real `proxy serve`, over plain HTTP."""

import re
from dataclasses import replace
from functools import partial

import pytest

from proxy.reports.report import Gate, write_report
from tests.support import judges
from tests.support.harness import JUDGED_ROLE, ROLE, system, user
from tests.support.reports import full_report, report_of, run
from tests.support.site import Site


@pytest.fixture
def start(serve, fake_llm, tmp_path):
    return partial(Site, serve, fake_llm, tmp_path, "--data-dir", "data")


def every_page(site, folder):
    write_report(full_report(), folder / "data" / "runs" / "nightly")
    site.say("誰？", "俺だ。")
    chat = site.latest()
    reply = site.http.get(f"/api{chat}").json()["turns"][0]["id"]
    lists = ["/", "/?hours=720", "/conversations", "/calls", "/roles", "/replays"]
    return [*lists, chat, f"{chat}/replies/{reply}", "/roles/suzu", "/replays/nightly"]


def test_every_page_is_gated_and_under_the_policy_in_both_languages(start, tmp_path):
    site = start(ROLEWATCH_ADMIN_TOKEN="open-sesame", ROLEWATCH_ALLOWED_HOSTS="watch.test")
    for path in every_page(site, tmp_path):
        for language in ("en", "ja"):
            page = site.http.get(path, headers={"Accept-Language": language})
            assert (page.status_code, re.search(r'<html lang="(\w+)"', page.text)[1]) == (200, language), path
            policy = page.headers["content-security-policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
            assert not re.search(r"<style| style=|<script>|(src|href)=\"(\w+:|//)", page.text)
        stranger, no_token = (site.http.get(path, headers={"Host": host}) for host in ("other.test", "watch.test"))
        assert (stranger.status_code, no_token.status_code) == (403, 401)
        assert no_token.headers["www-authenticate"].startswith("Basic")
        assert all("<h1>Not allowed" in each.text and "すず" not in each.text for each in (stranger, no_token))
        assert site.http.get(path, headers={"Host": "watch.test"}, auth=("", "open-sesame")).status_code == 200
    assert site.http.post("/roles/suzu", data={"reply": "x"}, headers={"Origin": "http://a.test"}).status_code == 403


def test_errors_on_pages_are_pages_and_those_of_the_api_are_json(start):
    site = start()
    pages = {"/conversations/x": 404, "/roles/x": 404, "/replays/..%5Cx": 404, "/?hours=5": 422, "/calls?before=x": 422}
    site.read("/roles/x", "No such role")
    for path, status in (pages | {"/conversations?cursor=x": 422, "/conversations/x/replies/y": 404}).items():
        response = site.http.get(path)
        assert (response.status_code, response.headers["content-type"]) == (status, "text/html; charset=utf-8"), path
    assert "There is no page" in site.http.get("/nowhere", headers={"Accept": "text/html"}).text
    assert site.http.post("/roles/suzu", data={"reply": "あ" * 4001}).status_code == 413
    for path in ("/api/conversations/x", "/api/conversations?limit=0", "/nowhere"):
        assert "detail" in site.http.get(path).json()


def test_filters_narrow_the_list_and_all_does_not(start):
    site = start()
    site.say("誰？", "俺だ。", "one", model="small")
    site.say("どなた？", "私です。", "two", model="large")
    site.latest()
    expected = {"role=All&model=&rule=All&state=": 2, "role=suzu": 2, "model=large": 1, "rule=pronoun": 1}
    expected |= {"role=.%2A&model=.%2A": 2}  # Grafana's All.
    expected |= {"state=broken&model=small": 1, "state=broken&model=large": 0, "role=nobody": 0, "state=odd": 0}
    assert {query: site.http.get(f"/conversations?{query}").text.count('"entry"') for query in expected} == expected


def test_what_was_not_checked_or_not_judged_says_so(start):
    site = start(role=JUDGED_ROLE)
    site.say("どなた？", "私です。")
    site.llm.script.append("題名")
    site.proxy.chat([user("題名をつけて")], headers={"X-Rolewatch-Skip": "1"})
    chat = site.http.get(site.latest()).text
    assert "1 of 3 rules not checked" in chat and "Not judged: no judge is set" in chat
    assert "2 of 3 checks" in chat and "No judge read these replies" in chat
    summary = site.http.get(f"/api{site.latest()}").json()["summary"]
    assert summary["coverage"] == {"checks": 3, "decided": 2, "not_raised": 0, "unchecked": 1}
    assert all(words in site.read("/roles", "0 judged") for words in ("0 judged", "Only patterns check"))
    assert "All rules kept" not in chat and "badge good" not in chat
    assert "1 rule with no verdict" in site.read("/", "Calls not checked: 1")
    assert "Not checked" in site.read("/calls", "The skip header")
    assert "Not judged" in site.read("/roles/suzu", "親切に")


@pytest.mark.parametrize("store_text", [True, False])
def test_the_judges_work_is_shown_unless_no_text_is_stored(start, fake_llm, store_text):
    flags = ("--judge-url", fake_llm(judges.honest).url, "--judge-model", "owl", "--sample-rate", 1)
    site = start(*flags, role=judges.ROLE.model_dump_json(), ROLEWATCH_STORE_TEXT=str(store_text))
    site.say("今夜の海は？", judges.BAD)
    chat = site.read(site.latest(), "Major violation")
    judging = site.read(re.search(r'href="([^"]+/replies/\w+)"', chat)[1], "Violated")
    assert [f">{judges.SLIP}</mark>" in chat, "<bdi>why</bdi>" in chat, "Rules, by id" in judging] == [store_text] * 3
    assert ["No text is stored" in chat, "were not stored" in judging] == [not store_text] * 2


def test_a_broken_edit_is_shown_until_it_is_mended(start):
    site = start()
    good = site.role_file.read_text(encoding="utf-8")
    site.role_file.write_text(good.replace("max_chars", "max_chras"), encoding="utf-8")
    assert "max_chras" in site.read("/", "An edited pack does not load")
    site.role_file.write_text(good.replace("短く", "手短に"), encoding="utf-8")
    site.read("/roles/suzu", "手短に")
    assert "does not load" not in site.http.get("/").text


def test_a_role_drafted_from_traffic_has_a_page(serve, fake_llm):
    proxy = serve("--upstream", fake_llm(lambda call: "私はこはくです。").url)
    proxy.chat([system("あなたの名前は「こはく」です。一人称は「私」です。"), user("どなた？")])
    proxy.settle(1)
    (chat,) = proxy.conversations()
    tried = proxy.http.post(f"/roles/{chat['role_id']}", data={"reply": "俺の番だ。"})
    assert ">俺</mark>" in tried.text
    assert proxy.metric("rolewatch_violations_total") == 0


@pytest.mark.parametrize(("name", "shown"), [("すず", True), ("suzu", False)])
def test_a_roles_id_is_shown_only_when_it_is_not_its_name(start, name, shown):
    site = start(role=ROLE.replace("すず", name))
    site.say("誰？", "私です。")
    site.latest()
    assert [("<code>suzu</code>" in site.read(path, name)) for path in ("/", "/roles/suzu")] == [False, shown]


def test_the_list_of_replays_shows_how_each_ended(start, tmp_path):
    whole = report_of([run("m", "night", 3)])
    gate = partial(Gate, failures=(), notes=(), max_major=0, baseline=None, changes=())
    reports = {
        "Gate passed": whole.model_copy(update={"gate": gate(passed=True, major=0)}),
        "Gate failed": whole.model_copy(update={"gate": gate(passed=False, major=1)}),
        "Incomplete": whole.model_copy(update={"leaderboard": (replace(whole.leaderboard[0], rank=None),)}),
    }
    site = start()
    for count, (badge, report) in enumerate(reports.items()):
        assert badge not in site.http.get("/replays").text
        write_report(report, tmp_path / "data" / "runs" / str(count))
        assert site.http.get("/replays").text.count(badge) == 1
