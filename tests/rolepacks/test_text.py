import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from rolepacks.text import composed


@given(st.lists(st.sampled_from(["カ\u3099", "e\u0323\u0302", "\u1112\u1161\u11ab", "=" * 99, "\n", "a"])).map("".join))
def test_composing_agrees_with_the_standard(text):
    assert composed(text) == unicodedata.normalize("NFC", text)


def test_an_endless_run_of_marks_is_sorted_only_piece_by_piece():
    """Sorting the whole of it would take minutes."""
    text = composed("カ\u3099x" + "\u0301\u0323" * 500_000)
    assert text.startswith("ガx") and len(text) == 1_000_002 and "\u0301\u0323" in text
