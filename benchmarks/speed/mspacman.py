"""Ms. Pac-Man, on the original mazes if PACSIM_REFERENCE has them."""

import importlib.util
import time
from functools import partial

import numpy as np
from original_maps import ORIGINAL_MAZES

import pacsim
from pacsim.core.specs import built_in
from pacsim.experiment.fitness import GameFitness
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.neural import INPUTS, NetworkAgent
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.games.mspacman.paths import forward_moves, maze_of, random_move
from pacsim.games.mspacman.trees.language import LANGUAGE, SUB_AGENT_NAMES
from pacsim.optimize import CMAES, GeneticProgramming, NetworkSpace, TreeSpace
from speed.games import Setup, agent_row, environment_row, played, ticks
from speed.measure import command, sized, timed

MAZE_FLAGS = ("--mazes", ORIGINAL_MAZES) if ORIGINAL_MAZES else ()
against = partial(mspacman.Game, mazes=ORIGINAL_MAZES)


def lattice():
    """A maze with three times the usual nodes, near the limit."""
    tiles = np.full((39, 39), "#")
    tiles[1:-1:3, 1:-1] = tiles[1:-1, 1:-1:3] = "."
    tiles[1, 1], tiles[-2, -2], tiles[1, -2], tiles[-2, 1] = "S", "G", "o", "o"
    return "\n".join(map("".join, tiles))


def ghost_teams():
    ((role, _),) = against().opponents
    for team in built_in(role):
        play = command("play", "mspacman", *MAZE_FLAGS, "--jobs", 1, "-a", "starter", "--ghosts", team)
        large = partial(LARGE, ghosts=team)
        yield agent_row(f"`{team}` ghosts", against(ghosts=team), "starter", play, large)


LARGE = partial(mspacman.Game, ghosts="legacy", mazes=lattice(), levels=1)
SETUP = Setup(
    against(ghosts="legacy"),
    flags=("--ghosts", "legacy", *MAZE_FLAGS),
    large=LARGE,
    map_setting="mazes",
    maps=lambda: {len(maze.points): maze.text for maze in (against().layouts[0], LARGE().layouts[0])},
    map_unit="nodes",
    films=(against(levels=1), against(lives=20)),
    film_agent="ca",
    opponent_rows=ghost_teams,
)


def starter(view):
    if view.distance(view.hunters) < 20:
        return view.away_from(view.hunters)
    return view.towards(view.prey or view.pills + view.power_pills)


@pacsim.compiled
def wanderer(state, world, mind):
    return random_move(mind.rng, forward_moves(maze_of(state, world), state.pac, state.heading))


def special():
    yield from cores()
    usual, warm = against(), partial(played, cold=False)
    yield warm("`random` against `random`", usual, "random", 2000, original=3.3e6)
    yield warm("`starter` against `starter`", against(ghosts="starter"), "starter", 2000, original=1.03e6)
    yield warm("`ca` against `random`", usual, "ca", 10, original=313_000)
    yield warm("the same with 91 updates", usual, "ca:updates=91", 1)
    yield from searches()
    yield played("`random` through `@pacsim.compiled`", usual, wanderer, 1000)
    yield played("`starter` written in Python", SETUP.game, starter, 3, cold=False)
    if importlib.util.find_spec("ale_py"):
        for name in ("MsPacmanNoFrameskip-v4", "ALE/MsPacman-v5"):
            yield environment_row(f"ale_py:{name}", f"ale-py's `{name}`")


def cores():
    for label, game, agent, games in (("`ca`", against(), "ca", 150), ("Python", SETUP.game, starter, 300)):
        ticks(game, agent, 1)
        row = {"On the clock": f"{games} games of {label}"}
        for heading, jobs in (("One core", 1), ("Two cores", 2)):
            started = time.perf_counter()
            ticks(game, agent, games, jobs)
            row[heading] = time.perf_counter() - started
        yield row


def searches():
    game = against(ghosts="legacy", rules="four-mazes", lives=1, extra_life=False)

    def run(optimizer, fitness, generations):
        return pacsim.search(optimizer(), fitness, generations=generations, jobs=1, progress=False).ticks

    trees = partial(GeneticProgramming, TreeSpace(LANGUAGE, without=SUB_AGENT_NAMES), 100)
    fitness = GameFitness(game, lambda tree: TreeAgent(program=tree), games=5)
    yield timed("evolve 100 trees", sized(run, trees, fitness), 1, "generations", counts="ticks")
    networks = partial(CMAES, NetworkSpace(len(INPUTS), hidden=20).box, step=1, population=20, bounded=False)
    fitness = GameFitness(game, lambda weights: NetworkAgent(weights=weights), games=20)
    yield timed("CMA-ES on 20-unit networks", sized(run, networks, fitness), 2, "generations", counts="ticks")

    def tune(evaluations):
        pacsim.tune(game, "starter", evaluations=evaluations, jobs=1, progress=False)

    yield timed("`pacsim.tune` on `starter`", sized(tune), 50, "evaluations")
