"""NumPy structured records: the named fields that kernels work on.

A record is passed by reference, copied with one `memcpy`, and costs no reference counting.
"""

import ctypes
from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any
"""One element of a structured array. Fields read as attributes, in Python and in kernels alike."""


def record(**fields: Any) -> np.dtype:
    """A record type. A field is a NumPy type, another record type, or a pair of either and a shape."""
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))


def blank(kind: np.dtype) -> Record:
    """A new record, all zeros."""
    return np.zeros(1, kind)[0]


def clone(original: Record) -> Record:
    return np.frombuffer(bytearray(original.data), original.dtype)[0]


def address_of(stored: Record) -> int:
    """Where a record lies. Whoever keeps the address must keep the record too."""
    return np.frombuffer(stored.data, np.uint8).ctypes.data


def view_at(address: int, kind: np.dtype) -> Record:
    """The record at an address, shared and not copied."""
    return np.frombuffer(memoryview((ctypes.c_char * kind.itemsize).from_address(address)), kind)[0]


def copy_at(address: int, kind: np.dtype) -> Record:
    return np.frombuffer(bytearray(ctypes.string_at(address, kind.itemsize)), kind)[0]
