"""The manual's scores on the original mazes, and two published experiments at full size.

python benchmarks/studies.py --help lists them. Without PACSIM_REFERENCE they play on pacsim's mazes.
"""

import time
from functools import partial
from pathlib import Path
from typing import Annotated

import pandas as pd
import typer
from original_maps import ORIGINAL_MAZES

import pacsim
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.project import project_folder
from pacsim.experiment.statistics import mean_interval
from pacsim.games import mspacman, platformer
from pacsim.games.mspacman.agents.ants import Ants
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.games.mspacman.trees.language import LANGUAGE, SUB_AGENT_NAMES
from pacsim.optimize import Box, GeneticProgramming, TreeSpace, VectorGenetic

STARTED = time.perf_counter()


def show_time(_):
    print(f"{time.perf_counter() - STARTED:.0f} s, and {time.process_time():.0f} s of CPU")


app = typer.Typer(help=__doc__, result_callback=show_time, no_args_is_help=True, add_completion=False)


def score(agent, games, ghosts="legacy", rules="2012", seed=0, label=None):
    game = mspacman.Game(ghosts=ghosts, rules=rules, mazes=ORIGINAL_MAZES)
    scores = pacsim.evaluate(game, agent, games, seed)["score"]
    played = f"{label or agent} against {ghosts}, {rules} rules, {games:,} games"
    print(f"{played}: {mean_interval(scores)}, best {scores.max():,}", flush=True)


@app.command()
def automaton():
    """The report's two sweeps of the number of updates."""
    for updates in sorted({*range(1, 92, 10), *range(11, 32)}):
        score(f"ca:updates={updates}", 100, "random")


@app.command()
def extensions():
    """The automaton's three extensions."""
    for agent in ("ca", "ca-dynamic", "ca-learned"):
        score(agent, 200)
    for team in ("legacy", "evolved"):
        score("ca-lookahead", 100, team)


@app.command()
def ghosts():
    """The evolved ghosts beside the stock teams."""
    for team in ("random", "reversing", "aggressive", "legacy", "legacy2", "starter", "evolved"):
        for agent in ("starter", "ca"):
            score(agent, 200, team)


@app.command()
def evolved():
    """The evolved trees and network."""
    for agent in ("gp", "gp-camp", "neural", "tree"):
        score(agent, 1000, rules="four-mazes", seed=500_000)


@app.command()
def rules_and_ants():
    """Pambush, the rule policies and the ants."""
    policies = ("rule-policy", "rule-policy:lookahead=1,margin=100", "rule-policy-learned")
    for agent in ("pambush", "pambush-tuned", *policies):
        score(agent, 200)
    for rules in ("2012", "16-levels"):
        score("ants", 200, rules=rules)
        score("ants-evolved", 50, rules=rules)
    published = pd.read_csv(project_folder() / "data/published/ants.csv", comment="#", index_col="set")
    evolved = published[list(Ants.parameters())].to_dict("index")["evolved"]
    score(Ants(**evolved), 50, rules="16-levels", label="the published evolved ants")


@app.command()
def gp():
    """One run of genetic programming at the published size: 250,000 games."""
    game = mspacman.Game(ghosts="legacy", rules="four-mazes", lives=1, extra_life=False)
    fitness = GameFitness(game, lambda tree: TreeAgent(program=tree), games=5)
    optimizer = GeneticProgramming(TreeSpace(LANGUAGE, without=SUB_AGENT_NAMES))
    print(f"{pacsim.search(optimizer, fitness, generations=50, checkpoint=False).ticks:,} ticks")


@app.command()
def astar(files: Annotated[tuple[Path, Path] | None, typer.Argument()] = None):
    """Both stages of evolving A*'s evaluation function, on a short and a long level."""
    generated = (platformer.Game(difficulty=15, length=n).level_of(seed) for n, seed in ((300, 4), (900, 65)))
    founders = 10
    for level, seconds, generations in zip(files or generated, (36, 100), (800, 320), strict=True):
        game = platformer.Game(level=level, time_limit=seconds)
        fitness = GameFitness(game, partial(platformer.AStar.of, hit_size=1), extras=["won", "hits"])
        optimizer = VectorGenetic(Box(-1, 1, 8), founders)
        history = pacsim.search(optimizer, fitness, generations=1 + generations, checkpoint=False)
        founders, log = history.top(5), history.log
        print(log.loc[[log["score"].idxmax()], ["generation", "score", "won", "ticks", "hits"]])
        print("hand-tuned:", pacsim.evaluate(game, "hand-tuned", 1)["ticks"].sum(), "ticks")


if __name__ == "__main__":
    app()
