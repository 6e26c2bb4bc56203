import pytest

from monitors.patterns import compile_pattern

REFUSED = {
    "unbalanced": "(a",
    "nested repeats": "(a{1000}){1000}",
    "deeply nested repeats": "((a{40}){40}){40}",
    "bracket hidden in a class": "(a{1000}[(]){1000}",
    "bracket hidden in a comment": "(?x)(a{1000} # (\n){1000}",
    "each + doubles what it holds": "(" * 20 + "a" + ")+" * 20,
    "so does a range from 1": "(" * 20 + "a" + "){1,2}" * 20,
    "nested + among comments": "(?x)" + "(" * 20 + "a" + ") # again\n +" * 20,
    "a repeat after flags": "(a{1000})(?i){1000}",
    "a count with blanks in it": "(?x)(a{1 000}){#\n1000}",
    "a count after zeros": "(a{0000000001000}){0000000001000}",
    "a long class": "[" + "ab" * 1000 + "]{10000}",
    "a class with full case folding": "(?fi)[\0-\uffff]{1000}",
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
    [
        (r"\d{3}-\d{4}", "123-4567"),
        (r"(.{10,200})\1{2}", "0123456789" * 3),
        ("a{500}b{500}", "a" * 500 + "b" * 500),
        ("(a+b++)+" * 30, "ab" * 30),
        ("(?x)" + "[a-z]+ ,  # a word\n" * 30, "a," * 30),
    ],
)
def test_ordinary_repeats_compile(text, sample):
    assert compile_pattern(text).fullmatch(sample)
