"""What a notebook needs besides its experiment: its scale, stored results, figures and closing table."""

import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from pacsim.core.agent import Agent
from pacsim.core.agent_files import save_agent
from pacsim.core.errors import unknown_name
from pacsim.core.files import replacing
from pacsim.core.game import Game
from pacsim.experiment.claims import ClaimLike, claims_table
from pacsim.experiment.export import Table
from pacsim.experiment.project import REPORT_VARIABLE, project_folder
from pacsim.experiment.provenance import versions
from pacsim.experiment.store import Call, save_result

SCALES = ("quick", "paper")
T = TypeVar("T")


@dataclass(frozen=True)
class Study:
    """One notebook's run. It writes `figures/` and `data/results/` only under `pacsim reproduce`."""

    number: str
    scale: str = "quick"

    def __post_init__(self) -> None:
        if self.scale not in SCALES:
            raise unknown_name("scale", self.scale, SCALES)

    def pick(self, *, quick: T, paper: T) -> T:
        return quick if self.scale == "quick" else paper

    @property
    def report_folder(self) -> Path | None:
        """Where the report is being written, or None while a reader explores."""
        return Path(folder) if (folder := os.environ.get(REPORT_VARIABLE)) else None

    def published(self, name: str) -> pd.DataFrame:
        """A table of `data/published/`. Its opening `#` lines name the source."""
        return pd.read_csv(project_folder() / "data" / "published" / f"{name}.csv", comment="#")

    def result(
        self, name: str, function: Callable[..., pd.DataFrame], /, *arguments: Any, **keywords: Any
    ) -> pd.DataFrame:
        """`function(*arguments, **keywords)` as a named result of the report.

        It is computed only if neither the store nor the report has it for the same inputs and code. A long
        function can save as it goes by calling `pacsim.remember` on its parts.
        """
        call, report = Call(function, arguments, keywords), self.report_folder
        if report and (table := call.recall(self._result_file(report, name))) is not None:
            return table
        if (table := call.recall()) is None:
            table = call.recall(self._result_file(project_folder(), name))
        if table is None:
            if report:
                print(f"pacsim: computing {name}", file=sys.stderr, flush=True)
            table = call.compute()
        self._report(name, table)
        return table

    def figure(self, name: str, figure: T) -> T:
        """Names a Matplotlib figure as part of the report, in PNG and PDF, and returns it for display."""
        drawn: Any = figure
        if folder := self.report_folder:
            for suffix, undated in (("png", {"Software": None}), ("pdf", {"CreationDate": None})):
                with replacing(folder / "figures" / self.number / f"{name}.{suffix}") as scratch:
                    drawn.savefig(scratch, dpi=150, metadata=undated)
                drawn.set_layout_engine(None)  # laying it out again would take as long as drawing it
        return figure

    def champion(self, name: str, game: Game, agent: Agent, **notes: Any) -> None:
        """Names an agent as part of the report, where it is saved as a file that plays."""
        if folder := self.report_folder:
            save_agent(game.role, agent, folder / "data" / "results" / self.number / f"{name}.json", notes)

    def claims(self, claims: Iterable[ClaimLike]) -> Table:
        """The closing table: published claim, our measurement, verdict."""
        table = claims_table(claims)
        table.attrs = {"made": {"scale": self.scale, "versions": versions()}}
        self._report("claims", table)
        return Table(table)

    def _report(self, name: str, table: pd.DataFrame) -> None:
        if folder := self.report_folder:
            save_result(table, self._result_file(folder, name))

    def _result_file(self, project: Path, name: str) -> Path:
        return project / "data" / "results" / self.number / f"{name}.json.gz"
