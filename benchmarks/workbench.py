"""Users' own agents, Gymnasium, replays and exports. Install ale-py to time it alongside."""

import importlib.util
import tempfile
import time
from pathlib import Path

import gymnasium
import numpy as np
from timing import rate, show, tick_rate, wall_seconds

import pacsim
from pacsim.games import NAMES, game_class, mspacman
from pacsim.games.mspacman.paths import forward_moves, maze_of, random_move
from pacsim.interop.gymnasium import SINGLE_PLAYER

GAMES = {"minepac": 1000, "pursuit": 2000}  # these last only a few ticks


def trivial(view):
    return view.legal_moves[0]


def starter(view):
    if view.distance(view.hunters) < 20:
        return view.away_from(view.hunters)
    return view.towards(view.prey or view.pills + view.power_pills)


@pacsim.compiled
def wanderer(state, world, mind):
    return random_move(mind.rng, forward_moves(maze_of(state, world), state.pac, state.heading))


def own_agents():
    for name in NAMES:
        show(
            f"a trivial Python agent, {name}",
            tick_rate(game_class(name)(), trivial, GAMES.get(name, 64)),
            "ticks/CPU-s",
        )
    game = mspacman.Game(ghosts="legacy")
    show("a starter written in Python", tick_rate(game, starter, 8), "ticks/CPU-s")
    one, two = (wall_seconds(lambda j=jobs: pacsim.evaluate(game, starter, 400, jobs=j)) for jobs in (1, 2))
    show("400 of its games on two cores against one", one / two, "times")
    show("random play through @pacsim.compiled", tick_rate(game, wanderer, 5000), "ticks/CPU-s")
    show("the built-in random play", tick_rate(game, "random", 5000), "ticks/CPU-s")


def step_rate(name):
    environment = gymnasium.make(name)
    environment.reset(seed=0)
    actions = np.random.default_rng(0).integers(environment.action_space.n, size=2000).tolist()

    def play():
        for action in actions:
            if any(environment.step(action)[2:4]):
                environment.reset()
        return len(actions)

    return rate(play)


def environments():
    for name in SINGLE_PLAYER:
        show(f"gymnasium.make('pacsim/{name}-v0')", step_rate(f"pacsim/{name}-v0"), "steps/CPU-s")
    if importlib.util.find_spec("ale_py"):
        for name in ("MsPacmanNoFrameskip-v4", "ALE/MsPacman-v5"):
            show(f"gymnasium.make('{name}')", step_rate(f"ale_py:{name}"), "steps/CPU-s")


def replays():
    game = mspacman.Game(lives=20)
    pacsim.watch(game, "ca", seed=1)
    started = time.perf_counter()
    player = pacsim.watch(game, "ca")
    player.still_png()
    show(f"watch a game of {player.replay.result['ticks']:,} ticks", time.perf_counter() - started, "s")
    with tempfile.TemporaryDirectory() as folder:
        show("save it", wall_seconds(lambda: player.replay.save(Path(folder, "game.json"))), "s")
        show("load it", wall_seconds(lambda: pacsim.load_replay(Path(folder, "game.json"))), "s")
        show("a GIF of all of it", wall_seconds(lambda: player.save_gif(Path(folder, "game.gif"))), "s")


if __name__ == "__main__":
    own_agents()
    environments()
    replays()
