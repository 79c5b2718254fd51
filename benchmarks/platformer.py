"""Speed of the platformer and its search, in CPU time on one thread: python benchmarks/platformer.py

With --experiment it runs the report's two stages on all cores instead, on two level files if they are given.
"""

import argparse
import time
from functools import partial

import numba
import numpy as np
from timing import report

import pacsim
from pacsim.core.match import Match
from pacsim.core.records import blank, clone
from pacsim.experiment.fitness import GameFitness
from pacsim.games.platformer import AStar, Game, Keys, Level
from pacsim.games.platformer.planning.tree import ACTIONS
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import SIGHT, STATE, copy_state
from pacsim.optimize import Box, VectorGenetic

MIXED = Game(difficulty=5, max_difficulty=15)


def ticks(game, agent, games):
    return pacsim.evaluate(game, agent, games, jobs=1, progress=False)["ticks"].sum()


@numba.njit
def copy_and_step(sights, scratch):
    for sight in sights:
        for keys in ACTIONS:
            copy_state(scratch, sight.state)
            step(scratch, sight.terrain, keys)
    return len(sights) * len(ACTIONS)


def moments(game, levels):
    """Every screen that `astar` sees on some levels, and how many nodes it expands there."""
    match, sights, expansions = Match(game, AStar()), [], 0
    for seed in range(levels):
        match.begin(seed)
        while match.playing:
            match.advance(AStar().hold)
            sights.append(clone(match.record.stage.sight))
            expansions += int(match.players[0].keeps_alive["family_count"])
    return np.array(sights, SIGHT), expansions


def speeds():
    for difficulty in (0, 5, 15):
        game = Game(difficulty=difficulty)
        report(f"forward, difficulty {difficulty}", "ticks", partial(ticks, game, "forward", 5000))
    sights, expansions = moments(game, 8)
    report("copy + step, difficulty 15", "steps", partial(copy_and_step, sights, blank(STATE)))
    report("astar, difficulty 15", "children", lambda: ticks(game, "astar", 8) and 11 * expansions)
    for agent in ("astar", "hand-tuned", "scenarios"):
        report(f"{agent}, difficulty 5 to 15", "ticks", partial(ticks, MIXED, agent, 30))
    longest = Game(difficulty=15, length=4096)
    report("astar, 4,096 columns", "ticks", partial(ticks, longest, "astar", 2))
    report("a trivial Python agent", "ticks", partial(ticks, MIXED, lambda view: Keys.RIGHT, 5))
    text = str(longest.level_of(0))
    report("read a level of 4,096 columns", "levels", lambda: len([Level.parse(text)]))
    for label, shown in (("320", MIXED), ("4,096", longest)):
        work = partial(pacsim.watch, shown, "astar")
        report(
            f"record and open the player, {label} columns",
            "ticks",
            lambda w=work: w().screens[0].scene.frames,
        )


def experiment(files, budget):
    levels = files or [Game(difficulty=15, length=n).level_of(seed) for n, seed in ((300, 4), (900, 65))]
    pacsim.evaluate(MIXED, "astar", 1)
    founders, started = 10, (time.process_time(), time.perf_counter())
    for level, seconds, generations in zip(levels, (36, 100), (800, 320), strict=True):
        game = Game(level=level, time_limit=seconds)
        fitness = GameFitness(game, partial(AStar.of, budget=budget, hit_size=1), extras=["won", "hits"])
        optimizer = VectorGenetic(Box(-1, 1, 8), founders)
        history = pacsim.search(optimizer, fitness, generations=1 + generations, checkpoint=False)
        founders, log = history.top(5), history.log
        print(log.loc[[log["score"].idxmax()], ["generation", "score", "won", "ticks", "hits"]])
        print("hand-tuned:", ticks(game, f"hand-tuned:budget={budget}", 1), "ticks")
    print(f"{time.process_time() - started[0]:.0f} s of CPU, {time.perf_counter() - started[1]:.0f} s in all")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--experiment", nargs="*", metavar="LEVEL")
    parser.add_argument("--budget", type=int, default=AStar().budget)
    arguments = parser.parse_args()
    if arguments.experiment is None:
        speeds()
    else:
        experiment(arguments.experiment, arguments.budget)
