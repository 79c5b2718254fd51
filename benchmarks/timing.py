"""What the benchmarks share: the clock, the original maps, and the form of a line of output."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pacsim

REFERENCE = Path(os.environ.get("PACSIM_REFERENCE", Path(__file__).parents[2] / "shared" / "reference"))
ORIGINAL_MAZES = REFERENCE / "mspacman" / "mazes" if REFERENCE.is_dir() else None


def show(label, value, unit, peer=""):
    print(
        f"{label:<62}{value:>14,.{0 if value >= 100 else 2}f} {unit}" + (f"   ({peer})" if peer else ""),
        flush=True,
    )


def rate(work, seconds=0.5, clock=time.process_time):
    """Units a second, as the median of three stretches. `work` returns its units; its first call compiles."""
    work()
    rates = []
    for _ in range(3):
        done, started = 0, clock()
        while clock() - started < seconds:
            done += work()
        rates.append(done / (clock() - started))
    return sorted(rates)[1]


def report(label, unit, work):
    show(label, rate(work, seconds=0.2), f"{unit}/CPU-s")


def tick_rate(game, agent, games, jobs=1, clock=time.process_time):
    return rate(
        lambda: pacsim.evaluate(game, agent, games, jobs=jobs, progress=False).ticks.sum(), clock=clock
    )


def wall_seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def process_seconds(*arguments, **environment):
    """The wall-clock time of a new Python process."""
    options = {"env": os.environ | environment, "check": True, "capture_output": True}
    return wall_seconds(lambda: subprocess.run([sys.executable, *arguments], **options))
