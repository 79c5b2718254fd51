"""The record of how a result was made."""

import inspect
import platform
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any, Self

from pacsim.experiment.describe import describe
from pacsim.experiment.fingerprint import referenced_globals, users_functions

_PACKAGES = ("pacsim", "numba", "numpy", "scipy", "pandas", "cma")


class Provenance(dict[str, Any]):
    def __deepcopy__(self, _: object) -> Self:
        return self  # pandas would copy all of it at every operation on the table


def parameters(function: Callable[..., Any], arguments: Any, keywords: dict[str, Any]) -> dict[str, Any]:
    """The call's arguments by name, and the user's functions and global values that it can reach."""
    try:
        bound = inspect.signature(function).bind(*arguments, **keywords)
        bound.apply_defaults()
        named = bound.arguments
    except (TypeError, ValueError):  # some built-in functions have no signature
        named = dict(enumerate(arguments)) | keywords  # type: ignore[assignment]
    values: dict[str, Any] = {}
    code = {}
    for reached in users_functions(function, arguments, keywords):
        values |= referenced_globals(reached)
        with suppress(OSError):  # it was typed at a prompt that keeps no source
            code[reached.__qualname__] = inspect.getsource(reached)
    return {
        "function": describe(function),
        "arguments": describe(named),
        "globals": describe({name: value for name, value in values.items() if not _is_definition(value)}),
        "code": code,
    }


def _is_definition(value: Any) -> bool:
    return inspect.ismodule(value) or inspect.isclass(value) or inspect.isroutine(value)


@cache
def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}
