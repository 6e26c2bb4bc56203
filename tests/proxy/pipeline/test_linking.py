import random

import pytest

from tests.support.harness import assistant, system, user

GREETING = assistant("いらっしゃいませ。今日はどんな本をお探しですか。")
LINES = [
    "その棚には明治のころの旅行記を並べてあります。",
    "雨の日は紙が湿るので、戸を半分だけ閉めておくんです。",
    "栞はおまけです。押し花は裏庭で摘みました。",
    "初版は奥の金庫にしまってありますよ。",
    "猫は帳場の座布団から動きません。",
]


def test_a_history_links_its_turns_though_the_prompt_changes(harness):
    harness.chat(GREETING).replies(*LINES)
    assert harness.kept() == [LINES]
    assert [turn.kept.turn for turn in harness.details()[0].turns] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("window", [2, 3, 4, 10])
def test_a_sliding_window_never_starts_a_new_conversation(harness, window):
    replies = [f"{number}冊目の話です。{LINES[number % 5]}" for number in range(40)]
    harness.chat(GREETING, window=window).replies(*replies)
    assert harness.kept() == [replies]


def test_the_same_words_every_turn_are_still_new_turns(harness):
    chat = harness.chat()
    for _ in range(20):
        chat.say("うん", "はい。")
    assert harness.kept() == [["はい。"] * 20]


AS_KEPT = {
    "trimmed": lambda reply: reply.strip()[:-1],
    "given a name": lambda reply: f"すず: {reply}",
    "interrupted": lambda reply: reply[:7] + "...",
    "interrupted at once": lambda reply: reply[:1] + "...",
    "rewritten": lambda reply: "まったく別の文に書き換えた",
    "emptied": lambda reply: "",
    "tagged": lambda reply: f"[happy]{reply}[motion:bow]",
    "with reasoning": lambda reply: f"<think>何を答えよう</think>{reply}",
}


@pytest.mark.parametrize("turn", [0, 2])
@pytest.mark.parametrize("change", AS_KEPT.values(), ids=AS_KEPT)
def test_history_need_not_be_the_reply_that_was_sent(harness, change, turn):
    chat = harness.chat(GREETING)
    for number, line in enumerate(LINES):
        chat.say(f"質問{number}", line, keep=change(line) if number == turn else line)
    assert harness.kept() == [LINES]


def test_every_reply_may_be_interrupted(harness):
    chat = harness.chat()
    for number, line in enumerate(LINES):
        chat.say(f"質問{number}", line, keep=line[:6] + "...")
        chat.history.append(user("[Interrupted by user]"))
    assert harness.kept() == [LINES]
    assert harness.details()[0].turns[1].kept.user == "質問1"


def test_context_on_only_the_newest_message_does_not_unlink_it(harness):
    history = []
    for number in range(4):
        said = f"[2026-03-01 10:0{number}] どこ？{number}"
        parts = [{"type": "text", "text": said}, {"type": "text", "text": f"\n[Context]\n- room: {number}"}]
        harness.send([system("店員"), *history, user(parts)], f"二階{number}")
        history += [user(said), assistant(f"二階{number}")]
    assert harness.kept() == [["二階0", "二階1", "二階2", "二階3"]]


def test_a_shared_greeting_links_nobody(harness):
    first, second = harness.chat(GREETING), harness.chat(GREETING)
    first.say("地図はある？", LINES[0])
    second.say("雨宿りさせて", LINES[1])
    first.replies(LINES[2])
    second.replies(LINES[3])
    assert harness.kept() == [[LINES[0], LINES[2]], [LINES[1], LINES[3]]]


def test_people_who_open_alike_are_told_apart_once_they_go_on(harness):
    chats = [harness.chat(GREETING) for _ in range(100)]
    for number, chat in enumerate(chats):
        chat.say("こんにちは", f"俺の{number}番目のお客さんですね。")
    for number, chat in enumerate(chats):
        chat.say("おすすめは？", f"{number}段目の棚です。")
    assert sorted(harness.kept()) == sorted(
        [f"俺の{n}番目のお客さんですね。", f"{n}段目の棚です。"] for n in range(100)
    )
    assert all(detail.listed.violations == {"pronoun": 1} for detail in harness.details())
    assert not any(turn.swiped for detail in harness.details() for turn in detail.turns)


def test_a_stock_reply_does_not_merge_people(harness):
    chats = [harness.chat() for _ in range(10)]
    for turn in range(6):
        for number, chat in enumerate(chats):
            chat.say("うん" if turn else f"客{number}です", LINES[0])
    assert [len(turns) for turns in harness.kept()] == [6] * 10


def test_a_short_reply_in_common_does_not_link_a_stranger(harness):
    harness.chat().say("地図はある？", "ございますよ。")
    harness.chat(user("辞書はある？"), assistant("ございますよ。")).replies(LINES[0])
    assert len(harness.kept()) == 2


def test_a_swipe_takes_the_turn_and_the_next_request_shows_which_was_kept(harness):
    chat = harness.chat(GREETING)
    chat.replies(LINES[0], LINES[1])
    chat.swipe(LINES[2])
    assert harness.kept() == [[LINES[0], LINES[2]]]
    chat.history[-1] = assistant(LINES[1])
    chat.replies(LINES[3])
    assert harness.kept() == [[LINES[0], LINES[1], LINES[3]]]
    assert [reply.assistant for reply in harness.details()[0].turns[1].swiped] == [LINES[2]]
    assert harness.metric("replies_total") == 4


def test_the_first_turn_can_be_swiped_but_not_half_an_hour_later(harness):
    chat = harness.chat(GREETING, user="u")
    chat.replies(LINES[0])
    chat.swipe(LINES[1])
    harness.wait(31 * 60)
    chat.swipe(LINES[2])
    assert harness.kept() == [[LINES[1]], [LINES[2]]]


def test_going_back_several_turns_starts_a_new_branch(harness):
    chat = harness.chat()
    chat.replies(*LINES[:4])
    del chat.history[2:]
    chat.say("やっぱり別の話", LINES[4])
    assert harness.kept() == [[LINES[0], LINES[4]]]


def test_each_choice_is_a_reply_and_any_may_be_kept(harness):
    chat = harness.chat()
    chat.say("おすすめは？", LINES[:2], keep=LINES[1])
    chat.replies(LINES[2])
    assert harness.kept() == [[LINES[1], LINES[2]]]
    assert harness.metric("replies_total") == 3


def test_a_restart_loses_nothing(harness):
    chat = harness.chat()
    chat.replies(LINES[0], "俺の店です。")
    harness.restart()
    chat.replies("私の店です。")
    assert len(harness.kept()) == 1
    assert harness.endings() == {"recovered": 1}


def test_turns_that_we_never_saw_leave_the_conversation_whole(harness):
    chat = harness.chat()
    chat.replies(LINES[0])
    chat.say("見えない質問", LINES[1], skip=True)
    chat.replies(LINES[2])
    assert harness.kept() == [[LINES[0], LINES[2]]]


def test_the_header_names_a_conversation_whatever_its_history(harness):
    for name in ("a", "b"):
        harness.send([user("一つ目")], LINES[0], conversation=name)
        harness.send([user("二つ目")], LINES[1], conversation=name)
    harness.send([user("二つ目")], LINES[2], conversation="b")
    harness.send([user("一つ目")], LINES[3], conversation="部屋 1/2")
    assert harness.kept() == [LINES[:2], [LINES[0], LINES[2]], [LINES[3]]]
    assert [detail.listed.id for detail in harness.details()][:2] == ["a", "b"]


def test_each_speaker_of_a_group_has_a_conversation_and_rules_of_its_own(harness):
    history = []
    for turn in range(3):
        history.append(user(f"みんな、{turn}番目の質問だよ"))
        for name, reply in (("ゴウ", f"俺は{turn}番だ。"), ("すず", f"私は{turn}番です。")):
            harness.send([system("店の人たち"), *history, system(f"[Write the next reply only as {name}.]")], reply)
            history.append(assistant(f"{name}: {reply}"))
    assert harness.kept() == [[f"俺は{n}番だ。" for n in range(3)], [f"私は{n}番です。" for n in range(3)]]
    assert harness.details()[1].turns[2].kept.user == "みんな、2番目の質問だよ"
    assert harness.metric("violations_total") == 0


CONTINUE = system("[Continue from where you stopped.]")


@pytest.mark.parametrize("nudge", [[CONTINUE], []], ids=["nudge", "prefill"])
def test_a_continuation_joins_its_turn_and_no_violation_counts_twice(harness, nudge):
    chat = harness.chat()
    chat.say("由来は？", "俺の祖父が始めた店で", finish="length")
    harness.send([*chat.history, *nudge], "、俺が三代目です。")
    assert harness.kept() == [["俺の祖父が始めた店で、俺が三代目です。"]]
    assert (harness.metric("replies_total"), harness.metric("violations_total"), harness.metric("breaks_total")) == (
        2,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("finish", "turns"),
    [("length", ["俺の店だ。私で三代目。"]), ("stop", ["俺の店だ。", "私で三代目。"])],
)
def test_a_whole_sentence_is_continued_only_if_its_reply_was_cut_off(harness, finish, turns):
    chat = harness.chat()
    chat.say("由来は？", "俺の店だ。", finish=finish)
    harness.send(chat.history, "私で三代目。")
    assert (harness.kept(), harness.endings(), harness.metric("violations_total")) == ([turns], {}, 1)


def test_a_continuation_can_start_a_break(harness):
    chat = harness.chat()
    chat.say("由来は？", "祖父が始めた店で", finish="length")
    harness.send([*chat.history, CONTINUE], "、俺が三代目です。")
    chat.history[-1] = assistant("祖父が始めた店で 、俺が三代目です。")
    chat.replies("私が継ぎました。")
    assert harness.endings() == {"recovered": 1}


def test_a_prefill_is_joined_but_the_model_is_not_blamed_for_it(harness):
    request = [system("店員"), user("由来は？"), assistant("俺が思うに、")]
    harness.send(request, "古い店です。", user="u")
    harness.send(request, "良い店です。", user="u")
    assert harness.kept() == [["俺が思うに、良い店です。"]]
    assert harness.metric("violations_total") == 0


def test_interleaved_chats_come_apart_the_same_in_one_batch_or_many(harness):
    dice = random.Random(7)
    histories, expected, captures = [[GREETING] for _ in range(8)], [[] for _ in range(8)], []
    for step in range(300):
        number = step if step < 8 else dice.randrange(8)
        history = histories[number]
        if len(expected[number]) > 1 and dice.random() < 0.2:
            history.pop()
            expected[number].pop()
        else:
            history.append(user(f"客{number}です" if step < 8 else dice.choice(["うん", "それで？", "続けて"])))
        reply = f"{step}: {dice.choice(LINES)}{step}"
        captures.append(harness.capture(history[-7:], reply))
        history.append(assistant(reply))
        expected[number].append(reply)
    while captures:
        size = dice.choice([1, 3, 50])
        harness.pipeline.process(captures[:size])
        del captures[:size]
    assert harness.kept() == expected
