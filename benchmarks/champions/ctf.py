"""The targets of the capture-the-flag champion, on seeds that tuning never plays.

python benchmarks/champions/ctf.py [--boards 200] [--agent AGENT] [--parts] [--tune EVALUATIONS]
The contest's layouts are played too if PACSIM_REFERENCE has them.
"""

import os
import time
from pathlib import Path

import numpy as np
import typer
from sparring_teams import STYLES

import pacsim
from pacsim.core.specs import resolve
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.knobs import Knobs
from pacsim.experiment.search import search
from pacsim.experiment.statistics import mean_interval
from pacsim.games import ctf
from pacsim.games.ctf.agents.champion.team import SWITCHES
from pacsim.optimize.box import Box
from pacsim.optimize.cma_es import CMAES

OTHER_TEAMS = {name: name for name in ("baseline", "montecarlo", "alphabeta", "random")}
EARLIER = resolve(ctf.TEAM, Path(__file__).with_name("ctf_earlier.json"))
PARTNERS = STYLES | {
    "earlier": EARLIER,
    "earlier, two raiders": EARLIER.with_settings({"defence": False}),
    "earlier, raider and guard": EARLIER.with_settings(
        {"roles": False, "shadow_weight": 0.3, "block_weight": 0.7}
    ),
}
HELD_OUT = ("capsule rush", "grab and hold")  # tuning never meets these
# The games of one evaluation, and what each weighs.
BOUTS = [("baseline", 2.0)] * 3 + [("montecarlo", 1.5)] * 3 + [("alphabeta", 1.5)] * 2
BOUTS += [(team, 1.0) for name, team in PARTNERS.items() if name not in HELD_OUT]
WIN_BONUS = 10  # points of lead that a win is worth
UNTUNED = (*SWITCHES, "effort", "heat")


def play(team, opponent, boards, layout="RANDOM"):
    game = ctf.Game(opponent=opponent, colour="both", layout=layout)
    return pacsim.evaluate(game, team, boards, jobs=1, progress=False)


def report(label, table):
    boards = table.groupby("seed")
    won, lead = mean_interval(100 * boards.won.mean()), mean_interval(boards.score.mean())
    wins = f"{won.value:.1f}% [{max(won.low, 0):.1f}, {min(won.high, 100):.1f}]"
    print(f"{label:<44}won {wins}, lost {table.lost.mean():.1%}, lead {lead}", flush=True)


def report_cost(team, layout):
    started = time.process_time()
    moves = play(team, team, 2, layout).ticks.sum()
    print(f"  a move against itself: {1e6 * (time.process_time() - started) / moves:.0f} µs (target 2,000)")


def measure(team, boards):
    for name, opponent in (OTHER_TEAMS | PARTNERS).items():
        report(f"against {name}", play(team, opponent, boards if name in OTHER_TEAMS else boards // 4))
    report_cost(team, "RANDOM")


def measure_layouts(team, folder):
    for layout in sorted(folder.glob("*.lay")):
        for name, opponent in {
            "baseline": "baseline",
            "montecarlo": "montecarlo",
            "earlier": EARLIER,
        }.items():
            report(f"{layout.stem}, against {name}", play(team, opponent, 10, layout))
        report_cost(team, layout)


def measure_parts(team, boards):
    for switch in SWITCHES:
        for name, opponent in {"baseline": "baseline", "the whole": team}.items():
            report(
                f"without {switch}, against {name}",
                play(team.with_settings({switch: False}), opponent, boards),
            )


def tune_weights(team, evaluations):
    """CMA-ES over the weights. The mean of its last Gaussian is printed, to become the defaults."""
    knobs = Knobs(team, [name for name in team.parameters() if name not in UNTUNED])
    bouts = [
        GameFitness(ctf.Game(opponent=opponent, colour=("red", "blue")[number % 2]))
        for number, (opponent, _) in enumerate(BOUTS)
    ]

    def fitness(point, seed):
        candidate = knobs(point)
        leads = np.array(
            [bout.play(candidate, seed + number)["score"][0] for number, bout in enumerate(bouts)]
        )
        return float(np.average(leads + WIN_BONUS * np.sign(leads), weights=[weight for _, weight in BOUTS]))

    optimizer = CMAES(Box(0, 1, len(knobs.start)), knobs.start, step=0.1, population=32, seed=evaluations)
    search(optimizer, fitness, evaluations=evaluations, jobs=1, checkpoint=False)
    settings = knobs.settings(optimizer.favourites()[0])
    print("champion:" + ",".join(f"{name}={value:.3g}" for name, value in settings.items()))


def main(boards: int = 200, agent: str = "champion", parts: bool = False, tune: int = 0):
    team = resolve(ctf.TEAM, agent)
    if tune:
        tune_weights(team, tune)
    elif parts:
        measure_parts(team, boards)
    else:
        measure(team, boards)
        if reference := os.environ.get("PACSIM_REFERENCE"):
            measure_layouts(team, Path(reference) / "ctf" / "layouts")


if __name__ == "__main__":
    typer.run(main)
