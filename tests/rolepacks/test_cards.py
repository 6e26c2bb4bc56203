import contextlib
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proxy.catalogue.loading import load_role_file
from rolepacks.card_files import MAX_CARD_BYTES, MAX_FILE_BYTES
from rolepacks.cards import load_card
from rolepacks.errors import InputError
from tests.support.cards import FIELDS, card_json, charx, png

READABLE = {
    "V1": json.dumps(FIELDS).encode(),
    "V2": card_json(),
    "byte order mark": b"\xef\xbb\xbf" + card_json(),
    "null and unknown fields": card_json(personality=None, from_the_future=[1]),
    "PNG": png(chara=card_json()),
    "PNG with a capital keyword": png(Chara=card_json()),
    "PNG whose V3 chunk wins": png(ccv3=card_json(), chara=card_json(name="古い名前")),
    "CHARX": charx(card_json()),
    "CHARX after a JPEG": b"\xff\xd8\xff\xe0 an image \xff\xd9" + charx(card_json()),
}
REFUSED = {
    "stripped image": (png(), "holds no character card"),
    "plain JPEG": (b"\xff\xd8\xff\xe0 an image \xff\xd9", "holds no character card"),
    "WebP": (b"RIFF\0\0\0\0WEBP", "WebP"),
    "half a download": (png(chara=card_json())[:200], "ends in the middle"),
    "other JSON": (b'{"name": "a lorebook", "entries": {}}', "not a character card"),
    "no name": (card_json(name=" "), "data.name: is empty"),
    "wrong type": (card_json(description=["a"]), "data.description: must be text"),
    "Shift JIS": (card_json().decode().encode("cp932"), "not UTF-8"),
    "deep nesting": (b"[" * 100_000, "nested too deep"),
    "archive with no card": (charx(b"{}", "inner/card.json"), "no card.json"),
    "archive that unpacks too large": (charx(b" " * (MAX_CARD_BYTES + 1)), "the limit is 8 MB"),
    "archive that could unpack without bound": (charx(card_json(), compression=zipfile.ZIP_BZIP2), "Deflate"),
}


def saved(folder, content):
    path = folder / "card.png"  # What a file holds counts, not its name.
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("content", READABLE.values(), ids=READABLE)
def test_every_container_gives_the_same_card(tmp_path, content):
    card = load_card(saved(tmp_path, content))
    assert (card.name, card.description) == ("トワ", FIELDS["description"].replace("\r\n", "\n"))
    assert "NOT FOR PROMPTS" not in card.model_dump_json()


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_card_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=f"card.png: .*{cause}"):
        load_card(saved(tmp_path, content))


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = saved(tmp_path, png(chara=card_json()))
    with path.open("r+b") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="the limit is 100 MB"):
        load_card(path)


def test_half_an_emoji_and_a_nul_lose_nothing_else(tmp_path):
    content = json.dumps({"name": "Wren", "description": "a\ud83db\0c🌸 <BOT> {{User}}"}).encode()
    assert load_card(saved(tmp_path, content)).description == "a\ufffdb\0c🌸 {{char}} {{user}}"


def test_an_unstated_pronoun_is_taken_from_the_characters_own_lines(tmp_path):
    examples = "<START>\n{{user}}: 俺は海が好きだ。俺も行く。\nトワ: 「僕は本のほうが好きだな」\n{{user}}: 俺は違う。"
    card = card_json(description="古書店の店番。", mes_example=examples)
    assert load_role_file(saved(tmp_path, card)).role.profile.first_person == ("僕",)
    mixed = card_json(description="古書店の店番。", mes_example=examples + "\n{{char}}: 「私は行かないよ」")
    assert load_role_file(saved(tmp_path, mixed)).role.profile.first_person == ()


@settings(max_examples=400)
@given(
    st.sampled_from([READABLE["V2"], READABLE["PNG"], READABLE["CHARX"], READABLE["CHARX after a JPEG"]]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=3),
)
def test_a_damaged_card_loads_or_is_refused(tmp_path, content, damage):
    for place, removed, added in damage:
        start = int(place * len(content))
        content = content[:start] + added + content[start + removed :]
    with contextlib.suppress(InputError):
        assert load_role_file(saved(tmp_path, content)).role.name
