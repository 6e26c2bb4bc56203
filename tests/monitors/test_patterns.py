import pytest

from monitors.patterns import compile_pattern

REFUSED = {
    "unbalanced": "(a",
    "nested repeats": "(a{1000}){1000}",
    "deeply nested repeats": "((a{40}){40}){40}",
    "bracket hidden in a class": "(a{1000}[(]){1000}",
    "bracket hidden in a comment": "(?x)(a{1000} # (\n){1000}",
    "bracket hidden after a POSIX class": "(a{1000}[[:alpha:](]){1000}",
    "a count far from its group": "(?x)(a{1000}) # )\n {1000}",
    "each + doubles what it holds": "(" * 20 + "a" + ")+" * 20,
    "so does a range from 1": "(" * 20 + "a" + "){1,2}" * 20,
    "nested + among comments": "(?x)" + "(" * 20 + "a" + ") # again\n +" * 20,
    "a repeat after flags": "(a{1000})(?i){1000}",
    "a repeat after a limit on errors": "((a{100}){e<=0}{100}){e<=0}{100}",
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
        (r"時刻[:：]\d{4}-\d{2}-\d{2} \d{2}:\d{2}:\d{2}", "時刻：2031-04-05 06:07:08"),
        (r"(?:\w[:：](?:\d)+ )+" * 9, "a:1 " * 9),
        (r"(?x) \d{4} - \d{2} - \d{2} T \d{2} : \d{2} : \d{2}  # a time", "2031-04-05T06:07:08"),
        ("(?x) (ab){200}", "ab" * 200),
    ],
)
def test_ordinary_repeats_compile(text, sample):
    assert compile_pattern(text).fullmatch(sample)
