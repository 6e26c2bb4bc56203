"""Takes a character card's JSON out of its container. Nothing is extracted to disk, and no asset is fetched."""

import base64
import struct
import zipfile
import zlib
from functools import partial
from pathlib import Path
from typing import BinaryIO

from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE, blaming, refuse_if_larger

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_CARD_BYTES = 8 * MEGABYTE

_PNG = b"\x89PNG\r\n\x1a\n"
_ARCHIVE_ENTRY = b"PK\x01\x02"
_MAX_PARTS = 100_000  # Chunks of an image, or files in an archive.
_KEYWORDS = (b"ccv3", b"chara")  # In order of preference.
_NO_CARD = "the image holds no character card. Editors and chat sites strip it: export the card from your app again"


def card_text(path: Path) -> str:
    with blaming(path), path.open("rb") as file:
        return card_text_in(file, path.stat().st_size, path)


def card_text_in(file: BinaryIO, size: int, path: Path | str) -> str:
    """Go by what the file holds, since cards are often renamed. A pipe has the size 0."""
    with blaming(path):
        refuse_if_larger(size, MAX_FILE_BYTES, path)
        opening = file.read(len(_PNG))
        if opening == _PNG:
            return _from_png(file, path).decode("utf-8-sig")
        if opening.startswith((b"PK", b"\xff\xd8")):  # RisuAI appends its archive to a JPEG.
            return _from_archive(file, path, in_image=not opening.startswith(b"PK")).decode("utf-8-sig")
        if opening.startswith(b"RIFF"):
            raise InputError(f"{path}: WebP cards cannot be read. Export the card as PNG or JSON.")
        refuse_if_larger(size, MAX_CARD_BYTES, path)
        return (opening + file.read(size or MAX_CARD_BYTES)).decode("utf-8-sig")


def _from_png(file: BinaryIO, path: Path | str) -> bytes:
    places = _card_chunks(file)
    place = next((places[keyword] for keyword in _KEYWORDS if keyword in places), None)
    if place is None:
        raise InputError(f"{path}: {_NO_CARD}.")
    start, length = place
    refuse_if_larger(length * 3 // 4, MAX_CARD_BYTES, f"{path}: its card")
    file.seek(start)
    encoded = file.read(length)
    if encoded.startswith(b"rcc||"):
        raise InputError(f"{path}: the card is in RisuAI's own protected format. Export it as a V2 or V3 card.")
    if len(encoded) < length:
        raise InputError(f"{path}: the file ends in the middle of its card. Download or export it again.")
    try:
        return base64.b64decode(encoded + b"==")  # Some writers leave the padding out.
    except ValueError:
        raise InputError(f"{path}: the card in the image is damaged: it is not base64. Export it again.") from None


def _card_chunks(file: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """Where the text of each card chunk starts, and its length. Apps write them after the image's data."""
    places = {}
    for _ in range(_MAX_PARTS):
        header = file.read(8)
        if len(header) < 8:
            break
        length, kind = struct.unpack(">I4s", header)
        start = file.tell()
        if kind == b"tEXt":
            keyword, separator, _ = file.read(min(length, 8)).partition(b"\0")
            if separator and keyword.lower() in _KEYWORDS:
                places[keyword.lower()] = (start + len(keyword) + 1, length - len(keyword) - 1)
        file.seek(start + length + 4)
    return places


def _from_archive(file: BinaryIO, path: Path | str, *, in_image: bool) -> bytes:
    if in_image and not zipfile.is_zipfile(file):
        raise InputError(f"{path}: {_NO_CARD}.")
    file.seek(0)  # Opening an archive lists all of it, at ten times the size of the list.
    if sum(block.count(_ARCHIVE_ENTRY) for block in iter(partial(file.read, MEGABYTE), b"")) > _MAX_PARTS:
        raise InputError(f"{path}: the archive holds too many files: the limit is {_MAX_PARTS:,}.")
    try:
        with zipfile.ZipFile(file) as archive:
            entry = archive.getinfo("card.json")
            refuse_if_larger(entry.file_size, MAX_CARD_BYTES, f"{path}: card.json")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others unpack without bound.
                raise InputError(f"{path}: card.json is packed in an unusual way. Zip it again with Deflate.")
            with archive.open(entry) as packed:
                return packed.read(MAX_CARD_BYTES)
    except KeyError:
        raise InputError(f"{path}: the archive has no card.json at its top. Export the card again as CHARX.") from None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OverflowError, struct.error):
        raise InputError(f"{path}: the archive is damaged or has a password. Export the card again.") from None
