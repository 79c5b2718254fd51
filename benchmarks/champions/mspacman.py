"""The targets of `champion` and `reflex`, on the original mazes if PACSIM_REFERENCE has them.

python benchmarks/champion_mspacman.py [GAMES]. Tuning never plays these seeds.
"""

import sys
import time

from timing import ORIGINAL_MAZES, show

import pacsim
from pacsim.core.specs import built_in
from pacsim.experiment.statistics import mean_interval
from pacsim.games import mspacman

TARGETS = [  # agent, ghosts, rules, points
    ("champion", "legacy", "2012", 150_000),
    ("champion", "legacy2", "2012", 150_000),
    ("champion", "legacy", "16-levels", 160_000),
    ("champion", "random", "2012", 100_000),
    ("reflex", "legacy", "four-mazes", 42_000),
]
FIRST_SEED = 10_000
REFLEX_GAMES = 25  # for each game of the champion's


def measure(agent, ghosts, rules, games, note=""):
    game = mspacman.Game(ghosts=ghosts, rules=rules, mazes=ORIGINAL_MAZES)
    pacsim.evaluate(game.with_settings({"levels": 1}), agent, 1, progress=False)  # compiles
    started = time.process_time()
    table = pacsim.evaluate(game, agent, games, FIRST_SEED, jobs=1, progress=False)
    cost = 1000 * (time.process_time() - started) / table.ticks.sum()
    catch = table.ghosts.sum() / max(table.power_pills.sum(), 1)
    details = (
        f"{mean_interval(table.score)} in {games} games; {table.levels.mean():.1f} levels, "
        f"{table.deaths.mean():.1f} deaths, {catch:.2f} ghosts "
        f"a power pill, {cost:.4f} CPU-ms a tick"
    )
    show(f"{agent} against {ghosts}, {rules}{note}", table.score.mean(), "points", details)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 10
    for agent, ghosts, rules, target in TARGETS:
        measure(
            agent, ghosts, rules, games * (REFLEX_GAMES if agent == "reflex" else 1), f" (target {target:,})"
        )
    for agent in built_in(mspacman.Game.role):
        measure(agent, "evolved", "2012", games)
