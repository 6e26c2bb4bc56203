"""The page of one conversation in Chromium: a long stream, a false alarm and its cure, and a phone."""

import json

from playwright.sync_api import expect

from proxy.store.windows import FOLLOWED_TURNS
from tests.e2e import test_pages_browser
from tests.e2e.test_pages_browser import PHONE, assert_inert_and_fits
from tests.support import judges
from tests.support.harness import JUDGED_ROLE
from tests.support.processes import eventually
from tests.support.site import Site

browser, page, site = test_pages_browser.browser, test_pages_browser.page, test_pages_browser.site


def test_an_open_stream_goes_on_growing_and_leads_to_each_violation(page, site):
    site.say("どなた？", "私です。")
    page.goto(site.url + (path := site.latest()))
    last = FOLLOWED_TURNS + 20
    for turn in range(2, last + 1):
        site.say(f"{turn}番の本は？", "俺が探します。" if turn in (10, 70) else f"私が{turn}番の棚から出します。")
        if turn == 70:
            site.say("70番の本は？", "私が探します。", swipe=True)
    expect(page.locator(f"#turn-{last}")).to_be_attached()
    expect(page.locator(".turn")).to_have_count(FOLLOWED_TURNS)

    expect(page.locator("#summary dd")).to_have_text([str(last), "2", "1", "1", "2", "2"])
    page.locator("#jumps").get_by_role("link", name="Turn 10").click()
    expect(page.locator("#turn-10 mark")).to_be_in_viewport()
    page.get_by_role("link", name="Next violation").click()
    expect(page.locator("#turn-70 .swipes mark")).to_be_in_viewport()
    page.goto(f"{site.url}{path}?turn=70")
    expect(page.locator("#turn-70 .swipes mark")).to_be_in_viewport()
    page.goto(f"{site.url}{path}?turn={10**30}")
    expect(page.locator("main")).to_contain_text("is no longer in this conversation")


def test_a_false_alarm_is_dismissed_cured_and_brought_back(page, site):
    site.say("どなた？", "僕です。")
    page.goto(site.url + site.latest())
    page.locator("#live").click()  # A paused page must show a mark too.
    page.get_by_role("button", name="Wrong").dblclick(delay=150)
    expect(page.locator("#title")).to_contain_text("Dismissed")
    expect(page.locator("mark")).to_have_count(0)
    page.locator("#live").click()

    page.get_by_role("button", name="Add “僕” as a first person").click()
    expect(page.locator(".cures")).to_contain_text("may now use “僕”")
    site.say("それから？", "僕が包みます。")
    expect(page.locator("#turn-2")).to_contain_text("All rules kept")
    page.get_by_role("button", name="Take this change back").click()
    expect(page.locator(".cures")).to_contain_text("The change was taken back.")
    assert site.proxy.metric("rolewatch_recoveries_total", outcome="dismissed") == 1

    page.get_by_role("button", name="Undo the mark").click()
    expect(page.locator("#turn-1 mark")).to_have_text("僕")
    expect(page.locator("#title")).to_contain_text("Recovered")
    expect(page.get_by_role("button", name="Wrong")).to_be_focused()


def test_the_judges_reasons_fit_a_phone_in_japanese(page, serve, fake_llm, tmp_path):
    why = json.dumps("自分を計算機だと述べており、古書店の店員という設定と矛盾します。" * 3, ensure_ascii=False)
    judge = fake_llm(lambda call: judges.honest(call).replace('"why"', why))
    flags = "--judge-url", judge.url, "--judge-model", "j", "--sample-rate", 1
    site = Site(serve, fake_llm, tmp_path, *flags, role=JUDGED_ROLE)
    site.say("どなた？", judges.BAD)
    eventually(lambda: site.proxy.metric("rolewatch_judge_replies_total", status="judged"))
    (chat,) = site.proxy.conversations()
    page.set_viewport_size(PHONE)
    for path in ("", f"/replies/{chat['turns'][0]['id']}"):
        page.goto(f"{site.url}/conversations/chat{path}?lang=ja")
        reason = page.locator(".reason bdi").bounding_box()
        assert reason["x"] + reason["width"] <= PHONE["width"]
        expect(page.locator(".finding .name")).to_have_text("親切に")
        assert_inert_and_fits(page)
