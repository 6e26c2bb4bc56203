"""Every check type. A new check is one module in this folder with a `CHECK`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from monitors import checks
from monitors.checks.base import CheckType

_MODULES = [import_module(f"{checks.__name__}.{module.name}") for module in iter_modules(checks.__path__)]

CHECK_TYPES: dict[str, CheckType[Any]] = {
    module.CHECK.name: module.CHECK for module in _MODULES if hasattr(module, "CHECK")
}
