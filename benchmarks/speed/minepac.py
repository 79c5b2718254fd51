"""The diamond maze. A game is a mission."""

from functools import partial

import numpy as np

import pacsim
from pacsim.experiment.fitness import GameFitness
from pacsim.games import minepac
from pacsim.optimize import StringGenetic, StringSpace
from speed.games import Setup
from speed.measure import sized, timed


def lattice():
    """Ten times the cells of maze1, with 200 diamonds and 10 zombies."""
    grid = np.full((73, 73), "~")
    grid[::3], grid[:, ::3] = ".", "."
    places = np.random.default_rng(0).permutation(np.argwhere(grid == "."))[:211]
    grid[tuple(places.T)] = list("S" + "D" * 200 + "Z" * 10)
    return "\n".join(map("".join, grid))


USUAL, LARGE = minepac.Game(), minepac.Game(maze=minepac.Maze.from_text(lattice()))
SETUP = Setup(
    USUAL,
    large=lambda: LARGE,
    map_setting="maze",
    maps=lambda: {int(game.world.cell_count): str(game.layout) for game in (USUAL, LARGE)},
    map_unit="cells",
    films=tuple(minepac.Game(noise=0, zombie_range=0, seconds=seconds) for seconds in (30, 300)),
    film_agent="string:moves=A",
)


def missions(agent, count):
    return len(pacsim.evaluate(USUAL, agent, count, jobs=1, progress=False))


def searched(fitness, evaluations):
    options = {"evaluations": evaluations, "seeds": "evaluation", "progress": False}
    return pacsim.search(StringGenetic(StringSpace()), fitness, **options).evaluations


def by_path(view):
    return view.towards(view.nearest(view.diamonds) or view.position)


def special():
    row = partial(timed, unit="missions", counts="missions")
    yield row("`evaluate`", sized(missions, "string:moves=ATTA"), 50_000, cold=False)
    yield row("a genetic search with `Missions`", sized(searched, minepac.Missions(USUAL)), 2000)
    general = GameFitness(USUAL, lambda moves: minepac.StringAgent(moves=moves))
    yield row("the same with `GameFitness`", sized(searched, general), 2000)
    extended = minepac.ExtendedString(moves="PPAAP", heuristics={"P": by_path})
    yield row("a string with a Python heuristic", sized(missions, extended), 50)
