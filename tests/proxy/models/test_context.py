import math

import pytest

from monitors.exchange import Usage
from proxy.models.context import ContextWindow, estimate_tokens

ENGLISH, JAPANESE = "The keeper lit the lamp at dusk. ", "灯りはもう点けたよ。霧が出そうだからね。"
CASES = {  # The prompt, the tokens reported as read and as written, and whether the answer was cut off.
    "half of the context is kept": (JAPANESE * 400, 2050, 90, False, True),
    "the whole context is kept": (ENGLISH * 600, 4096, 90, False, True),
    "a small context": (ENGLISH * 300, 2048, 90, False, True),
    "cut to a size of the server's own": (ENGLISH * 900, 3000, 90, False, True),
    "the answer met the context's end": (ENGLISH * 480, 3900, 196, True, True),
    "it fitted": (ENGLISH * 400, 3100, 90, False, False),
    "a thrifty tokenizer": (JAPANESE * 400, 3700, 90, False, False),
    "a long run of one character": (ENGLISH * 200 + "=" * 20_000, 1900, 90, False, False),
    "a gateway's constant": (ENGLISH * 900, 100, 20, False, False),
    "the answer met its own limit": (ENGLISH * 200, 1500, 4096, True, False),
}


@pytest.mark.parametrize(("prompt", "read", "written", "cut_off", "overflowed"), CASES.values(), ids=CASES)
def test_a_cut_prompt_is_told_from_the_reported_tokens(prompt, read, written, cut_off, overflowed):
    window = ContextWindow()
    assert window.overflowed(prompt, Usage(read, written), cut_off) == overflowed
    assert window.limit < estimate_tokens(prompt) if overflowed else window.limit == math.inf


def test_a_prompt_that_happens_to_be_as_long_as_a_context_is_whole_if_earlier_ones_say_so():
    window = ContextWindow()
    window.overflowed(ENGLISH * 200, Usage(1600, 90), False)
    assert not window.overflowed(ENGLISH * 256, Usage(2048, 90), False)
