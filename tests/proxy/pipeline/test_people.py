"""Nobody's turn lands in another person's conversation."""

import pytest

from proxy.reports.capture.suite import capture_suite
from proxy.store.erasing import erase_conversation
from tests.support.harness import Harness, assistant, system, user

HELLO, STOCK = user("こんにちは"), "いらっしゃいませ。今日はどんな本をお探しですか。"
PROMPT = "あなたは古書店の店員です。"

# What tells person n from the others: their prompt, and the rest of their request.
SIGNS = {
    "the header": lambda n: (PROMPT, {"user": f"u{n}"}),
    "the body": lambda n: (PROMPT, {"fields": {"user": f"u{n}"}}),
    "the key": lambda n: (PROMPT, {"sender": n}),
    "the prompt": lambda n: (f"{PROMPT}会員番号は{n}。", {}),
    "nothing": lambda n: (PROMPT, {}),
}


@pytest.fixture
def local(tmp_path):
    return Harness(tmp_path)


def everybody(harness, sign, people, turn):
    """One batch, in which `turn(n)` gives person n's history and reply."""
    captures = []
    for n in people:
        (prompt, options), (history, reply) = sign(n), turn(n)
        captures.append(harness.capture([system(prompt), *history], reply, **options))
    harness.pipeline.process(captures)
    while harness.pipeline.postponed:
        harness.now += 1
        harness.pipeline.process([])


@pytest.mark.parametrize("sign", SIGNS.values(), ids=SIGNS)
def test_fifty_people_with_one_opening_have_fifty_conversations(local, sign):
    everybody(local, sign, range(50), lambda n: ([HELLO], f"{'俺' if n < 10 else '私'}の店へようこそ。{n}"))
    details = local.details()
    assert [each.listed.state for each in details] == ["broken"] * 10 + ["steady"] * 40
    assert not any(turn.swiped for each in details for turn in each.turns)


@pytest.mark.parametrize("sign", SIGNS.values(), ids=SIGNS)
def test_people_who_also_get_the_same_reply_each_go_on_in_their_own(harness, sign):
    def said(n):
        return [HELLO, assistant(STOCK), user(f"{n}巻はある？"), assistant(f"{n}段目です。"), user("ありがとう")]

    everybody(harness, sign, range(12), lambda n: (said(n)[:1], STOCK))
    everybody(harness, sign, range(12), lambda n: (said(n)[:3], f"{n}段目です。"))
    everybody(harness, sign, range(12), lambda n: (said(n), f"{n}円です。"))
    assert sorted(harness.kept()) == sorted([STOCK, f"{n}段目です。", f"{n}円です。"] for n in range(12))


@pytest.mark.parametrize("sign", ["the header", "the key", "the prompt"])
def test_chats_that_are_the_same_to_the_letter_stay_apart(local, sign):
    history = [HELLO]
    for _ in range(4):
        everybody(local, SIGNS[sign], range(3 if sign != "the header" else 12), lambda _, sent=history: (sent, STOCK))
        history += [assistant(STOCK), user("うん")]
    assert {tuple(turns) for turns in local.kept()} == {(STOCK,) * 4}
    assert not any(turn.swiped for each in local.details() for turn in each.turns)


def test_a_capture_holds_only_its_own_prompt(local):
    for name in ("Alice", "Bob"):
        local.send([system(f"{PROMPT}Secret of {name}."), HELLO], STOCK)
    local.send([system(f"{PROMPT}Secret of Alice."), HELLO, assistant(STOCK), user("Alice here")], "はい。")
    suites = [local.pipeline.store.read(lambda db, d=d: capture_suite(db, d.listed.id)) for d in local.details()]
    assert [[name in str(suite.files) for name in ("Alice", "Bob")] for suite in suites] == [
        [True, False],
        [False, True],
    ]


def test_somebody_whose_chat_was_deleted_does_not_go_on_in_anothers(local):
    for name in ("Alice", "Bob"):
        local.send([system(f"{PROMPT}Secret of {name}."), HELLO], f"{name}さん、ようこそ。")
    erase_conversation(local.pipeline.store, local.details()[0].listed.id)
    local.send(
        [system(f"{PROMPT}Secret of Alice."), HELLO, assistant("Aliceさん、ようこそ。"), user("本は？")], "はい。"
    )
    assert local.kept() == [["Bobさん、ようこそ。"], ["はい。"]]


@pytest.mark.parametrize(
    ("prompt", "options"),
    [
        (PROMPT, {"user": "u"}),
        (f"{PROMPT}ユーザーの名前は「タク」です。", {}),
        ("Write すず's next reply in a fictional chat between すず and User.\n", {}),
    ],
    ids=["an id", "a name in the prompt", "SillyTavern"],
)
def test_a_first_turn_is_swiped_on_evidence_of_one_person(local, prompt, options):
    for reply in ("俺の店だ。", "私の店です。"):
        local.send([system(f"{prompt}時刻: {local.now}"), HELLO], reply, **options)
    assert local.kept() == [["私の店です。"]]


def test_a_chat_that_looked_like_a_swipe_keeps_its_user_when_it_moves_out(harness):
    first, second = harness.chat(user="u"), harness.chat(user="u")
    first.say("こんにちは", "俺の店へようこそ。")
    second.say("こんにちは", STOCK)
    second.replies("二階です。")
    first.replies("私の店です。")
    assert sorted(harness.kept()) == sorted([["俺の店へようこそ。", "私の店です。"], [STOCK, "二階です。"]])
    assert ([each.listed.users for each in harness.details()], harness.endings()) == ([["u"], ["u"]], {"recovered": 1})


def test_only_the_app_can_put_two_users_in_one_conversation(harness):
    for name in ("room", None):
        chat = harness.chat(conversation=name)
        for who in ("a", "b"):
            chat.say(f"{name}の{who}です", f"{name}の{who}さん、{STOCK}", user=who)
    assert [each.listed.users for each in harness.details()] == [["a", "b"], ["a"], ["b"]]
