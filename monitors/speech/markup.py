"""Finds what an app does not show as words: reasoning, tags, and all that lies outside the speech tag or field."""

import json
import re
from collections.abc import Iterator

from monitors.findings import Span
from monitors.speech.segments import Segment
from monitors.speech.structured import speech_in_json
from rolepacks.schema import SpeechSettings

_THINK = r"(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|seed:think)"
_OPENS = rf"<{_THINK}>|\[THINK\]|<\|channel\|>analysis|◁think▷"
_CLOSES = rf"</{_THINK}>|\[/THINK\]|<\|channel\|>final|◁/think▷"
OPENS_REASONING = re.compile(_OPENS, re.IGNORECASE)
_CLOSES_REASONING = re.compile(_CLOSES, re.IGNORECASE)
_MARKUP = re.compile(
    rf"""(?=[<\[◁{{])(?:
        (?P<reasoning>(?i:(?:{_OPENS}).*?(?:{_CLOSES}|\Z)))
      | <\|[^|<>]{{1,400}}\|>                                   # <|ACT {{"emotion": "calm"}}|>
      | </?[A-Za-z][\w:-]{{0,30}}+(?:\s[^<>=]{{0,40}}=[^<>]{{0,300}}|\s?/)?>  # <face name="joy" />
      | \{{\s*+"\w{{1,30}}"\s*+:(?>(?:[^{{}}]|\{{[^{{}}]{{0,300}}\}}){{0,300}})\}}  # {{"emotion": "calm"}}
      | <!--[^<>]{{0,1000}}-->
      | \[(?!/?INST\]|OOC)(?:[A-Za-z][\w-]{{0,24}}+(?:[:=]\ ?[\w.,-]{{1,40}}|(?:\ [a-z]{{1,12}}){{1,2}})?
                        | [^\W\d]{{1,6}}(?:[:：]\w{{1,12}})?)\](?!\(http|[:：])  # [happy], [motion:wave]
    )""",
    re.VERBOSE | re.DOTALL,
)
_MAY_OPEN = re.compile(r"[<\[◁{]")
_HALF_A_TAG = re.compile(r"(?:\[[A-Za-z][\w:]{0,30}|<[/|]?[A-Za-z][^<>\n]{0,80})\Z")
_ESCAPE = re.compile(r'\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u[\da-f]{4}|\\["\\/bfnrt]', re.IGNORECASE)


def strip_markup(text: str, settings: SpeechSettings, cut_off: bool = False) -> list[Segment]:
    """Cover `text` with `tag`, `reasoning` and, for all that is shown, `speech` segments."""
    if text and not settings.json_field and not _MAY_OPEN.search(text):
        return [Segment("speech", 0, len(text))]
    segments: list[Segment] = []
    position = 0
    fields = _fields(text, settings.json_field) if settings.json_field else _found_fields(text)
    for start, end in fields or (settings.tag and _tagged(text, settings.tag)) or [(0, len(text))]:
        if start > position:
            # Two fields are two lines.
            segments.append(
                Segment("speech", position, start, reads="\n")
                if fields and position
                else Segment("tag", position, start)
            )
        for segment in _split(text, start, end, cut_off):
            segments.extend(_unescaped(text, segment) if fields and segment.kind == "speech" else [segment])
        position = end
    if position < len(text):
        segments.append(Segment("tag", position, len(text)))
    return segments


def shown_text(text: str, settings: SpeechSettings) -> str:
    if not settings.json_field and not _MAY_OPEN.search(text):
        return text
    return joined(text, strip_markup(text, settings))


def joined(text: str, segments: list[Segment]) -> str:
    return "".join(part.reads or text[part.start : part.end] for part in segments if part.kind == "speech")


def _split(text: str, position: int, end: int, cut_off: bool) -> Iterator[Segment]:
    # Some chat templates put the opening tag in the prompt, so that only the closing one comes back.
    closing = _CLOSES_REASONING.search(text, position, end)
    if closing and not OPENS_REASONING.search(text, position, closing.start()):
        yield Segment("reasoning", position, closing.end())
        position = closing.end()
    for match in _MARKUP.finditer(text, position, end):
        if match.start() > position:
            yield Segment("speech", position, match.start())
        yield Segment("reasoning" if match["reasoning"] else "tag", *match.span())
        position = match.end()
    half = _HALF_A_TAG.search(text, position, end) if cut_off else None
    stop = half.start() if half else end
    if stop > position:
        yield Segment("speech", position, stop)
    if half:
        yield Segment("tag", stop, end)


def _tagged(text: str, tag: str) -> list[Span]:
    name = re.escape(tag.strip("<>/ "))
    return _contents(rf"<{name}(?:\s[^<>]{{0,200}})?>(?P<content>.*?)(?:</{name}>|\Z)", text)


def _fields(text: str, field: str) -> list[Span]:
    """Read the field without parsing the whole, which may be fenced or cut off. A path counts by its last key."""
    key = re.escape(field.rpartition(".")[2])
    return _contents(rf'"{key}"\s*+:\s*+"(?P<content>(?>(?:[^"\\]++|\\.)*))', text)


def _found_fields(text: str) -> list[Span]:
    thinks = OPENS_REASONING.match(text.lstrip()[:30])
    closing = _CLOSES_REASONING.search(text) if thinks else None
    return speech_in_json(text, closing.end() if closing else 0)


def _contents(pattern: str, text: str) -> list[Span]:
    # Reasoning may mention the tag or draft the field.
    matches = re.finditer(rf"(?:{_OPENS})(?:(?!{_OPENS}).)*?(?:{_CLOSES})|{pattern}", text, re.DOTALL)
    return [match.span("content") for match in matches if match["content"] is not None]


def _unescaped(text: str, segment: Segment) -> Iterator[Segment]:
    position = segment.start
    for escape in _ESCAPE.finditer(text, segment.start, segment.end):
        try:
            character = json.loads(f'"{escape[0]}"').encode(errors="replace").decode()
        except ValueError:
            continue
        if escape.start() > position:
            yield Segment("speech", position, escape.start())
        yield Segment("speech", *escape.span(), reads=character)
        position = escape.end()
    if position < segment.end:
        yield Segment("speech", position, segment.end)
