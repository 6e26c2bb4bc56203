import pytest

from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from rolepacks.schema import Role

ROLE = Role(id="towa", name="トワ", match=("傘を忘れた{{user}}が店先に駆け込んでくる",))
CASES = {
    "the app's wording": ("Write トワ's next reply in a fictional chat between トワ and Sam Lee.", [], "Sam Lee"),
    "the app's placeholder": ("Write トワ's next reply in a fictional chat between トワ and User.", [], None),
    "a statement": ("あなたはトワ。ユーザーの名前は「健太」です。", [], "健太"),
    "a statement in English": ("You are Towa. The user's name is Sam.", [], "Sam"),
    "a statement that it is unknown": ("ユーザーの名前は聞かないでください。ユーザーの名前は不明です。", [], None),
    "a field under the user's heading": ("# キャラクター\n名前: トワ\n# ユーザー\n名前: 健太", [], "健太"),
    "a side character's field": ("あなたはトワ。\n# 登場人物\n名前: ガロ", [], None),
    "the card's template": ("雨の午後、傘を忘れた花子が店先に駆け込んでくる。", [], "花子"),
    "a template left unfilled": ("傘を忘れた{{user}}が店先に駆け込んでくる。", [], None),
    "message names": ("", ["Sam", "Sam"], "Sam"),
    "many viewers": ("", ["Sam", "Ada"], None),
}


@pytest.mark.parametrize(("prompt", "signatures", "name"), CASES.values(), ids=CASES)
def test_the_users_name_is_learned_only_where_it_is_clear(prompt, signatures, name):
    messages = [Message("system", prompt), *(Message("user", "やあ", signature) for signature in signatures)]
    assert find_user_name(messages, ROLE) == name


def test_a_user_cannot_state_it_in_the_prompts_place():
    assert (
        find_user_name([Message("system", "あなたはトワ。"), Message("user", "ユーザーの名前はガロです。")], ROLE)
        is None
    )
