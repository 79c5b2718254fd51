"""A digest of everything a computation depends on: its code, the values that code refers to, and files."""

import dis
import hashlib
import importlib.util
import inspect
import os
import re
import sys
import types
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pacsim.core.game import Game
from pacsim.core.sources import folder_digest
from pacsim.experiment.shipping import is_library

MAX_FILES = 2000
_ALWAYS = ("core", "optimize", "experiment")
_NEVER = ("", "viz")  # the package's front door, and its pictures
_OPAQUE = (TypeError, ValueError, OSError, RecursionError)
_SUFFIX_AFTER_FILE = re.compile(r"(?<=\.py):.*|(?<=\.json):.*", re.S)
_NOT_STATE = {"__dict__", "__weakref__", "__doc__", "__module__", "__firstlineno__", "_abc_impl"}
_NOT_STATE |= {"__dataclass_fields__", "__dataclass_params__", "__slotnames__", "__annotations__"}


def fingerprint(*things: Any) -> str | None:
    """Equal only for equal things, or None if one of them cannot be seen into and so must not be trusted."""
    walk = _Walk()
    try:
        walk.add([folder_digest(folder) for folder in _ALWAYS], things)
    except _OPAQUE:
        return None
    return walk.digest.hexdigest()[:32]


def users_functions(*things: Any) -> list[types.FunctionType]:
    """The functions that these things can reach, other than pacsim's and libraries'."""
    walk = _Walk()
    with suppress(*_OPAQUE):
        walk.add(things)
    return walk.users_functions


def referenced_globals(function: types.FunctionType) -> dict[str, Any]:
    names = sorted(set(_names_used(function.__code__, "LOAD_GLOBAL", "LOAD_NAME")))
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def _names_used(code: types.CodeType, *operations: str) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname in operations)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names_used(constant, *operations)


class _Walk:
    def __init__(self) -> None:
        self.digest = hashlib.sha256()
        self.open: list[int] = []  # ids of the things being walked, to cut cycles
        self.definitions: dict[int, tuple[int, Any]] = {}
        self.users_functions: list[types.FunctionType] = []

    def write(self, *parts: object) -> None:
        self.digest.update(repr(parts).encode(errors="backslashreplace"))

    def add(self, *things: Any) -> None:
        for thing in things:
            if id(thing) in self.open:
                self.write("cycle", self.open.index(id(thing)))
                continue
            self.open.append(id(thing))
            self._add(thing)
            self.open.pop()

    def _add(self, thing: Any) -> None:
        if isinstance(thing, str | Path):
            self.write(str(thing))
            self._add_file(str(thing))
        elif thing is None or type(thing) in (bool, int, float, complex, bytes, range, types.EllipsisType):
            self.write(thing)
        elif type(thing) in (list, tuple, set, frozenset, dict, types.MappingProxyType):
            self._add_collection(thing)
        elif isinstance(thing, np.ndarray | np.generic | pd.DataFrame | pd.Series):
            self._add_array(thing)
        elif isinstance(thing, types.ModuleType | type | types.FunctionType | types.BuiltinFunctionType):
            self._add_definition(thing)
        elif isinstance(thing, types.CodeType):
            self.write(
                thing.co_code, thing.co_names, thing.co_varnames, thing.co_argcount, thing.co_exceptiontable
            )
            self.add(thing.co_consts)
        elif isinstance(thing, Game):
            self.write(thing.to_data())
            self.add(type(thing), [agent for _, agent in thing.opponents])
        else:
            self._add_object(thing)

    def _add_collection(self, things: Any) -> None:
        self.write(type(things).__name__, len(things))
        if isinstance(things, set | frozenset):
            things = sorted(things, key=repr)
        self.add(*(things.items() if isinstance(things, Mapping) else things))

    def _add_array(self, array: Any) -> None:
        if isinstance(array, pd.DataFrame):
            self.add(list(array.items()))
        elif isinstance(array, pd.Series):
            self.add(array.index.to_numpy(), array.to_numpy())
        elif array.dtype.hasobject:
            self.add(array.tolist())
        else:
            self.write(array.dtype, array.shape, hashlib.sha256(array.tobytes()).digest())

    def _add_object(self, thing: Any) -> None:
        if isinstance(thing, property):
            self.add(thing.fget)
        elif isinstance(thing, types.MethodType):
            self.add(thing.__func__, thing.__self__)
        elif hasattr(thing, "__wrapped__"):  # static methods, cached and compiled functions
            self.add(thing.__wrapped__)
        else:
            recipe = thing.__reduce_ex__(4)  # how it would be copied; raises TypeError if it cannot be
            parts = [recipe] if isinstance(recipe, str) else recipe
            self.add(type(thing), *(list(part) if isinstance(part, Iterator) else part for part in parts))

    def _add_definition(self, thing: Any) -> None:
        if id(thing) in self.definitions:
            self.write("again", self.definitions[id(thing)][0])
            return
        self.definitions[id(thing)] = len(self.definitions), thing
        module = thing.__name__ if inspect.ismodule(thing) else thing.__module__ or "builtins"
        self.write(getattr(thing, "__qualname__", module))
        if inspect.isfunction(thing):
            self.add([cell.cell_contents for cell in thing.__closure__ or ()], thing.__defaults__)
        if inspect.isbuiltin(thing) and not inspect.ismodule(thing.__self__):
            self.add(thing.__self__)
        if not self._add_installed(module):
            self._add_users_definition(thing)

    def _add_users_definition(self, thing: Any) -> None:
        if inspect.isfunction(thing):
            self.users_functions.append(thing)
            self.add(thing.__code__, thing.__kwdefaults__, vars(thing), referenced_globals(thing))
            for name in _names_used(thing.__code__, "IMPORT_NAME"):
                if importlib.util.find_spec(name):
                    self.add(importlib.import_module(name))
        elif inspect.ismodule(thing):
            self.add({name: value for name, value in vars(thing).items() if not name.startswith("__")})
        else:
            self.add(thing.__bases__, {k: v for k, v in vars(thing).items() if k not in _NOT_STATE})

    def _add_installed(self, module: str) -> bool:
        """pacsim counts by its files and a library by its version. False for the user's own code."""
        root, *parts = module.split(".")
        if root == "pacsim":
            folder = "/".join(parts[: 2 if parts[:1] == ["games"] else 1])
            self.write(module, folder in _NEVER or folder_digest(folder))
            return True
        if is_library(module):
            self.write(module, getattr(sys.modules.get(root), "__version__", None))
            return True
        return False

    def _add_file(self, text: str) -> None:
        """Text that names a file or folder stands for what is in it; a script, for its neighbours too."""
        name = os.path.expanduser(_SUFFIX_AFTER_FILE.sub("", text))  # noqa: PTH111 - Path's raises on odd text
        if not name.strip("./\\ ") or not os.path.exists(name):  # noqa: PTH110
            return
        path = Path(name)
        if path.suffix == ".py":
            self.write(folder_digest("interop"))
        found = (
            path.rglob("*") if path.is_dir() else path.parent.glob("*.py") if path.suffix == ".py" else [path]
        )
        files = []
        for file in found:
            files.append(file)
            if len(files) > MAX_FILES:
                raise ValueError("too many files to vouch for")
        for file in sorted(filter(Path.is_file, files)):
            with file.open("rb") as content:
                self.write(file.name, hashlib.file_digest(content, "sha256").digest())
