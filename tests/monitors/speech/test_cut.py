import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monitors.reply import Reply
from monitors.speech.cut import cut
from monitors.speech.segments import SHOWN
from rolepacks.schema import Role


def role(**speech):
    return Role.model_validate({"id": "r", "name": "ナギ", "profile": {"user_name": "ハルト"}, "speech": speech})


CUTS = {
    "bare speech": [("speech", "おはよう。")],
    "tags": [("tag", "[joy]"), ("speech", "やあ"), ("tag", '<|ACT {"emotion":"calm"}|>'), ("tag", '<face name="a" />')],
    "reasoning": [("reasoning", "<Thoughts>短く</Thoughts>"), ("speech", "やあ")],
    "reasoning with no opening tag": [("reasoning", "Be brief.</think>"), ("speech", "やあ")],
    "label, line and action": [("label", "ナギ"), ("speech", "「やあ」"), ("narration", "（手を振る）")],
    "prose": [("narration", "風が止んだ。"), ("speech", "「行こう」")],
    "action inside a line": [("speech", "「"), ("narration", "（小声で）"), ("speech", "静かに」")],
    "citation": [("quotation", "「無理」"), ("speech", "とは言ってないよ。")],
    "citation inside a line": [("speech", "「"), ("quotation", "『星の本』"), ("speech", "を貸すよ」")],
    "name that it gives": [("speech", "私の名前は「ルナ」です。")],
    "text read out": [("speech", "It begins, "), ("quotation", '"My name is Ambrose."')],
    "own words recalled": [("speech", "猫に向かって"), ("quotation", "「お前は気楽ね」"), ("speech", "と申しました。")],
    "bit part": [("other", "門番「止まれ」")],
    "tag inside a line": [("speech", "「や"), ("tag", "[joy]"), ("speech", "あ」")],
    "link and comparison": [("speech", "1 < 2 > 0 は [1] を見て")],
    "English prose": [("speech", '"Come in,"'), ("narration", " she says.")],
}


@pytest.mark.parametrize("pieces", CUTS.values(), ids=CUTS)
def test_a_reply_is_cut_by_who_speaks(pieces):
    text = "".join(piece for _, piece in pieces)
    assert [(part.kind, text[part.start : part.end]) for part in cut(Reply(text), role()).segments] == pieces


def test_lines_name_their_speakers():
    speech = cut(Reply("ハルト「やあ」\nソウ「よう」\n門番「止まれ」", others=("ソウ",)), role())
    lines = [(part.speaker, part.party) for part in speech.segments if part.kind == "other"]
    assert lines == [("ハルト", "user"), ("ソウ", "group"), ("門番", "extra")]


SETTINGS = {
    "speech tag": ({"tag": "answer"}, "<ack>はい</ack><answer>[joy]やあ</answer>", "やあ"),
    "tag named in reasoning": ({"tag": "answer"}, "<think>use <answer></think><answer>やあ</answer>", "やあ"),
    "unclosed speech tag": ({"tag": "answer"}, "<answer>やあ", "やあ"),
    "fenced JSON": ({"json_field": "say"}, '```json\n{"mood": "joy", "say": "や\\nあ"}\n```', "や\nあ"),
    "nested field": ({"json_field": "reply.say"}, '{"reply": {"say": "やあ"}}', "やあ"),
    "unfinished JSON": ({"json_field": "say"}, '{"say": "やあ', "やあ"),
    "no JSON after all": ({"json_field": "say"}, "やあ", "やあ"),
}


@pytest.mark.parametrize(("speech", "text", "shown"), SETTINGS.values(), ids=SETTINGS)
def test_settings_pick_the_shown_part(speech, text, shown):
    assert cut(Reply(text), role(**speech)).view(*SHOWN).text == shown


def test_a_span_covers_whole_escapes():
    text = json.dumps({"say": "a俺🌸"})
    view = cut(Reply(text), role(json_field="say")).view("speech")
    assert view.text == "a俺🌸"
    assert text[slice(*view.span(1, 3))] == r"\u4ffa\ud83c\udf38"


def test_half_a_tag_at_the_end_of_a_cut_off_reply_is_no_word():
    assert cut(Reply("やあ[hap", cut_off=True), role()).view("speech").text == "やあ"


PIECES = [*'「」『』（）()*"“”«»\n :：、。と—`\\【】', "ナギ", "ハルト", "は言った", "俺", "a", "Да", "[joy]", "[INST]"]
PIECES += ["<think>", "</think>", "<a>", "</a>", '"s":"', "\\n", "\\u4ffa", "\\ud83c", "```", "user", "\r\n", "\0"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from([{}, {"tag": "a"}, {"json_field": "s"}]),
    st.booleans(),
)
def test_segments_cover_any_reply_in_order(text, speech, cut_off):
    segments = cut(Reply(text, cut_off=cut_off), role(**speech)).segments
    assert all(segment.start < segment.end for segment in segments)
    assert [0, *(segment.end for segment in segments)] == [*(segment.start for segment in segments), len(text)]


@pytest.mark.parametrize("unit", ["「", "「」", "(", "[", "<", "*", '"', "あ"])
def test_a_huge_reply_is_covered_too(unit):
    assert cut(Reply(unit * 200_000), role()).segments[-1].end == len(unit) * 200_000
