"""Tunes a Ms. Pac-Man champion with CMA-ES, starting from its defaults, and saves it as a file that plays.

python benchmarks/champions/tune_mspacman.py RECIPE OUT.json [--mazes DIR] [--generations N]
"""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import typer

from pacsim.core.agent_files import save_agent
from pacsim.core.specs import resolve
from pacsim.experiment.fitness import SEEDS_PER_EVALUATION, GameFitness
from pacsim.experiment.knobs import Knobs
from pacsim.experiment.search import search
from pacsim.games import mspacman
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

# A game over is too rare and too large an event to learn from, so she gets spare lives and pays for each.
SPARE_LIVES = 9
QUICK_BUDGET = 400
SURVIVAL = ("suspicion", "insurance", "vigil", "caution")
PATIENCE = ("pace", "wait", "last_resort")  # these matter only where waiting pays
FLANKERS = "pack:flank=1,cut_off=1,chase=0.5,wary=10,whim=10,scatter=0.5"  # `evolved` is kept for the test


class Recipe(NamedTuple):
    agent: str
    knobs: Callable  # of a parameter's name and value: whether it is tuned
    settings: dict
    rounds: list  # generations take these in turn; each gives its ghost teams and their weights
    merit: Callable
    games: int
    population: int
    step: float


def log_score(rows):
    """So that a team that yields few points counts as much as one that yields many."""
    return float(np.log(rows["score"]).mean())


def log_score_less_deaths(rows):
    life_bonus = mspacman.game.RULE_SETS["2012"].life_bonus
    return float((np.log(rows["score"] - life_bonus * SPARE_LIVES) - 0.025 * rows["deaths"]).mean())


def score_less_deaths(rows):
    return float((rows["score"] - 2500 * rows["deaths"] - 0.05 * rows["ticks"]).mean())


RECIPES = {
    "scoring": Recipe(
        f"champion:budget={QUICK_BUDGET}",
        lambda name, value: isinstance(value, float) and name not in SURVIVAL,
        {"lives": 3 + SPARE_LIVES},
        [{"random": 1, team: 0.7} for team in ("legacy", "legacy2", "legacy", "reversing")],
        log_score_less_deaths,
        games=1,
        population=32,
        step=0.08,
    ),
    "erratic": Recipe(
        "champion",
        lambda name, value: isinstance(value, float) and name not in (*SURVIVAL, *PATIENCE),
        {"lives": 3 + SPARE_LIVES},
        [{"random": 1}],
        log_score_less_deaths,
        games=1,
        population=40,
        step=0.07,
    ),
    "survival": Recipe(
        "champion",
        lambda name, value: name in SURVIVAL,
        {},
        [{FLANKERS: 1}],
        log_score,
        games=1,
        population=32,
        step=0.2,
    ),
    "reflex": Recipe(
        "reflex",
        lambda name, value: isinstance(value, float | tuple),
        {"rules": "four-mazes", "lives": 3 + SPARE_LIVES},
        [{"legacy": 1}],
        score_less_deaths,
        games=2,
        population=64,
        step=0.016,
    ),
}


def tune(
    name: Literal["scoring", "erratic", "survival", "reflex"],
    out: Path,
    mazes: Path | None = None,
    generations: int = 20,
    seed: int = 0,
    jobs: int | None = None,
):
    recipe, role = RECIPES[name], mspacman.Game.role
    agent = resolve(role, recipe.agent)
    knobs = Knobs(agent, [key for key, value in agent.settings().items() if recipe.knobs(key, value)])
    trials = {
        team: GameFitness(
            mspacman.Game(ghosts=team, mazes=mazes, **recipe.settings), knobs, recipe.games, recipe.merit
        )
        for teams in recipe.rounds
        for team in teams
    }

    def fitness(point, seed):
        teams = recipe.rounds[seed // SEEDS_PER_EVALUATION % len(recipe.rounds)]
        return sum(weight * trials[team](point, seed)["score"] for team, weight in teams.items())

    fitness.runs_python = False
    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, recipe.step, recipe.population, seed=seed)
    history = search(optimizer, fitness, generations=generations, jobs=jobs)
    tuned = resolve(role, agent.name).with_settings(knobs.settings(optimizer.favourites()[0]))
    save_agent(
        role, tuned, out, {"made by": f"CMA-ES, by the {name} recipe", "evaluations": history.evaluations}
    )


if __name__ == "__main__":
    typer.run(tune)
