"""Re-tunes `champion` or `reflex` with CMA-ES, starting from its defaults, and saves the result.

python benchmarks/tuning/mspacman.py reflex tuned.json --mazes DIR --generations 48
The file plays wherever an agent is named. A search plays only seeds from 2**32 up.
"""

from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

import typer

from pacsim.core.agent_files import save_agent
from pacsim.core.specs import resolve
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.knobs import Knobs
from pacsim.experiment.search import search
from pacsim.games import mspacman
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

# A game over is too rare and too large an event to learn from, so she gets spare lives and pays for each.
LIVES, DEATH_COST, TICK_COST = 12, 2500, 0.05


class Recipe(NamedTuple):
    rules: str
    teams: tuple[str, ...]  # never `evolved`, which is kept as an opponent that she has not met
    games: int
    population: int
    step: float


RECIPES = {
    "champion": Recipe("2012", ("legacy", "legacy2", "random"), games=1, population=16, step=0.06),
    "reflex": Recipe("four-mazes", ("legacy",), games=2, population=120, step=0.04),
}


def merit(rows):
    return float((rows["score"] - DEATH_COST * rows["deaths"] - TICK_COST * rows["ticks"]).mean())


def retune(
    name: Literal["champion", "reflex"],
    out: Path,
    mazes: Path | None = None,
    generations: int = 48,
    seed: int = 0,
    jobs: int | None = None,
):
    recipe, role = RECIPES[name], mspacman.Game.role
    agent = resolve(role, name)
    # Whole numbers, such as the budget and the depths, set what a move costs and are left alone.
    knobs = Knobs(agent, [key for key, value in agent.settings().items() if isinstance(value, float | tuple)])
    games = [
        mspacman.Game(ghosts=team, rules=recipe.rules, mazes=mazes, lives=LIVES) for team in recipe.teams
    ]
    trials = [GameFitness(game, knobs, recipe.games, merit) for game in games]

    def fitness(point, seed):
        return fmean(trial(point, seed)["score"] for trial in trials)

    fitness.runs_python = False
    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, recipe.step, recipe.population, seed=seed)
    history = search(optimizer, fitness, generations=generations, jobs=jobs)
    notes = {"made by": "CMA-ES", "evaluations": history.evaluations}
    save_agent(role, knobs(optimizer.favourites()[0]), out, notes)


if __name__ == "__main__":
    typer.run(retune)
