"""Learns what each ghost tends to do from the turns it takes, and plays the game forward on that belief."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.core.rng import RNG
from pacsim.games.mspacman.ghosts.stock import chase, chase_through_walls, flee, is_afraid, legacy2_request
from pacsim.games.mspacman.paths import includes, maze_of
from pacsim.games.mspacman.rules import has_decision, step
from pacsim.games.mspacman.state import GHOSTS, NEUTRAL

HABITS = (
    "chases by path",
    "chases by straight line",
    "chases by rows and columns",
    "heads her off",
    "flees",
    "chases unless afraid",
    "scatters when crowded",
    "goes straight on",
)
BY_PATH, BY_LINE, BY_GRID, HEADS_OFF, FLEES, TIMID, SCATTERS, STRAIGHT_ON = range(len(HABITS))
_HABIT_COUNT = len(HABITS)
_MEMORY = 64  # turns; older ones fade, so that a ghost may change its ways
_FIRST_HIT_RATE = 0.7
_CHANCE_LEAN = 0.35  # by luck, a wanderer may lately have chased this much more often than it fled

_BELIEF = record(hit_rates=(np.float32, _HABIT_COUNT), turns=np.int32, habit=np.int32)
MODEL = record(
    beliefs=(_BELIEF, (GHOSTS, 2)),  # about each ghost as it hunts, and as it is edible
    rng=RNG,  # `step` wants one, but draws nothing, since every habit names an open way
)


@kernel
def start_believing(model: Record) -> None:
    """Until it is seen to do otherwise, a ghost is thought to chase her, and to flee when edible."""
    for number in range(GHOSTS):
        for edible in range(2):
            belief = model.beliefs[number, edible]
            belief.habit = FLEES if edible else BY_PATH
            for habit in range(_HABIT_COUNT):
                belief.hit_rates[habit] = _FIRST_HIT_RATE


@inline
def doubt(model: Record, number: int, edible: bool) -> float:
    """The share of a ghost's recent turns that its likeliest habit fails to explain."""
    belief = model.beliefs[number, int(edible)]
    return 1 - belief.hit_rates[belief.habit]


@inline
def hostility(model: Record, number: int) -> float:
    """0 for a ghost that wanders, and 1 for one that always comes for her."""
    hit_rates = model.beliefs[number, 0].hit_rates
    return max(hit_rates[BY_PATH] - hit_rates[FLEES] - _CHANCE_LEAN, 0) / (1 - _CHANCE_LEAN)


@kernel
def _turn(state: Record, world: Record, number: int, habit: int, model: Record) -> int:
    """The way that a ghost with this habit takes from its junction."""
    ghost, maze = state.ghosts[number], maze_of(state, world)
    if habit == SCATTERS:
        state.deciding = number
        return legacy2_request(state, world, model)
    if habit in (BY_LINE, BY_GRID):
        return chase_through_walls(ghost, maze, state.pac, habit == BY_LINE)
    if habit == HEADS_OFF and includes(maze.exits[state.pac], state.heading):
        return chase(ghost, maze, maze.corridors[state.pac, state.heading].end)
    if habit == STRAIGHT_ON and includes(maze.exits[ghost.node], ghost.heading):
        return ghost.heading
    # Where there is no straight on, expect whichever turn is worse for her.
    evades = habit == FLEES or (habit == STRAIGHT_ON and ghost.edible_time > 0)
    if evades or (habit == TIMID and is_afraid(ghost, state, maze)):
        return flee(ghost, maze, state.pac)
    return chase(ghost, maze, state.pac)


@kernel
def learn(model: Record, before: Record, after: Record, world: Record) -> None:
    """Credit the habits that foretold each turn taken in one tick. `before` must be her own copy."""
    if after.power_pills_eaten > before.power_pills_eaten:
        return  # they had no choice but to turn round
    for number in range(GHOSTS):
        ghost, taken = before.ghosts[number], after.ghosts[number].heading
        if taken != NEUTRAL and has_decision(ghost, maze_of(before, world)):  # and was not sent home
            belief = model.beliefs[number, int(ghost.edible_time > 0)]
            belief.turns = min(belief.turns + 1, _MEMORY)
            for habit in range(_HABIT_COUNT):
                hit = _turn(before, world, number, habit, model) == taken
                belief.hit_rates[habit] += (hit - belief.hit_rates[habit]) / (belief.turns + 1)
            for habit in range(_HABIT_COUNT):
                if belief.hit_rates[habit] > belief.hit_rates[belief.habit]:
                    belief.habit = habit


@inline
def _expected_turn(state: Record, world: Record, number: int, model: Record) -> int:
    ghost = state.ghosts[number]
    if not has_decision(ghost, maze_of(state, world)):
        return NEUTRAL
    habit = model.beliefs[number, int(ghost.edible_time > 0)].habit
    return _turn(state, world, np.int64(number), np.int64(habit), model)  # type: ignore[arg-type]


@kernel
def foresee(state: Record, world: Record, move: int, model: Record) -> None:
    """Advance a copy of the state by a tick, in which every ghost keeps to its likeliest habit."""
    turns = (
        _expected_turn(state, world, 0, model),
        _expected_turn(state, world, 1, model),
        _expected_turn(state, world, 2, model),
        _expected_turn(state, world, 3, model),
    )
    step(state, world, move, turns, False, model.rng)
