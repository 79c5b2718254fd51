"""NumPy structured records: the named fields that kernels work on.

A record is passed by reference, copied with one `memcpy`, and costs no reference counting.
"""

import ctypes
from typing import Any, TypeAlias, cast

import numpy as np

Record: TypeAlias = Any
"""One element of a structured array. Fields read as attributes, in Python and in kernels alike."""


def record(**fields: Any) -> np.dtype:
    """A record type. A field is a NumPy type, another record type, or a pair of either and a shape."""
    layout = _aligned(np.dtype(list(fields.items())))
    offsets = [layout.fields[name][1] for name in fields]
    places = {
        "names": [*fields],
        "formats": [*fields.values()],
        "offsets": offsets,
        "itemsize": layout.itemsize,
    }
    return np.dtype((np.record, np.dtype(cast(Any, places), align=True)))


def _aligned(kind: Any) -> Any:
    """The layout that Numba expects. NumPy forgets a record type's alignment when it is nested."""
    if kind.subdtype:
        return np.dtype((_aligned(kind.base), kind.shape))
    return np.dtype([(name, _aligned(kind[name])) for name in kind.names], align=True) if kind.names else kind


def blank(kind: np.dtype) -> Record:
    """A new record, all zeros."""
    return np.zeros(1, kind)[0]


def clone(original: Record) -> Record:
    return np.frombuffer(bytearray(original.data), original.dtype)[0]


def address_of(stored: Record) -> int:
    """Where a record lies. Whoever keeps the address must keep the record too."""
    return np.frombuffer(stored.data, np.uint8).ctypes.data


def view_at(address: int, kind: np.dtype, owner: object = None) -> Record:
    """The record at an address, shared and not copied. It keeps the memory's `owner` alive."""
    memory = (ctypes.c_char * kind.itemsize).from_address(address)
    vars(memory)["owner"] = owner
    return np.frombuffer(memoryview(memory), kind)[0]


def copy_at(address: int, kind: np.dtype) -> Record:
    return np.frombuffer(bytearray(ctypes.string_at(address, kind.itemsize)), kind)[0]
