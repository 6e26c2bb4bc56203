"""Reads the files that users write, and turns their faults into messages that name the place."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from rolepacks.errors import InputError

Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


def read_yaml(path: Path) -> object:
    """Read YAML with its usual types, as a configuration needs them."""
    try:
        return yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {error}") from error


def explain(error: ValidationError, source: str, model: type[BaseModel], field: str = "") -> InputError:
    """Word `model`'s validation error as `source: field: cause`, a line for each fault."""
    lines = []
    for fault in error.errors():
        place = field + "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
        lines.append(f"{source}: {place.lstrip('.') or model.__name__}: {fault['msg']}")
    return InputError("\n".join(lines))


def validate(model: type[Model], data: object, source: str, field: str = "") -> Model:
    """Parse `data`, which was read from `field` of `source`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, source, model, field) from error
