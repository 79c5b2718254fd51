"""The automaton's extensions, the evolved ghosts and pursuit: speeds, and scores on the original mazes."""

from timing import ORIGINAL_MAZES, rate, show, tick_rate

import pacsim
from pacsim.experiment.statistics import mean_interval
from pacsim.games import mspacman, pursuit

STOCK = ("random", "reversing", "starter", "aggressive", "legacy", "legacy2")
AUTOMATA = {"ca": 200, "ca-dynamic": 200, "ca-learned": 200, "ca-lookahead": 100}  # games to score on
MAZES = mspacman.load_mazes(ORIGINAL_MAZES)


def against(ghosts):
    return mspacman.Game(ghosts=ghosts, mazes=MAZES)


def show_score(agent, ghosts, games):
    score = mean_interval(pacsim.evaluate(against(ghosts), agent, games, jobs=1, progress=False).score)
    show(
        f"{agent} against {ghosts}, {games} games", score.value, "points", f"±{score.high - score.value:,.0f}"
    )


def maze_speeds():
    for agent in AUTOMATA:
        games = 2 if agent == "ca-lookahead" else 40
        show(f"{agent} against legacy", tick_rate(against("legacy"), agent, games), "ticks/CPU-s")
    show("ca-lookahead against evolved", tick_rate(against("evolved"), "ca-lookahead", 10), "ticks/CPU-s")
    show("starter against evolved", tick_rate(against("evolved"), "starter", 1000), "ticks/CPU-s")


def pursuit_speeds():
    game = pursuit.Game(pursuers=2)
    for agent, games in {"random": 100_000, "evolved-two": 50_000, "planner": 1000}.items():
        show(f"pursuit, {agent}", tick_rate(game, agent, games), "ticks/CPU-s")
    show("pursuit, a trivial Python agent", tick_rate(game, lambda view: 0, 2000), "ticks/CPU-s")
    for games in (1000, 20_000):
        memory = pursuit.Memory.of(pursuit.escapes(game, "evolved-two", games, seed=10**6), neighbours=5)
        show(
            f"pursuit, a memory of {len(memory.rows):,} examples",
            tick_rate(game, memory, 1000),
            "ticks/CPU-s",
        )
    show(
        "pursuit, gathering escapes",
        rate(lambda: len(pursuit.escapes(game, "evolved-two", 1000))),
        "examples/CPU-s",
    )


def scores():
    for agent, games in AUTOMATA.items():
        show_score(agent, "legacy", games)
    for agent in ("starter", "ca"):
        for ghosts in (*STOCK, "evolved"):
            show_score(agent, ghosts, 200)
    show_score("ca-lookahead", "evolved", 100)


if __name__ == "__main__":
    maze_speeds()
    pursuit_speeds()
    scores()
