"""Speed and scores of the evolved agents, in CPU time on one thread: python benchmarks/evolution.py

--mazes DIR scores the champions on other mazes, such as the originals. --full adds a GP run of the
published size on all cores, which takes minutes.
"""

import argparse
import time

import pacsim
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.statistics import mean_interval
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.neural import INPUTS, NetworkAgent
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.games.mspacman.trees.language import LANGUAGE, SUB_AGENT_NAMES
from pacsim.optimize import CMAES, Box, GeneticProgramming, NetworkSpace, RandomSearch, TreeSpace

ONE_LIFE = mspacman.Game(ghosts="legacy", rules="four-mazes", lives=1, extra_life=False)
TREES = TreeSpace(LANGUAGE, without=SUB_AGENT_NAMES)
TREE_FITNESS = GameFitness(ONE_LIFE, lambda tree: TreeAgent(program=tree), games=5)


def timed(function, *arguments, **keywords):
    started = time.process_time()
    return function(*arguments, **keywords), time.process_time() - started


def champions(mazes):
    game = mspacman.Game(ghosts="legacy", rules="four-mazes", mazes=mazes)
    for name in ("gp", "gp-camp", "neural", "tree", "starter"):
        pacsim.evaluate(game, name, games=1)
        games, seconds = timed(pacsim.evaluate, game, name, games=1000, seed=500_000, jobs=1, progress=False)
        speed = games["ticks"].sum() / seconds / 1e6
        print(
            f"{name:<8} {mean_interval(games['score'])}, best {games['score'].max():,}, {speed:.1f}M ticks/s"
        )


def search_speed(label, optimizer, fitness, generations):
    options = {"generations": generations, "jobs": 1, "checkpoint": False, "progress": False}
    history, seconds = timed(pacsim.search, optimizer, fitness, **options)
    ticks = f", {history.ticks / seconds / 1e6:.1f}M ticks/s" if history.ticks else ""
    print(f"{label:<36} {seconds / history.evaluations * 1e6:,.1f} µs an evaluation{ticks}")
    return history


def searches():
    search_speed("the loop, in batches of one", RandomSearch(Box(0, 1)), len, 20_000)
    search_speed("breeding trees", GeneticProgramming(TREES), len, 10)
    bred = search_speed("a GP run of 100 trees", GeneticProgramming(TREES, 100), TREE_FITNESS, 20)
    outcomes, seconds = timed(lambda: [TREE_FITNESS(tree, 0) for tree in bred.candidates[-100:]])
    print(
        f"{'its last generation':<36} {sum(each['ticks'] for each in outcomes) / seconds / 1e6:.1f}M ticks/s"
    )
    networks = CMAES(NetworkSpace(len(INPUTS), hidden=20).box, step=1, population=20, bounded=False)
    networks.ask()  # imports its package
    fitness = GameFitness(ONE_LIFE, lambda weights: NetworkAgent(weights=weights), games=20)
    search_speed("CMA-ES on 20-unit networks", networks, fitness, 40)


def published_run():
    started = time.perf_counter()
    history, seconds = timed(
        pacsim.search, GeneticProgramming(TREES), TREE_FITNESS, generations=50, checkpoint=False
    )
    print(
        f"250,000 games: {history.ticks:,} ticks, {seconds:.0f} CPU-s, {time.perf_counter() - started:.0f} s"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mazes")
    parser.add_argument("--full", action="store_true")
    options = parser.parse_args()
    champions(options.mazes)
    searches()
    if options.full:
        published_run()
