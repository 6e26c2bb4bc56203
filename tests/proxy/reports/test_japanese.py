import re

import pytest

from monitors.scoring.left_out import left_out
from monitors.scoring.traits import POLARITY
from proxy.evaluation.replay.rendering import write_renderings
from proxy.models.failures import failure
from proxy.models.target import Target
from proxy.reports.japanese import message
from proxy.settings import Endpoint
from proxy.web.pages.templating import phrases
from tests.support.reports import report_of, run
from tests.support.sources import texts_given_to

JUDGE = Target("owl", Endpoint(model="owl"), "http://127.0.0.1:9/v1")


def untranslated(texts):
    return [text for text in texts if re.search("[a-z]{2,} [a-z]{2,} [a-z]", message(text, "ja"))]


def test_every_blocker_and_gate_message_has_its_japanese():
    files = (f"proxy/evaluation/replay/{name}.py" for name in ("results", "gates"))
    texts = [text for file in files for text in texts_given_to(file, "yield", value="4")]
    assert len(texts) > 12 and untranslated(texts) == []


def test_every_error_of_a_judge_has_its_japanese_alone_and_in_a_blocker():
    places = ("monitors/judge/answer.py", "monitors/suites", "proxy/evaluation/replay")
    faults = [f"{text}." for place in places for text in texts_given_to(place, "BadAnswer", value="4")]
    statuses = (302, 400, 401, 402, 404, 413, 429, 500)
    errors = [str(failure(JUDGE, status, {}, said)) for status in statuses for said in ("", "invalid model")]
    causes = [*errors, *(f"owl gave no usable answer: {fault}" for fault in faults)]
    blockers = [f"wren:3b, in 1 of 2 conversations: A judge's verdict is missing: {cause}" for cause in causes]
    assert len(faults) > 10 and untranslated([*faults, *errors, *blockers]) == []


MESSAGES = {
    "m, in 1 of 2 conversations: A reply was truncated at the output cap.": (
        "m（会話2件中1件）：返答が出力の上限に達して、途中で切れました。"
    ),
    "m, in 1 of 2 conversations: Something new. Try again.": "m（会話2件中1件）：Something new. Try again.",
    "owl at http://h/v1 answered 429: too many requests. It said: Slow down. Now.": (
        "owl（http://h/v1）が 429 を返しました：リクエストが多すぎます。サーバーのメッセージ：Slow down. Now."
    ),
    "m broke major rules that the baseline never did: 灯/own_name, response_format.": (
        "m は、ベースラインが一度も破らなかった重大なルールを破りました：「自分の名前」（灯）、「返答の形式」。"
    ),
    "Something new.": "Something new.",
}


@pytest.mark.parametrize(("english", "japanese"), MESSAGES.items())
def test_names_numbers_and_others_words_are_kept(english, japanese):
    assert (message(english, "ja"), message(english, "en")) == (japanese, english)


def test_every_trait_has_its_japanese():
    assert POLARITY.keys() - phrases("ja").keys() == set()


@pytest.mark.parametrize(
    ("locale", "played", "shown"),
    [("ja_JP.UTF-8", "en", "ja"), ("en_US.UTF-8", "ja", "en"), ("C.UTF-8", "ja", "ja"), ("POSIX", "en", "en")],
)
def test_a_reports_files_follow_the_locale_and_else_the_suite(locale, played, shown, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    blocker = "A pilot plays only a few scenarios."
    report = report_of([run("m", "s", 4, [2])], language=played, blockers=(blocker,))
    unmoved = left_out("owl", report.leaderboard, (), report.leaderboard, ())
    write_renderings(report.model_copy(update={"leave_one_judge_out": (unmoved,)}), tmp_path)
    for name in ("report.html", "report.md"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        found = [words in text for words in ("スコアの意味", "試し実行", "一人称", "What the scores mean", blocker)]
        assert found == [shown == "ja"] * 3 + [shown == "en"] * 2
