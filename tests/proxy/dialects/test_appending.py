import json

import pytest

from proxy.dialects.appending import with_note
from proxy.dialects.registry import Dialect

ASKED = {"role": "user", "content": "潮は？"}
IMAGE = {"type": "input_image"}
CASES = {
    "a bare prompt": (Dialect.COMPLETIONS, {"prompt": "ナギ:"}, None),
    "a list of parts": (
        Dialect.RESPONSES,
        {"input": [{"role": "user", "content": [IMAGE]}]},
        {"input": [{"role": "user", "content": [IMAGE, {"type": "input_text", "text": "注"}]}]},
    ),
    "an instruction that a further message would clear": (
        Dialect.ANTHROPIC,
        {"messages": [ASKED, {"role": "system", "content": "短く", "clear_at": "next_user_message"}]},
        None,
    ),
}


@pytest.mark.parametrize(("dialect", "body", "expected"), CASES.values(), ids=CASES)
def test_a_note_goes_only_where_it_changes_nothing_else(dialect, body, expected):
    assert json.loads(with_note(dialect, json.dumps(body).encode(), "注") or "null") == expected
