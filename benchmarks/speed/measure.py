"""How anything is timed. A row is a dictionary from a table's headings to figures."""

import itertools
import os
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

clock = time.perf_counter

_ENOUGH_SECONDS, _MOST_REPEATS = 0.15, 5
_file_numbers = itertools.count()


def cpu_clock():
    """Counts finished child processes too, except on Windows."""
    return time.process_time() + sum(os.times()[2:4])


def once(work):
    """The seconds that it takes, and what it returns."""
    started = clock()
    result = work()
    return clock() - started, result


def typical(prepare):
    """As `once`, with the median of several runs if they are short. `prepare` makes the work, untimed."""
    times = []
    while sum(times) < _ENOUGH_SECONDS and len(times) < _MOST_REPEATS:
        seconds, result = once(prepare())
        times.append(seconds)
    return statistics.median(times), result


def timed(label, prepare, size, unit, *, larger=None, counts=None, original=None, cold=True):
    """A row for the work that `prepare(size)` returns: cold, warm, and at ten times the size or at `larger`.

    A `larger` of 0 means that there is none.
    Work that `counts` something returns how many it did, and gets a rate, taken at the larger size.
    """
    sizes = f"{size:,} and {larger:,}" if larger else f"{size:,}"
    row = {"Work": label, "Size": f"{sizes} {unit.removesuffix('s') if sizes == '1' else unit}"}
    row["Cold"] = once(prepare(size))[0] if cold else None
    row["Warm"] = typical(partial(prepare, size))[0]
    if larger != 0:
        row["Ten times"], done = typical(partial(prepare, larger or 10 * size))
    if counts:
        row |= {"A second": float(done / row["Ten times"]), "Of": counts, "Original": original}
    return row


def sized(function, *arguments, **keywords):
    """A `prepare` for work that needs no preparing, and takes the size as its last argument."""
    return lambda size: partial(function, *arguments, size, **keywords)


def python(*arguments):
    """Work that is a new Python process."""

    def run():
        done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{arguments} failed:\n{done.stderr}")

    return run


command = partial(python, "-m", "pacsim")


def new_file(text, suffix=".txt"):
    """Under a name not used before, so that no reader can answer from memory."""
    path = Path(f"file{next(_file_numbers)}{suffix}").resolve()
    path.write_text(text, encoding="utf-8")
    return path
