"""A binary heap of numbered items, lowest priority first, in a record's `entries` and `length`."""

import numpy as np

from pacsim.core.compile import inline
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record

ENTRY = record(priority=np.float64, number=np.int64)


def heap(capacity: int) -> np.dtype:
    return record(length=np.int64, entries=(ENTRY, capacity))


@inline
def push(heap: Record, priority: float, number: int) -> None:
    place = heap.length
    heap.length += 1
    while place > 0 and priority < heap.entries[(place - 1) >> 1].priority:
        copy_record(heap.entries[place], heap.entries[(place - 1) >> 1])
        place = (place - 1) >> 1
    heap.entries[place].priority, heap.entries[place].number = priority, number


@inline
def replace_first(heap: Record, priority: float, number: int) -> None:
    place, child = 0, 1
    while child < heap.length:
        right = min(child + 1, heap.length - 1)
        child += heap.entries[right].priority < heap.entries[child].priority
        if priority <= heap.entries[child].priority:
            break
        copy_record(heap.entries[place], heap.entries[child])
        place, child = child, 2 * child + 1
    heap.entries[place].priority, heap.entries[place].number = priority, number


@inline
def drop_first(heap: Record) -> None:
    heap.length -= 1
    replace_first(heap, heap.entries[heap.length].priority, heap.entries[heap.length].number)
