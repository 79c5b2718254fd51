"""Measures again, on maps that pacsim cannot ship, the claims whose figures depend on the maps.

A measurement is a function of games, and of a `count` that scales their number by the effort. It yields
claims, and one that has the same words as a notebook's appears beside it in the findings.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from pacsim.core.errors import InputError
from pacsim.core.files import check_writable
from pacsim.experiment.claims import ClaimLike, claims_table
from pacsim.experiment.store import remember, save_result
from pacsim.games import ctf, mspacman, platformer
from pacsim.report.findings import ORIGINALS
from pacsim.report.originals import layouts as on_layouts
from pacsim.report.originals import levels as on_levels
from pacsim.report.originals import mazes as on_mazes


def measure_originals(
    report: Path, mazes: Path | None, layouts: Path | None, levels: Path | None, effort: float = 1
) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each notebook's number and claims, as they are saved under `report`. All maps are read first."""
    work: dict[str, tuple[Any, ...]] = {}
    if mazes:
        game = mspacman.Game(ghosts="legacy", mazes=mazes)
        work |= {number: (measure, game) for number, measure in on_mazes.MEASUREMENTS.items()}
        work["02"] += (on_mazes.bred_trees(),)
    if layouts:
        if not (files := sorted(layouts.glob("*.lay"))):
            raise InputError(f"There is no .lay file in {layouts}.")
        work["06"] = on_layouts.monte_carlo, {file.stem: ctf.Game(layout=file) for file in files}
    if levels:
        work["05"] = on_levels.evolved_search, platformer.Game(level=levels), on_levels.bred_weights()
    for number, (measure, *arguments) in sorted(work.items()):
        check_writable(file := report / ORIGINALS / f"{number}.json.gz")
        save_result(table := remember(_tabulate, measure, *arguments, effort=effort), file)
        yield number, table


def _tabulate(measure: Callable[..., Iterator[ClaimLike]], *arguments: Any, effort: float) -> pd.DataFrame:
    return claims_table(measure(*arguments, lambda games: max(round(effort * games), 2)))
