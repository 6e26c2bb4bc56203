"""Reads the files that users write, and turns their faults into messages that name the place."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rolepacks.errors import InputError
from rolepacks.text import closest, hint
from rolepacks.yaml_text import parse_yaml

Model = TypeVar("Model", bound=BaseModel)

MEGABYTE = 1 << 20
MAX_YAML_BYTES = MEGABYTE
MAX_DATA_BYTES = 512 * MEGABYTE  # Datasets, judgments and reports, which take some kilobytes a reply.
MAX_LINE_LENGTH = 64 * MEGABYTE
MAX_JSON_DEPTH = 100
MAX_JSON_CONTAINERS = 5_000_000  # Each object or array costs about 100 bytes once parsed.
MAX_FAULTS_SHOWN = 20

_ESCAPE = re.compile(r"\\(?:\\|u(?i:d[89ab][\da-f]{2})\\u(?i:d[c-f][\da-f]{2})|(?P<half>u(?i:d[89a-f][\da-f]{2})))")
_EXPECTED = {
    "string": "text. Put it in quotes if it holds `: ` or starts with [ or {",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "tuple": "a list. Start each item's line with `- `",
    "list": "a list. Start each item's line with `- `",
    "dict": "keys with values. Write each as `key: value`",
    "model": "keys with values. Write each as `key: value`",
}


@contextmanager
def blaming(source: Path | str) -> Iterator[None]:
    """Turn a failure to read or write `source` into an error that names it."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{source}: not UTF-8 text. Save it again as UTF-8.") from error
    except UnicodeEncodeError as error:
        raise InputError(f"{source}: this locale cannot write a file's name. Set PYTHONUTF8=1.") from error
    except MemoryError:
        raise InputError(f"{source}: too large for the memory that this process may use.") from None
    except OSError as error:
        raise InputError(f"{source}: {error.strerror or error}.") from error


def refuse_if_larger(size: int, limit: int, source: Path | str) -> None:
    if size > limit:
        raise InputError(f"{source}: too large: the limit is {limit // MEGABYTE} MB.")


def read_text(path: Path, limit: int = MAX_DATA_BYTES) -> str:
    with open_text(path, limit) as file:
        text = file.read(-1 if path.is_file() else limit + 1)  # A pipe has no size to ask for.
    refuse_if_larger(len(text), limit, path)
    return text


@contextmanager
def open_text(path: Path, limit: int = MAX_DATA_BYTES) -> Iterator[TextIO]:
    with blaming(path), path.open(encoding="utf-8-sig") as file:
        refuse_if_larger(path.stat().st_size, limit, path)
        yield file


def filled_lines(file: TextIO, source: Path | str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, after its number."""
    with blaming(source):
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), ""), start=1):
            if len(line) > MAX_LINE_LENGTH:
                raise InputError(f"{source}: line {number}: too long: the limit is {MAX_LINE_LENGTH:,} characters.")
            if line := line.strip().removeprefix("\ufeff"):  # Joined files keep each one's byte order mark.
                yield number, line


def read_yaml(path: Path, *, as_typed: bool = False) -> object:
    """Read YAML with its usual types, as a configuration needs them, or with every scalar as the text typed."""
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path), as_typed=as_typed)


def parse_json(text: str, source: str) -> object:
    """Parse JSON, allowing raw control characters in its strings and mending halves of emoji."""
    if not text.strip():
        raise InputError(f"{source}: is empty.")
    if text.count("{") + text.count("[") > MAX_JSON_CONTAINERS:
        raise InputError(f"{source}: holds too many objects and arrays: the limit is {MAX_JSON_CONTAINERS:,}.")
    too_deep = InputError(f"{source}: the JSON is nested too deep: the limit is {MAX_JSON_DEPTH} levels.")
    try:
        with blaming(source):
            value = json.loads(_ESCAPE.sub(lambda each: r"\ufffd" if each["half"] else each[0], text), strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}" if "\n" in text.strip() else f"column {error.pos + 1}"
        raise InputError(f"{source}: not valid JSON: {error.msg.removesuffix(' at')} at {place}.") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InputError(f"{source}: the JSON holds a number that is too long.") from None
    if _depth(value) > MAX_JSON_DEPTH:  # What reads the value recurses further than the parser does.
        raise too_deep
    return value


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while holders := [each for each in level if isinstance(each, dict | list)]:
        level = [item for each in holders for item in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return depth


def explain(error: ValidationError, source: str, model: type[BaseModel], field: str = "") -> InputError:
    """Word `model`'s validation error as `source: field: cause`, a line for each fault. No value is repeated."""
    faults = error.errors()
    shown = faults[:MAX_FAULTS_SHOWN]
    meant = {
        (*fault["loc"][:-1], closest(str(fault["loc"][-1]), _keys_at(model, fault["loc"][:-1])))
        for fault in shown
        if fault["type"] == "extra_forbidden"
    }
    lines = [
        ": ".join(filter(None, (source, _place(field, fault["loc"]), _cause(fault, model))))
        for fault in shown
        if not (fault["type"] == "missing" and fault["loc"] in meant)
    ]
    if len(faults) > len(shown):
        lines.append(f"{source}: and {len(faults) - len(shown)} more.")
    return InputError("\n".join(lines))


def validate(model: type[Model], data: object, source: str, field: str = "") -> Model:
    """Parse `data`, which was read from `field` of `source`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, source, model, field) from None  # Pydantic's own message holds the values.


def _place(field: str, location: Sequence[int | str]) -> str:
    # `key:value`, with no space, reads as one key; the value stays out of the message.
    steps = (f"[{part}]" if isinstance(part, int) else "." + re.split("[:=：]", part)[0][:60] for part in location)
    return (field + "".join(steps)).lstrip(".")


def _cause(fault: ErrorDetails, model: type[BaseModel]) -> str:
    kind = fault["type"]
    if kind == "extra_forbidden":
        return f"unknown key. {hint(str(fault['loc'][-1]), _keys_at(model, fault['loc'][:-1]))}"
    if kind == "missing":
        return "missing. Add it."
    if kind == "literal_error" and (allowed := re.findall(r"'([^']*)'", fault["ctx"]["expected"])):
        close = closest(fault["input"], allowed) if isinstance(fault["input"], str) else None
        return f"must be {fault['ctx']['expected']}." + (f" Did you mean {close!r}?" if close else "")
    too_short = kind in ("too_short", "string_too_short") and fault["ctx"]["min_length"] == 1
    if too_short or (kind.endswith("_type") and fault["input"] is None):
        return "is empty. Fill it in."
    if kind.endswith(("_type", "_parsing", "_from_float")) and (expected := _EXPECTED.get(kind.partition("_")[0])):
        return f"must be {expected}."
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return message if message.endswith((".", "?")) else message + "."


def _keys_at(model: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    """The keys of the model that `location` leads to."""
    for part in location:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_models_in(model.model_fields[part].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    arguments = get_args(annotation)
    if not arguments and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in arguments:
        yield from _models_in(argument)
