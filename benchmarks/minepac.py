"""Speed of the diamond maze and its searches, in CPU time on one thread: python benchmarks/minepac.py"""

from functools import partial

import numpy as np
from timing import report

from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.search import search
from pacsim.games import minepac
from pacsim.optimize import (
    BruteForce,
    GreedyClimbing,
    SimulatedAnnealing,
    SteepClimbing,
    StringGenetic,
    StringSpace,
)

SEARCHES = (StringGenetic, GreedyClimbing, SteepClimbing, SimulatedAnnealing, BruteForce)


def large_maze():
    """Ten times the cells of maze1, with 200 diamonds and 10 zombies."""
    grid = np.full((73, 73), "~")
    grid[::3], grid[:, ::3] = ".", "."
    places = np.random.default_rng(0).permutation(np.argwhere(grid == "."))[:211]
    grid[tuple(places.T)] = list("S" + "D" * 200 + "Z" * 10)
    return "\n".join(map("".join, grid))


def missions(game, agent, count):
    return len(evaluate(game, agent, count, jobs=1, progress=False))


def ticks(game, agent):
    return evaluate(game, agent, 200, jobs=1, progress=False)["ticks"].sum()


def searched(kind, fitness, **options):
    runs = (kind(StringSpace(), seed=seed) for seed in range(10))
    return sum(
        search(run, fitness, evaluations=500, seeds="evaluation", **options).evaluations for run in runs
    )


def main():
    for maze, moves in zip(minepac.MAZES, ("ATTA", "TTAAT", "TTTTA"), strict=True):
        game = minepac.Game(maze=maze)
        report(
            f"evaluate, {maze}, {moves}", "missions", partial(missions, game, f"string:moves={moves}", 10**5)
        )
    text = large_maze()
    report("read a maze of 3,025 cells", "mazes", lambda: len([minepac.Maze.from_text(text).board()]))
    large = minepac.Game(maze=minepac.Maze.from_text(text))
    report("evaluate, that maze, TTTAT", "missions", partial(missions, large, "string", 10**4))

    game = minepac.Game(maze="maze2")
    for kind in SEARCHES:
        report(f"{kind.__name__}, defaults", "missions", partial(searched, kind, minepac.Missions(game)))
    general = GameFitness(game, lambda moves: minepac.StringAgent(moves=moves))
    for kind in (StringGenetic, GreedyClimbing):
        report(f"{kind.__name__}, through GameFitness", "missions", partial(searched, kind, general))

    report("a trivial Python agent", "ticks", partial(ticks, game, lambda view: view.legal_moves[0]))
    by_path = {"P": lambda view: view.towards(view.nearest(view.diamonds) or view.position)}
    extended = minepac.ExtendedString(moves="PPAAP", heuristics=by_path)
    report("a string with a Python heuristic", "missions", partial(missions, game, extended, 200))


if __name__ == "__main__":
    main()
