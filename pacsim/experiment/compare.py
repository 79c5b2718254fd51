"""Several agents on the same seeds, and which differences between them are real."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Self

import pandas as pd

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError, unknown_name
from pacsim.core.game import Game
from pacsim.core.parameters import whole_number
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.evaluate import checked_game, evaluate
from pacsim.experiment.export import Table
from pacsim.experiment.statistics import games_to_settle, mean_interval, simultaneous_level, summarise


@dataclass(frozen=True, repr=False, eq=False)
class Comparison:
    games: pd.DataFrame
    """A row per game, with an `agent` column."""
    metric: str = "score"

    @classmethod
    def of(
        cls,
        game: Game,
        agents: Mapping[str, AgentLike] | Iterable[AgentLike],
        games: int = 100,
        seed: int = 0,
        *,
        metric: str = "score",
        jobs: int | None = None,
        cluster: str | None = None,
        progress: bool = True,
    ) -> Self:
        """Play every agent on the same seeds. `metric` is the column of `evaluate` to compare."""
        if metric not in (columns := checked_game(game).engine.row.names or ()):
            raise unknown_name("metric", metric, columns)
        whole_number("games", games, 2)
        tables = {
            label: evaluate(game, agent, games, seed, jobs=jobs, cluster=cluster, progress=progress)
            for label, agent in _labelled(game, agents).items()
        }
        return cls(pd.concat(tables, names=["agent"]).reset_index("agent").reset_index(drop=True), metric)

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row per agent, highest mean first, with its 95% interval."""
        return summarise(self.games, "agent", self.metric).sort_values("mean", ascending=False, kind="stable")

    @cached_property
    def differences(self) -> pd.DataFrame:
        """A row per pair: the mean paired difference, with intervals that all hold together at 95%.

        For a pair still tied, `more games` is how many further games each would probably settle it, if the
        difference seen so far is the true one.
        """
        values = {agent: rows[self.metric].to_numpy(float) for agent, rows in self.games.groupby("agent")}
        pairs = list(combinations(self.summary.index, 2))
        level = simultaneous_level(len(pairs))
        rows = []
        for first, second in pairs:
            gaps = values[first] - values[second]
            estimate = mean_interval(gaps, level)
            settled = estimate.low > 0
            more = math.nan if settled else max(games_to_settle(gaps, level) - len(gaps), 1)
            verdict = "higher" if settled else "undecided" if gaps.any() else "identical"
            rows.append((first, second, *estimate, verdict, more if math.isfinite(more) else math.nan))
        return pd.DataFrame(
            rows, columns=["agent", "against", "difference", "low", "high", "verdict", "more games"]
        )

    def tables(self) -> list[Table]:
        return [Table(frame) for frame in (self.summary, self.differences) if len(frame)]

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self.tables()))


def _labelled(game: Game, agents: Mapping[str, AgentLike] | Iterable[AgentLike]) -> dict[str, Agent]:
    """Resolves them all first, so that a typo in the last does not waste the others' games."""
    if isinstance(agents, str) or not isinstance(agents, Iterable):
        raise InputError("Give the agents as a list, or as a dictionary of names and agents.")
    if isinstance(agents, Mapping):
        pairs = [(str(label), resolve(game.role, agent)) for label, agent in agents.items()]
    else:
        resolved = [(given, resolve(game.role, given)) for given in agents]
        pairs = [(given if isinstance(given, str) else agent.label, agent) for given, agent in resolved]
    if not pairs or len(dict(pairs)) < len(pairs):
        raise InputError(
            f"Give one agent or more, each under its own name, not {[label for label, _ in pairs]}."
        )
    return dict(pairs)
