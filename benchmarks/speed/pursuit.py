"""Pursuit, against two pursuers. It has no map, and a game is a few ticks long."""

from functools import partial

from pacsim.games import pursuit
from speed.games import Setup, ticks
from speed.measure import sized, timed

GAME = pursuit.Game(pursuers=2)
SETUP = Setup(GAME, flags=("--pursuers", "2"), film_agent="planner")


def gather(games):
    return pursuit.escapes(GAME, "evolved-two", games, seed=10**6)


def special():
    yield timed("gather escapes", sized(lambda games: len(gather(games))), 500, "games", counts="examples")
    examples = gather(20_000)

    def remembering(count):
        return partial(ticks, GAME, pursuit.Memory.of(examples[:count], neighbours=5), 1000)

    yield timed("1,000 games of `memory`", remembering, 10_000, "examples", counts="ticks")
