"""The Ms. Pac-Man engine and the automaton, on the original mazes if PACSIM_REFERENCE has them."""

import tempfile
import time

import numpy as np
from timing import ORIGINAL_MAZES, process_seconds, show, tick_rate, wall_seconds

import pacsim
from pacsim.experiment.statistics import mean_interval
from pacsim.games import mspacman

SWEEPS = [*range(1, 92, 10), *range(11, 32)]
LITERAL = "ca:fallback=false,solid_ghosts=false"


def against(ghosts, mazes=ORIGINAL_MAZES):
    return mspacman.Game(ghosts=ghosts, mazes=mazes)


def large_maze():
    """A lattice with three times the nodes of the usual maze, near the limit."""
    tiles = np.full((39, 39), "#")
    tiles[1:-1:3, 1:-1] = tiles[1:-1, 1:-1:3] = "."
    tiles[1, 1], tiles[-2, -2], tiles[1, -2], tiles[-2, 1] = "S", "G", "o", "o"
    return "\n".join(map("".join, tiles))


def speeds():
    show(
        "random against random", tick_rate(against("random"), "random", 5000), "ticks/CPU-s", "Java 3,300,000"
    )
    show(
        "starter against starter",
        tick_rate(against("starter"), "starter", 5000),
        "ticks/CPU-s",
        "Java 1,030,000",
    )
    show("ca against random", tick_rate(against("random"), "ca", 40), "ticks/CPU-s", "Java 300,000")
    show("ca:updates=91 against random", tick_rate(against("random"), "ca:updates=91", 3), "ticks/CPU-s")
    large = against("starter", large_maze())
    show(
        f"tables for a maze of {len(large.layouts[0].points):,} nodes", wall_seconds(lambda: large.world), "s"
    )
    show("starter against starter there", tick_rate(large, "starter", 500), "ticks/CPU-s")
    one, two = (tick_rate(against("random"), "ca", 100, jobs, time.perf_counter) for jobs in (1, 2))
    show("two cores against one", two / one, "times")


def start_up():
    show("import pacsim", process_seconds("-c", "import pacsim"), "s")
    with tempfile.TemporaryDirectory() as cache:
        for state in ("cold", "warm"):
            seconds = process_seconds("-m", "pacsim", "play", "mspacman", "-a", "ca", PACSIM_CACHE=cache)
            show(f"pacsim play mspacman -a ca, {state}", seconds, "s")


def study():
    game, means = against("random"), {}

    def sweep():
        for updates in SWEEPS:
            means[updates] = mean_interval(pacsim.evaluate(game, f"ca:updates={updates}", 100).score)

    show("both sweeps at 100 games a point, all cores", wall_seconds(sweep), "s")
    for updates in (1, 11, 17, 21, 31, 51, 91):
        print(f"  {updates} updates: {means[updates]}")
    for agent, ghosts in [("ca", "random"), (LITERAL, "random"), ("ca", "legacy"), ("starter", "random")]:
        score = mean_interval(pacsim.evaluate(against(ghosts), agent, 500).score)
        print(f"  {agent} against {ghosts}, 500 games: {score}")


if __name__ == "__main__":
    print("on the original mazes" if ORIGINAL_MAZES else "on pacsim's mazes")
    speeds()
    start_up()
    study()
