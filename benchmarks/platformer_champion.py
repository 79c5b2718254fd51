"""The platformer champion's targets: every level finished, no hits, 24 ticks over par, 1 CPU-ms a tick.

python benchmarks/platformer_champion.py [--games 100] [--agent champion:width=40] [--ablate] [--tune FILE]
The original's levels are played too if PACSIM_REFERENCE has them. Tuning never plays these seeds.
"""

import time
from pathlib import Path

import typer
from timing import REFERENCE, show

import pacsim
from pacsim.core.specs import resolve
from pacsim.experiment.statistics import mean_interval
from pacsim.games.platformer import Game

GENERATED = Game(difficulty=5, max_difficulty=15)
ORIGINAL_LEVELS = REFERENCE / "platformer" / "levels"
FIRST_SEED = 10_000
CREDITS = ["height", "footing", "perch", "clearance"]
ABLATIONS = {
    "no merging": {"grain": 0},
    "no kept plan": {"keep_plan": False},
    "no momentum": {"momentum": 0},
    "no readiness": dict.fromkeys(CREDITS, 0),
}


def measure(label, game, agent, games):
    pacsim.evaluate(Game(time_limit=1), agent, 1, progress=False)  # compiles
    started = time.process_time()
    table = pacsim.evaluate(game, agent, games, FIRST_SEED, jobs=1, progress=False)
    cost = 1000 * (time.process_time() - started) / table.ticks.sum()
    over = (table.ticks - table.par)[table.won == 1]
    details = (
        f"{mean_interval(over)}; {len(over)} of {len(table)} finished, {table.hits.sum()} hits, "
        f"{cost:.3f} CPU-ms a tick"
    )
    show(label, over.mean(), "ticks over par", details)


def main(
    games: int = 100,
    agent: str = "champion",
    ablate: bool = False,
    tune: Path | None = None,
    evaluations: int = 200,
    jobs: int | None = None,
):
    player = resolve(Game.role, agent)
    if tune:
        weights = [*CREDITS, "fade", "momentum", "grain"]
        tuning = pacsim.tune(GENERATED, player, weights, evaluations=evaluations, test_games=games, jobs=jobs)
        print(tuning)
        tuning.save(tune)
        player = tuning.agent
    measure("champion, difficulty 5 to 15 (target 24)", GENERATED, player, games)
    for label, changes in ABLATIONS.items() if ablate else ():
        measure(f"  {label}", GENERATED, player.with_settings(changes), games)
    measure("hand-tuned, the same levels", GENERATED, "hand-tuned", games)
    if ORIGINAL_LEVELS.is_dir():
        files = [path for name in ("d05", "d10", "d15") for path in ORIGINAL_LEVELS.glob(f"{name}_*.txt")]
        originals = Game(level=files)
        measure("champion, the original's levels of difficulty 5 to 15", originals, player, 1)
        measure("hand-tuned, the same levels", originals, "hand-tuned", 1)


if __name__ == "__main__":
    typer.run(main)
