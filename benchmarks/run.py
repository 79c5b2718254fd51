"""Times pacsim, and writes the tables of docs/performance.md. Each group is saved as it finishes."""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from typing import Annotated

import typer
from original_maps import REFERENCE
from speed import measure, page

import pacsim.games

GROUPS = (*pacsim.games.NAMES, "optimizers", "general", "widgets")


def main(
    groups: Annotated[list[str] | None, typer.Argument(help=f"{', '.join(GROUPS)}. By default, all.")] = None,
    cpu: Annotated[bool, typer.Option(help="Count CPU time and not the clock, for a busy machine.")] = False,
    trial: Annotated[bool, typer.Option(help="Use your own compile cache, and save nothing.")] = False,
    here: Annotated[bool, typer.Option(hidden=True)] = False,
):
    if unknown := set(groups or ()) - set(GROUPS):
        raise typer.BadParameter(f"There is no group {min(unknown)}; choose from {', '.join(GROUPS)}.")
    if here:
        return run_here(groups[0], cpu, trial)
    failed, started, groups = [], time.perf_counter(), groups or GROUPS
    for number, group in enumerate(groups, 1):
        print(f"\n{group}: {number} of {len(groups)}, at {time.perf_counter() - started:.0f} s", flush=True)
        if not run_afresh(group, cpu, trial):
            failed.append(group)
    print(f"\nDone in {time.perf_counter() - started:.0f} s.")
    sys.exit(f"These failed, and keep their earlier figures: {' '.join(failed)}" if failed else 0)


def run_afresh(group, cpu, trial):
    """In a new process, with an empty compile cache and a scratch folder to work in."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"PACSIM_DATA": scratch, "OPENBLAS_NUM_THREADS": "1"}
        environment["PACSIM_REFERENCE"] = str(REFERENCE.resolve())
        environment |= {} if trial else {"PACSIM_CACHE": scratch}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        command = [sys.executable, __file__, group, "--here", *["--cpu"] * cpu, *["--trial"] * trial]
        return subprocess.run(command, cwd=scratch, env=environment).returncode == 0


def run_here(group, cpu, trial):
    measure.clock = measure.cpu_clock if cpu else time.perf_counter
    is_game, rows = group in pacsim.games.NAMES, []
    module = importlib.import_module("speed.games" if is_game else f"speed.{group}")
    for row in module.rows(group) if is_game else module.rows():
        print("  " + page.line(row), flush=True)
        rows.append(row)
    if not trial:
        page.save(group, rows, "CPU time" if cpu and group != "widgets" else "wall clock")


if __name__ == "__main__":
    typer.run(main)
