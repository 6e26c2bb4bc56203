"""Writes a pack's files. Its YAML reads back exactly, whatever a chat holds, and a prompt in it is plain text."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from rolepacks.errors import InputError
from rolepacks.yaml_text import parse_yaml

_ONE_LINE = 1 << 30


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Our reader takes a full-width colon or space outside quotes for punctuation."""
        style = None if text.isprintable() and "：" not in text else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def document(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_ONE_LINE)


def passage(key: str, text: str) -> str:
    """An entry with a line of the file for each line of the text."""
    for written in _spellings(key, text):
        with suppress(InputError):
            if parse_yaml(written, key, as_typed=True) == {key: text}:
                return written
    return document({key: text})


def _spellings(key: str, text: str) -> Iterator[str]:
    lines = text.removesuffix("\n").split("\n")
    ending = "+" if text.endswith("\n") else "-"
    for indentation in ("", "2"):  # The second is for a text that starts with a space.
        yield f"{key}: |{indentation}{ending}\n" + "".join(f"  {line}\n" if line else "\n" for line in lines)
    # A block cannot hold a carriage return or a control character.
    quoted = (
        yaml.safe_dump(line, default_style='"', allow_unicode=True, width=_ONE_LINE).strip()[1:-1]
        for line in text.splitlines(keepends=True)
    )
    yield f'{key}: "' + "\\\n  ".join("\\" + line if line.startswith(" ") else line for line in quoted) + '"\n'


def zipped(files: Mapping[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return archive.getvalue()
