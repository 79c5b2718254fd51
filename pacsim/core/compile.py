"""Compilation with Numba, at first use, behind a disk cache that cannot go stale.

Numba checks only the file that defines a function, so it misses an edit to a callee elsewhere. Here each
module's cache folder is named after a digest of the module and of everything it imports from pacsim.
"""

import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from pacsim.core import sources
from pacsim.core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_cache_folders: dict[str, tuple[object, str]] = {}
_decorating = threading.Lock()


def kernel(function: Function) -> Function:
    """Compile a function of the package. It can be called from Python and from other kernels."""
    return _compiled(function, forceinline=False)


def inline(function: Function) -> Function:
    """A kernel that is pasted into its callers, for small or hot functions."""
    return _compiled(function, forceinline=True)


def _compiled(function: Function, forceinline: bool) -> Function:
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "forceinline": forceinline}
    if not function.__module__.startswith("pacsim."):  # no digest covers a user's code
        return cast(Function, numba.njit(**options)(function))
    with _decorating:
        # Numba reads this setting as it decorates. Putting it back leaves the user's own functions alone.
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _cache_folder_of(function)
        try:
            return cast(Function, numba.njit(cache=True, **options)(function))
        finally:
            numba.config.CACHE_DIR = users_folder


def _cache_folder_of(function: Callable[..., Any]) -> str:
    module, spec = function.__module__, function.__globals__["__spec__"]
    known_spec, folder = _cache_folders.get(module, (None, ""))
    if known_spec is not spec:
        if known_spec is not None:
            sources.forget_contents()
        digest = sources.module_digest(Path(function.__code__.co_filename).resolve())
        checks = "checked" if numba.config.BOUNDSCHECK else "unchecked"  # not part of Numba's own key
        folder = str(cache_folder() / "kernels" / f"{digest}-{checks}")
        _cache_folders[module] = spec, folder
    return folder


@cache
def entry_point(function: Any, *records: np.dtype) -> int:
    """The address of a kernel compiled for three records, which `pointers.call` can call."""
    arguments = tuple(numba.from_dtype(record) for record in records)
    function.compile(numba.int64(*arguments))
    compiled = function.overloads[arguments]
    # Compiled first for another kernel, one that only ever returns 0 has that literal as its type.
    if numba.types.unliteral(compiled.signature.return_type) != numba.int64:
        raise TypeError(f"{function.__name__} must return an int, not {compiled.signature.return_type}")
    return compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name)


class _CompilationNotice(event.Listener):
    """Explains the pause, once a process."""

    shown = False

    def on_start(self, compilation: Any) -> None:
        if not self.shown and compilation.data["dispatcher"].py_func.__module__.startswith("pacsim."):
            self.shown = True
            print("pacsim: compiling, which later runs will skip ...", file=sys.stderr, flush=True)

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _CompilationNotice())
