"""The platformer, on generated levels. Making each level is part of the time."""

from functools import partial

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.match import Match
from pacsim.core.records import blank, clone
from pacsim.games.platformer import AStar, Game
from pacsim.games.platformer.planning.tree import ACTIONS, ACTIONS_WITHOUT_DUCKING
from pacsim.games.platformer.rules import step
from pacsim.games.platformer.state import SIGHT, STATE, copy_state
from speed.games import Setup, played, ticks
from speed.measure import sized, timed

HARD, LONG = Game(difficulty=15), Game(difficulty=15, length=3200)
SETUP = Setup(
    Game(),
    large=partial(Game, length=3200, time_limit=20),
    map_setting="level",
    maps=lambda: {game.length: str(game.level_of(0)) for game in (HARD, LONG)},
    map_unit="columns",
    films=(Game(), Game(length=3200)),
    film_agent="astar",
)


@kernel
def copy_and_step(sights, scratch, count):
    for number in range(count):
        sight = sights[number // len(ACTIONS) % len(sights)]
        copy_state(scratch, sight.state)
        step(scratch, sight.terrain, ACTIONS[number % len(ACTIONS)])
    return count


def watch_astar(levels):
    """Every screen that `astar` sees on some levels, and how many children its budget is charged for."""
    match, sights, families = Match(HARD, AStar()), [], 0
    for seed in range(levels):
        match.begin(seed)
        while match.playing:
            match.advance(AStar().hold)
            sights.append(clone(match.record.stage.sight))
            families += int(match.players[0].keeps_alive["family_count"])
    return np.array(sights, SIGHT), families * ACTIONS_WITHOUT_DUCKING


def special():
    for difficulty in (0, 15):
        label, game = f"`forward`, difficulty {difficulty}", Game(difficulty=difficulty)
        yield played(label, game, "forward", 1000, original="178,000 to 195,000", cold=False)
    seen = {levels: watch_astar(levels) for levels in (2, 20)}
    steps = sized(copy_and_step, seen[20][0], blank(STATE))
    yield timed("copy and step, difficulty 15", steps, 10**6, "steps", counts="steps", original=364_000)

    def search(levels):
        ticks(HARD, "astar", levels)
        return seen[levels][1]

    warm = partial(timed, cold=False)
    yield warm("`astar`'s search there", sized(search), 2, "levels", counts="children", original=120_000)

    def run(length):
        return ticks(Game(difficulty=15, length=length), "astar", 2)

    yield warm("`astar` on two such levels", sized(run), 320, "columns", counts="ticks", original=3500)
