"""The smallest game that keeps the contract: call a coin twenty times, a point for each right call."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from pacsim.core import game
from pacsim.core.agent import Agent, Role
from pacsim.core.compile import kernel
from pacsim.core.parameters import parameter
from pacsim.core.pointers import copy_record
from pacsim.core.records import record
from pacsim.core.rng import GAME_STREAM, RNG, chance, seed_stream
from pacsim.core.scene import Scene
from pacsim.core.seat import Controller, ask, mind
from pacsim.core.view import View

STATE = record(score=np.int32, ticks=np.int32)
MATCH = record(state=STATE, rng=RNG)
WORLD = record(heads=np.float64, tosses=np.int64)


@kernel
def begin(match, world, table):
    match.state.score = match.state.ticks = 0
    seed_stream(match.rng, table.seed, GAME_STREAM)
    return 0


@kernel
def advance(match, world, table):
    call = ask(table.seats[0], match.state, world)
    match.state.score += call == chance(match.rng, world.heads)
    match.state.ticks += 1
    return int(match.state.ticks < world.tosses)


@kernel
def report(match, world, output):
    copy_record(output, match.state)
    return 0


@kernel
def guess(state, world, mind):
    return int(chance(mind.rng, mind.heads))


@dataclass(frozen=True, kw_only=True)
class Guesser(Agent):
    """Calls heads with a fixed probability."""

    name = "guesser"
    controller = Controller(guess, mind(heads=np.float64))
    heads: float = parameter(0.5, 0, 1, doc="how often it calls heads")


class CoinView(View):
    MOVES = (0, 1)


@dataclass(frozen=True, kw_only=True)
class Coins(game.Game):
    name = "coins"
    engine = game.Engine(MATCH, WORLD, STATE, STATE, begin, advance, report, report)
    role = Role("coins", "agent", STATE, WORLD, CoinView, [Guesser])
    heads: float = parameter(0.8, 0, 1)
    tosses: int = parameter(20, 1)

    def scene(self, frames, start):
        scene = Scene((200, 20), len(frames), ticks_per_second=5, status={"score": frames["score"]})
        scene.animate(Image.new("RGBA", (8, 8), "gold"), 10 + 9 * frames["score"], 10)
        return scene
