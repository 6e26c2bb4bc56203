import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxy.reports.capture.writing import document, passage
from rolepacks.yaml_text import parse_yaml

PIECES = [*"\n\r\t \u3000\u00a0\x85\u2028\ufeff\x00\x1b：\\\"'#&*|>{[😀あ", ": ", "- ", "---", "null", "~", "id", "<<"]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)


@given(texts, texts)
def test_any_text_reads_back_the_same(prompt, message):
    written = passage("prompt", prompt) + document({"said": [message, {"reply": message}]})
    assert parse_yaml(written, "file", as_typed=True) == {"prompt": prompt, "said": [message, {"reply": message}]}


@pytest.mark.parametrize("prompt", ["名前：すず\n\u3000# 口調: 丁寧 \nend", " a\nb\nc\n", "a\r\n  b\r\nc"])
def test_a_prompt_keeps_its_lines(prompt):
    assert passage("prompt", prompt).count("\n") >= 3
