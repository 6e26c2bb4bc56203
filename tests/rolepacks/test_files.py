import json
import traceback

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proxy.settings import load_settings
from rolepacks.errors import InputError
from rolepacks.files import parse_json
from rolepacks.text import whole

KEY = "sk-0123456789abcdef"
SLIPS = {
    "misspelt key": (f"upstream_api_kye: {KEY}", "Did you mean 'upstream_api_key'?"),
    "misspelt key in a list": (f"judges: [{{modle: {KEY}}}]", "judges[0].modle: unknown key. Did you mean 'model'?"),
    "key in the wrong field": (f"port: {KEY}", "port: must be a whole number"),
    "open quote": (f'port: 1\nupstream_api_key: "{KEY}', "line 2: not valid YAML"),
    "no space after the colon": (f"port: 1\nupstream_api_key:{KEY}\nhost: a", "line 2: not valid YAML"),
    "no space, in braces": (f"{{upstream_api_key:{KEY}}}", "Did you mean 'upstream_api_key'?"),
    "read as an alias": (f"upstream_api_key: *{KEY}", "line 1: not valid YAML"),
    "read as a tag": (f"upstream_api_key: !{KEY}", "line 1: not valid YAML"),
    "read as a number": (f"upstream_api_key: !!int {KEY}", "single quotes"),
    "the key alone": (KEY, "must be keys with values"),
}


@pytest.mark.parametrize(("text", "cause"), SLIPS.values(), ids=SLIPS)
def test_a_fault_in_settings_is_explained_without_the_value(tmp_path, text, cause):
    (tmp_path / "rolewatch.yaml").write_text(text)
    with pytest.raises(InputError) as raised:
        load_settings(tmp_path / "rolewatch.yaml")
    assert cause in str(raised.value)
    assert len(str(raised.value).splitlines()) == 1
    assert KEY[3:] not in "".join(traceback.format_exception(raised.value))


@given(st.lists(st.sampled_from([r"\ud83c", r"\uDF38", r"\udbff", r"\ud7ff", r"\\", "ud83c", r"\n", "あ"])))
def test_only_the_halves_of_an_emoji_that_stand_alone_are_replaced(pieces):
    text = f'"{"".join(pieces)}"'
    assert parse_json(text, "a.json") == whole(json.loads(text))
