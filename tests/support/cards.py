"""Character cards in each of their containers."""

import base64
import io
import json
import struct
import zipfile
import zlib

FIELDS = {
    "name": "トワ",
    "description": "{{char}}は港町の古書店「潮見堂」で店番をしている。\r\n一人称は「僕」。海図の話になると止まらない。",
    "scenario": "雨の午後、傘を忘れた{{user}}が店先に駆け込んでくる。",
    "first_mes": "「いらっしゃい。僕のタオルでよければ使って」",
    "creator_notes": "NOT FOR PROMPTS",
}


def card_json(**changes):
    card = {"spec": "chara_card_v2", "spec_version": "2.0", "data": FIELDS | changes}
    return json.dumps(card, ensure_ascii=False).encode()


def png(**texts):
    """An image with a text chunk for each keyword, after its data, where apps put them."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)), (b"IDAT", zlib.compress(b"\0\0"))]
    chunks += [(b"tEXt", keyword.encode() + b"\0" + base64.b64encode(text)) for keyword, text in texts.items()]
    framed = (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in [*chunks, (b"IEND", b"")]
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def charx(content, name="card.json", compression=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), content, compression)
    return packed.getvalue()


def prompt_of(user="健太", **changes):
    """The card as an app sends it, with no main prompt that names the character."""
    fields = FIELDS | changes
    text = f"{fields['description']}\n\n{fields['scenario']}".replace("\r\n", "\n")
    return text.replace("{{char}}", fields["name"]).replace("{{user}}", user)
