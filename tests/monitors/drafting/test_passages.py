from monitors.drafting.cards import passages_of


def test_an_unclosed_macro_takes_the_rest_of_its_line():
    """Else each of a line's braces would be followed to its end."""
    text = "The shop is shut {{random: on most rainy days" + "{" * 20_000 + "\nShe keeps the key."
    assert set(passages_of([text])) == {"The shop is shut", "She keeps the key"}
