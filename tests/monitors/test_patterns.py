import pytest

from monitors.patterns import compile_pattern

REFUSED = {
    "unbalanced": "(a",
    "nested repeats": "(a{1000}){1000}",
    "deeply nested repeats": "((a{40}){40}){40}",
    "bracket hidden in a class": "(a{1000}[(]){1000}",
    "bracket hidden in a comment": "(?x)(a{1000} # (\n){1000}",
    "huge count": "a{" + "9" * 5000 + "}",
    "deep groups": "(" * 3000 + ")" * 3000,
    "too long": "a" * 10_001,
    "flags at odds": "(?au)a",
}


@pytest.mark.parametrize("text", REFUSED.values(), ids=REFUSED)
def test_a_bad_or_explosive_pattern_is_refused(text):
    with pytest.raises(ValueError, match="pattern"):
        compile_pattern(text)


@pytest.mark.parametrize(
    ("text", "sample"),
    [(r"\d{3}-\d{4}", "123-4567"), (r"(.{10,200})\1{2}", "0123456789" * 3), ("a{500}b{500}", "a" * 500 + "b" * 500)],
)
def test_ordinary_repeats_compile(text, sample):
    assert compile_pattern(text).fullmatch(sample)
