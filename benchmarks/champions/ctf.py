"""The targets of the capture-the-flag champion, on seeds that tuning never plays.

python benchmarks/champions/ctf.py [--boards N] [--parts] [--tune EVALUATIONS [--start AGENT]]
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np

import pacsim
from pacsim.core.specs import resolve
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.knobs import Knobs
from pacsim.experiment.search import search
from pacsim.experiment.statistics import mean_interval
from pacsim.games import ctf
from pacsim.games.ctf.agents.champion.team import SWITCHES, Champion
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

OTHER_TEAMS = ("baseline", "montecarlo", "alphabeta", "random")
GUARDED = Champion(roles=False, shadow_weight=0.3, block_weight=0.7)
STYLES = {
    "itself": Champion(),
    "two raiders": Champion(defence=False),
    "raider and guard": GUARDED,
    "wary guards": Champion(hunt_urge=50, guard_urge=40, lead_urge=25, second_cost=10, bank_cost=8),
    "plain chaser": GUARDED.with_settings(
        {"blocking": False, "sonar": False, "touring": False, "bank_cost": 8}
    ),
    "rash raiders": Champion(defence=False, dead_ends=False, touring=False, foresight=2, cutoff_load_cost=0),
}
# Opponent, weight and boards for each evaluation. Alpha-beta plays like Monte-Carlo at twice the cost.
SPARRING = [("baseline", 2.0, 1), ("montecarlo", 3.0, 2), *((team, 0.7, 1) for team in STYLES.values())]
WIN_BONUS = 6  # points of lead that a win is worth


def play(team, opponent, boards, layout="RANDOM"):
    game = ctf.Game(opponent=opponent, colour="both", layout=layout)
    return pacsim.evaluate(game, team, boards, jobs=1, progress=False)


def report(label, table):
    lead = mean_interval(table.groupby("seed").score.mean())
    print(f"{label:<48}won {table.won.mean():.1%}, lost {table.lost.mean():.1%}, lead {lead}", flush=True)


def measure(boards):
    for opponent in OTHER_TEAMS:
        report(f"champion against {opponent} (target 95)", play("champion", opponent, boards))
    for style, opponent in STYLES.items():
        report(f"champion against {style}", play("champion", opponent, boards // 2))
    print(f"a move against itself: {microseconds_a_move('RANDOM'):.0f} µs (target 2,000)")


def microseconds_a_move(layout):
    started = time.process_time()
    moves = play("champion", "champion", 3, layout).ticks.sum()
    return 1e6 * (time.process_time() - started) / moves


def measure_stock_layouts(reference):
    for layout in sorted((Path(reference) / "ctf" / "layouts").glob("*.lay")):
        for opponent in OTHER_TEAMS[:2]:
            report(f"{layout.stem}, against {opponent}", play("champion", opponent, 10, layout))
        print(f"{layout.stem}, a move against itself: {microseconds_a_move(layout):.0f} µs")


def measure_parts(boards):
    for switch in SWITCHES:
        for opponent in ("baseline", "champion"):
            report(
                f"without {switch}, against {opponent}", play(Champion(**{switch: False}), opponent, boards)
            )


def tune(start, evaluations):
    """CMA-ES over every number. The mean of its last Gaussian is printed, to become the defaults."""
    knobs = Knobs(resolve(ctf.TEAM, start), [name for name in Champion.parameters() if name not in SWITCHES])
    bouts = [
        (GameFitness(ctf.Game(opponent=team, colour="both"), games=boards), weight)
        for team, weight, boards in SPARRING
    ]

    def fitness(point, seed):
        team = knobs(point)
        results = [bout.play(team, seed + 100 * number) for number, (bout, _) in enumerate(bouts)]
        merits = [np.mean(rows["score"] + WIN_BONUS * np.sign(rows["score"])) for rows in results]
        return float(np.average(merits, weights=[weight for _, weight in bouts]))

    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, step=0.1, population=32, seed=evaluations)
    search(optimizer, fitness, evaluations=evaluations, jobs=1, checkpoint=False, progress=False)
    settings = knobs.settings(optimizer.favourites()[0])
    print("champion:" + ",".join(f"{name}={value:.3g}" for name, value in settings.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200, help="each is played from both colours")
    parser.add_argument("--parts", action="store_true", help="switch off each part in turn")
    parser.add_argument("--tune", type=int, metavar="EVALUATIONS")
    parser.add_argument("--start", default="champion", help="the settings that tuning starts from")
    options = parser.parse_args()
    if options.tune:
        tune(options.start, options.tune)
    elif options.parts:
        measure_parts(options.boards)
    else:
        measure(options.boards)
        if reference := os.environ.get("PACSIM_REFERENCE"):
            measure_stock_layouts(reference)
