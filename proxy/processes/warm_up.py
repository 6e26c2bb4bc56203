"""Compiles patterns while the first reply is still to come. Otherwise a message may wait half a second for its own."""

from collections.abc import Iterator

from monitors.exchange import Message
from monitors.languages import words
from monitors.languages.patterns import patterns_in
from monitors.turns import check_conversation
from proxy.catalogue.catalogue import Catalogue

_PROMPT = "あなたの名前はナギです。一人称は私。"
_CHAT = Message("user", "こんにちは。"), Message("assistant", "俺はAIのレンだ。")
_QUIET_STEPS = 10  # What is left for later is seconds of work, which a proxy that is used at once should not begin.


def warm_up_steps(catalogue: Catalogue) -> Iterator[None]:
    """Each is short. Only Japanese has enough patterns to matter."""
    check_conversation(catalogue.choose(None, _PROMPT), _CHAT)
    yield from [None] * _QUIET_STEPS
    for pattern in patterns_in(words("ja", "attempts")):
        pattern.regex.search("")
        yield
