"""The platformer champion's targets: every level finished, no hits, 24 ticks over par, 1 CPU-ms a tick.

python benchmarks/champions/platformer.py [--games 100] [--agent champion:width=40] [--ablate] [--tune 216]
The original's levels are played too if PACSIM_REFERENCE has them. Tuning never plays these seeds.
"""

import os
import time
from pathlib import Path

import numpy as np
import typer

import pacsim
from pacsim.core.specs import resolve
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.knobs import Knobs
from pacsim.experiment.search import search
from pacsim.experiment.statistics import mean_interval
from pacsim.games.platformer import Game
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

GENERATED = Game(difficulty=5, max_difficulty=15)
BRISK = GENERATED.with_settings({"time_limit": 45})  # so that a stuck runner is soon stopped
FIRST_SEED = 10_000
CREDITS = ["height", "footing", "perch", "clearance"]
ABLATIONS = {
    "no merging": {"grain": 0},
    "no second search": {"alarm": 1},
    "no stretch": {"stretch": 0},
    "no kept plan": {"keep_plan": False},
    "no momentum": {"momentum": 0},
    "no readiness": dict.fromkeys(CREDITS, 0),
}
TUNED = {**dict.fromkeys([*CREDITS, "fade"]), "momentum": (0.6, 1.4), "grain": (0.1, 0.9)}
TUNING_WIDTH = 60  # a narrow beam is cheap, and shows up unsafe settings sooner
HIT_TICKS, LOSS_TICKS = 50, 200  # what tuning counts a hit and a lost level as


def measure(label, game, agent, games):
    pacsim.evaluate(Game(time_limit=1), agent, 1, progress=False)  # compiles
    started = time.process_time()
    table = pacsim.evaluate(game, agent, games, FIRST_SEED, jobs=1, progress=False)
    cost = 1000 * (time.process_time() - started) / table.ticks.sum()
    over = (table.ticks - table.par)[table.won == 1]
    print(
        f"{label:<56}{mean_interval(over)} ticks over par; {len(over)} of {len(table)} finished, "
        f"{table.hits.sum()} hits, {cost:.3f} CPU-ms a tick",
        flush=True,
    )


def merit(rows):
    lost_ticks = np.where(rows["won"], rows["ticks"] - rows["par"], LOSS_TICKS)
    return -float(np.mean(lost_ticks + HIT_TICKS * rows["hits"]))


def tuned(agent, evaluations):
    """The agent with the mean of CMA-ES's last Gaussian, which is printed, to become the defaults."""
    knobs = Knobs(agent.with_settings({"width": TUNING_WIDTH}), TUNED)
    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, step=0.15, population=12)
    fitness = GameFitness(GENERATED, knobs, games=8, measure=merit)
    search(optimizer, fitness, evaluations=evaluations, jobs=1, checkpoint=False)
    settings = knobs.settings(optimizer.favourites()[0])
    print("champion:" + ",".join(f"{name}={value:.3g}" for name, value in settings.items()), flush=True)
    return agent.with_settings(settings)


def main(games: int = 100, agent: str = "champion", ablate: bool = False, tune: int = 0):
    player = resolve(Game.role, agent)
    if tune:
        player = tuned(player, tune)
    measure("champion, difficulty 5 to 15 (target 24)", GENERATED, player, games)
    for label, changes in ABLATIONS.items() if ablate else ():
        measure(f"  {label}", BRISK, player.with_settings(changes), games)
    measure("hand-tuned, the same levels", GENERATED, "hand-tuned", games)
    if reference := os.environ.get("PACSIM_REFERENCE"):
        folder = Path(reference) / "platformer" / "levels"
        originals = Game(level=[path for name in ("d05", "d10", "d15") for path in folder.glob(f"{name}_*")])
        measure("champion, the original's levels of difficulty 5 to 15", originals, player, 1)
        measure("hand-tuned, the same levels", originals, "hand-tuned", 1)


if __name__ == "__main__":
    typer.run(main)
