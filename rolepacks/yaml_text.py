"""YAML as people type it, within limits that keep a small file from costing much."""

import re
from collections.abc import Hashable
from typing import Any

import yaml

from rolepacks.errors import InputError
from rolepacks.text import whole

MAX_DEPTH = 32
MAX_VALUES = 100_000
MAX_ALIASED_SIZE = 1_000_000  # Characters that aliases may add; each value counts as at least ten.

_WIDE_SPACES = "\u3000\u00a0"
_LINE = re.compile(rf"(?P<indent>[ {_WIDE_SPACES}]*)(?P<dash>-(?:[ {_WIDE_SPACES}]+|$))?(?P<rest>.*)")
_ENTRY = re.compile(
    rf"""(?P<key>[\w-]+|"[^"]*"|'[^']*')[ {_WIDE_SPACES}]*"""
    rf"(?P<colon>:(?= |$)|:(?=[{_WIDE_SPACES}])|：)[ {_WIDE_SPACES}]*(?P<value>.*)"
)
_SURELY_A_KEY = re.compile(r"[a-z_]+|一人称")
_OPENS_A_BLOCK = re.compile(r"(?:&\S+\s*)?(?:#.*)?")


class _RefusedError(yaml.MarkedYAMLError):
    """A fault in our own words, which unlike the parser's are safe to show whole."""


class _Loader(yaml.SafeLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0
        self._values = 0
        self._aliased = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _RefusedError(problem=f"nested more than {MAX_DEPTH} levels deep", problem_mark=event.start_mark)
        self._values += 1
        if self._values > MAX_VALUES:
            raise _RefusedError(problem=f"more than {MAX_VALUES:,} keys and values", problem_mark=event.start_mark)
        node = super().compose_node(parent, index)
        if isinstance(event, yaml.AliasEvent):
            self._charge(node, self._depth, event.start_mark)
        elif isinstance(node, yaml.MappingNode):
            _refuse_repeated_keys(node)
        self._depth -= 1
        return node

    def _charge(self, node: Any, depth: int, mark: Any) -> None:
        """Count what an alias stands for, as every reader of the result will have to walk it."""
        scalar = isinstance(node, yaml.ScalarNode)
        self._aliased += max(10, len(node.value) if scalar else 0)
        if self._aliased > MAX_ALIASED_SIZE or depth > MAX_DEPTH or node.end_mark is None:
            problem = f"aliases (*name) hold themselves, nest too deep or add over {MAX_ALIASED_SIZE:,} characters"
            raise _RefusedError(problem=problem, problem_mark=mark)
        for item in () if scalar else node.value:
            for child in item if isinstance(item, tuple) else (item,):
                self._charge(child, depth + 1, mark)

    def construct_scalar(self, node: Any) -> Any:
        return whole(str(super().construct_scalar(node)))


class _AsTypedLoader(_Loader):
    """`no` and `1.10` stay text; the schema turns text into a number or a truth value where it wants one."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def _refuse_repeated_keys(node: yaml.MappingNode) -> None:
    seen: dict[Hashable, int] = {}
    for key, _ in node.value:
        if isinstance(key, yaml.ScalarNode):
            if key.value in seen:
                problem = f"duplicate key {key.value[:40]!r}, first given on line {seen[key.value]}. Keep one of them"
                raise _RefusedError(problem=problem, problem_mark=key.start_mark)
            seen[key.value] = key.start_mark.line + 1


def parse_yaml(text: str, source: str, *, as_typed: bool) -> object:
    text = _narrow_punctuation(text)
    # No error is chained: the parser's own quotes the line, and a line of settings may hold a key.
    try:
        return yaml.load(text, _AsTypedLoader if as_typed else _Loader)
    except _RefusedError as error:
        raise InputError(f"{source}: line {_line_of(error)}: {error.problem}.") from None
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{source}: line {_line_of(error)}: not valid YAML: {_cause(error, text)}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        cause = f"holds the control character U+{error.character:04X}. Remove it, and save the file as UTF-8"
        raise InputError(f"{source}: line {line}: {cause}.") from None
    except (ValueError, LookupError, AttributeError, OverflowError):  # PyYAML lets these out of `!!int x` and the like.
        raise InputError(f"{source}: a date, number or escape is not valid. Put it in single quotes.") from None


def _line_of(error: yaml.MarkedYAMLError) -> int:
    unfinished = error.context_mark and (error.context or "").startswith(("while scanning", "while parsing a flow"))
    mark = error.context_mark if unfinished else error.problem_mark
    return mark.line + 1 if mark else 1


def _cause(error: yaml.MarkedYAMLError, text: str) -> str:
    problem = re.sub(r""" ?(['"])(?!<)\S{3,}\1""", "", error.problem or "")
    line = "".join(text.split("\n")[_line_of(error) - 1 : _line_of(error)])
    if "single document" in (error.context or ""):
        return "a second document starts here. Keep one to a file."
    if "\t" in line:
        return "the line holds a tab. Use spaces."
    if "escape" in problem:
        return f"{problem}. Put text with backslashes in single quotes."
    if re.search(f"[{_WIDE_SPACES}：]", line):
        return f"{problem}. The line holds a full-width space or colon; type a plain one."
    return f"{problem}. Check the indentation, and quote text that holds `: ` or starts with one of [ {{ * & ! % @."


def _narrow_punctuation(text: str) -> str:
    """Read the full-width spaces and colons that an input method types as plain ones, in structure but not in text."""
    lines = text.split("\n")
    text_from: int | None = None  # Lines that are indented this far continue a value.
    key_columns: set[int] = set()
    for number, line in enumerate(lines):
        parts = _LINE.fullmatch(line)
        assert parts
        indent = len(parts["indent"].replace("\u3000", "  "))
        if text_from is not None and indent >= text_from:
            continue
        dash, rest = re.sub(f"[{_WIDE_SPACES}]", " ", parts["dash"] or ""), parts["rest"]
        if dash or (rest and not rest.startswith("#")):
            key_columns = {column for column in key_columns if column <= indent}
            entry = _ENTRY.fullmatch(rest)
            if entry and _is_key(entry, bool(dash), indent in key_columns):
                rest = f"{entry['key']}: {entry['value']}"
                key_columns.add(indent + len(dash))
                text_from = None if _OPENS_A_BLOCK.fullmatch(entry["value"]) else indent + len(dash) + 1
            else:
                text_from = None if _OPENS_A_BLOCK.fullmatch(rest) or rest.endswith(":") else indent + bool(dash)
        lines[number] = " " * indent + dash + rest
    return "\n".join(lines)


def _is_key(entry: re.Match[str], in_list: bool, among_keys: bool) -> bool:
    """`注意：走らない` may well be a sentence, so a full-width colon makes a key only where no text could stand."""
    if entry["colon"] == ":" or (in_list and entry["key"] == "id"):
        return True
    return not in_list and (among_keys or bool(_SURELY_A_KEY.fullmatch(entry["key"])))


def inline(value: object) -> str:
    """Write a value so that it fits after a key, on one line, and reads back the same."""
    breaks = isinstance(value, str) and not value.isprintable()
    style = '"' if breaks else None
    written = yaml.safe_dump([value], allow_unicode=True, default_flow_style=True, default_style=style, width=1 << 30)
    return written.strip()[1:-1]
