"""Packs work for another process, so that it runs the same code as this one."""

import sys
import sysconfig
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import cloudpickle

_LIBRARY_FOLDERS = tuple(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib"))


def is_library(module: str) -> bool:
    """Whether a module is installed, as opposed to the user's own."""
    root = module.partition(".")[0]
    file = getattr(sys.modules.get(root), "__file__", None) or ""
    installed = file.startswith(_LIBRARY_FOLDERS) or "site-packages" in file
    return root == "pacsim" or root in sys.stdlib_module_names or (installed and root != "__main__")


def pack(function: Callable[[Any], Any]) -> bytes:
    """The user's modules travel as they are in memory. A worker that imported them might read later edits."""
    registered = cloudpickle.list_registry_pickle_by_value()
    own = [
        module
        for name, module in list(sys.modules.items())
        if not is_library(name) and name not in registered and _is_source(name, module)
    ]
    for module in own:
        cloudpickle.register_pickle_by_value(module)
    try:
        return cloudpickle.dumps(function)
    finally:
        for module in own:
            cloudpickle.unregister_pickle_by_value(module)


def _is_source(name: str, module: Any) -> bool:
    return getattr(module, "__name__", None) == name and str(getattr(module, "__file__", "")).endswith(".py")


def run_packed(packed: bytes, item: Any) -> Any:
    return _unpacked(packed)(item)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Callable[[Any], Any]:
    """Once for all of a worker's items, so that its game builds its tables once."""
    return cloudpickle.loads(packed)
