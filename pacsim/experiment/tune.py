"""Tunes any agent's parameters, and says honestly what that gained."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.agent_files import save_agent
from pacsim.core.files import FilePath
from pacsim.core.game import Game
from pacsim.core.parameters import whole_number
from pacsim.core.specs import AgentLike, resolve
from pacsim.experiment.compare import Comparison
from pacsim.experiment.evaluate import MAX_GAMES, checked_game
from pacsim.experiment.fitness import SEEDS_PER_EVALUATION, GameFitness
from pacsim.experiment.history import History
from pacsim.experiment.knobs import Knobs, Ranges
from pacsim.experiment.search import FIRST_TRAINING_SEED, playoff, search
from pacsim.experiment.statistics import Estimate, mean_interval, paired_difference
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

_FINALISTS = 4
_PLAYOFF_FACTOR = 5  # finalists play this many times the games of one evaluation


@dataclass(frozen=True, repr=False, eq=False)
class Tuning:
    """The winner, and its games beside the untuned agent's on seeds that the search never played."""

    game: Game
    agent: Agent
    parameters: dict[str, Any]
    history: History[np.ndarray]
    comparison: Comparison

    def _results(self, agent: str) -> np.ndarray:
        games = self.comparison.games
        return games.loc[games["agent"] == agent, self.comparison.metric].to_numpy()

    @property
    def score(self) -> Estimate:
        return mean_interval(self._results("tuned"))

    @property
    def untuned_score(self) -> Estimate:
        return mean_interval(self._results("untuned"))

    @property
    def gain(self) -> Estimate:
        """Tuned minus untuned, paired by seed."""
        return paired_difference(self._results("tuned"), self._results("untuned"))

    def save(self, path: FilePath) -> None:
        """Write a champion file, which plays wherever an agent is named. For built-in agents."""
        notes = {"made by": "pacsim.tune", "evaluations": self.history.evaluations}
        save_agent(self.game.role, self.agent, path, notes | {self.comparison.metric: str(self.score)})

    def __repr__(self) -> str:
        games = len(self._results("tuned"))
        chosen = ", ".join(f"{name}={_short(value)}" for name, value in self.parameters.items())
        return (
            f"{self.agent.name} after {self.history.evaluations:,} evaluations: {chosen}\n"
            f"Mean {self.comparison.metric} in {games:,} fresh games, with 95% intervals:\n"
            f"  tuned    {self.score}\n  untuned  {self.untuned_score}\n  change   {self.gain}"
        )


def tune(
    game: Game,
    agent: AgentLike,
    parameters: Ranges = None,
    *,
    evaluations: int = 200,
    games: int = 20,
    test_games: int = 200,
    seed: int = 0,
    metric: str = "score",
    minimize: bool = False,
    on_generation: Callable[[History[np.ndarray]], object] | None = None,
    progress: bool = True,
    jobs: int | None = None,
    cluster: str | None = None,
) -> Tuning:
    """Search with CMA-ES from the agent's present settings, with `games` games for each evaluation.

    `parameters` names what to tune, by default every number with a declared range. A Python agent declares
    none, so give its keyword arguments theirs: `{"radius": (5, 40), "style": ["bold", "shy"]}`. A parameter
    stays whole if it and both its bounds are. The best few settings then meet the untuned agent in a playoff,
    and the winner is tested on `test_games` seeds from `seed` up.
    """
    knobs = Knobs(resolve(checked_game(game).role, agent), parameters)
    games = whole_number("games", games, 1, SEEDS_PER_EVALUATION // _PLAYOFF_FACTOR)
    test_games = whole_number("test_games", test_games, 2, MAX_GAMES)
    seed = whole_number("seed", seed, 0, FIRST_TRAINING_SEED - test_games)
    measure = partial(_negated_mean, metric) if minimize else metric
    fitness = partial(GameFitness, game, knobs, measure=measure, extras=[metric])
    where: dict[str, Any] = {"jobs": jobs, "cluster": cluster}

    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, seed=seed)
    history = search(
        optimizer,
        fitness(games),
        evaluations=evaluations,
        on_generation=on_generation,
        progress=progress,
        **where,
    )
    finalists = [None, *optimizer.favourites(), *history.top(_FINALISTS), *history.top(1, generations=1)]
    winner = knobs(playoff(finalists, fitness(games * _PLAYOFF_FACTOR), seed, **where)["candidate"][0])

    rivals = {"tuned": winner, "untuned": knobs.agent}
    comparison = Comparison.of(game, rivals, test_games, seed, metric=metric, progress=progress, **where)
    chosen = {knob.name: winner.settings()[knob.name] for knob in knobs.knobs}
    return Tuning(game, winner, chosen, history, comparison)


def _negated_mean(metric: str, rows: np.ndarray) -> float:
    return -float(rows[metric].mean())


def _short(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_short, value[:12]))}{', ...' * (len(value) > 12)})"
    return f"{value:.4g}" if isinstance(value, float) else repr(value)
