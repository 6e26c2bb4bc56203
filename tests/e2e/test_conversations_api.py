"""A person's chats, and a corrected rule's rate, through a real server and the official client."""

import openai
import pytest

from tests.support.harness import ROLE, user
from tests.support.processes import eventually
from tests.support.site import Site


@pytest.fixture
def site(serve, fake_llm, tmp_path):
    return Site(serve, fake_llm, tmp_path)


def test_a_person_is_listed_and_erased_and_no_mistake_reaches_anybody_else(site):
    with openai.OpenAI(base_url=f"{site.url}/v1", api_key="k") as client:
        for options in ({"user": "<b>u1"}, {"extra_headers": {"X-Rolewatch-User": "u2"}}, {}):
            site.llm.script.append("俺の店だ。")
            client.chat.completions.create(model="m", messages=[user("こんにちは")], **options)
    site.proxy.settle(3)
    (item,) = site.http.get("/api/conversations", params={"user": "<b>u1"}).json()["items"]
    assert item["users"] == ["<b>u1"]
    for page in (f"/conversations/{item['id']}", "/conversations?user=<b>u1"):
        assert "&lt;b&gt;u1" in (shown := site.http.get(page).text) and "<b>u1" not in shown
    assert site.http.get("/conversations?user=u2").text.count('class="entry"') == 1

    for query in ("usr=u2", "user=", "user=u2&user=u1", "user=u2&colour=red"):
        for method in ("GET", "DELETE"):
            assert site.http.request(method, f"/api/conversations?{query}").status_code == 400
    assert site.http.delete("/api/conversations").status_code == 400
    assert site.http.delete(f"/api/conversations/{item['id']}?user=u2").status_code == 400
    assert "'hour'. Use one of: hours, model" in site.http.get("/api/roles/suzu/estimates?hour=1").json()["detail"]

    assert site.http.delete("/api/conversations", params={"user": "<b>u1"}).json() == {"deleted": 1}
    assert [each["users"] for each in site.proxy.conversations()] == [[], ["u2"]]
    assert item["id"] not in site.http.get("/calls").text


def test_a_corrected_rule_starts_a_rate_of_its_own(site):
    def pronoun():
        return site.http.get("/api/roles/suzu/estimates").json()["rules"][0]

    for reply in ("俺の店だ。", "俺の本だ。", "いい天気だ。"):
        site.say("やあ", reply)
    site.latest()
    assert "66.7%" in site.read("/roles/suzu", "Try a sentence") and "66.7%" in site.http.get("/").text
    site.role_file.write_text(ROLE.replace("first_person: 私", "first_person: 俺"), encoding="utf-8")
    eventually(lambda: pronoun()["replies"] == 0)
    site.say("やあ", "俺の棚だ。")
    site.latest()
    rate = pronoun()
    assert (rate["replies"], rate["violation_rate"]) == (1, 0)
    assert [(each["replies"], round(each["violation_rate"], 2)) for each in rate["other_versions"]] == [(3, 0.67)]
    assert "66.7%" not in site.read("/roles/suzu", "other versions") + site.http.get("/").text
