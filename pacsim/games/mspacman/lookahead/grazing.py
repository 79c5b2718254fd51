"""What a pill is worth beyond its points: the time that eating it now saves on the rest of the level."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.senses import nearest_pill, nearest_power_pill, pill_by_rank
from pacsim.games.mspacman.state import MAX_PILLS, NODES_PER_TILE, NOWHERE

_FEW_PILLS, _MANY_PILLS = 4, 200
_LANDMARKS = 24  # this many of the pills left stand for them all

GRAZER = record(
    **dict.fromkeys(("pill_worth", "tidiness", "outskirts", "pill_pull", "haste"), np.float64),
    remoteness=(np.float32, MAX_PILLS),  # by how many steps each lies further from the rest than is usual
)


@kernel
def survey_pills(grazer: Record, state: Record, maze: Record) -> None:
    spacing, seen, total = state.pills_left // _LANDMARKS + 1, 0, 0.0
    for pill in range(maze.pills + maze.power_pills):
        grazer.remoteness[pill] = 0
    for landmark in range(maze.pills):
        seen += has_pill(state, landmark)
        if has_pill(state, landmark) and seen % spacing == 0:
            for pill in range(maze.pills):
                steps = distance(maze, maze.pill_node[landmark], maze.pill_node[pill])
                grazer.remoteness[pill] += steps / (state.pills_left // spacing)
    for pill in range(maze.pills):
        total += grazer.remoteness[pill] * has_pill(state, pill)
    for pill in range(maze.pills):
        grazer.remoteness[pill] -= total / max(state.pills_left, 1)


@inline
def _time_saved(grazer: Record, pills_left: int) -> float:
    """A tour of n pills is about as long as the root of n, so each of the last few saves the most."""
    return grazer.pill_worth * np.sqrt(_MANY_PILLS / (pills_left + 1))


@inline
def _pills_beside(state: Record, maze: Record) -> int:
    count = 0
    for rank in range(1, min(5, maze.pills + maze.power_pills)):
        pill = pill_by_rank(maze, state.pac, rank)
        if distance(maze, state.pac, maze.pill_node[pill]) > NODES_PER_TILE + 1:
            break
        count += has_pill(state, pill)
    return count


@kernel
def meal_worth(grazer: Record, state: Record, maze: Record, surveyed: bool) -> float:
    """The worth of the pill or power pill that she has just eaten. The survey holds for one level."""
    # Finishing a row of pills saves a trip back, and splitting one in two costs a trip.
    worth = _time_saved(grazer, state.pills_left) + grazer.tidiness * (1 - _pills_beside(state, maze))
    return worth + surveyed * grazer.outskirts * grazer.remoteness[maze.pill_at[state.pac]]


@inline
def level_worth(grazer: Record) -> float:
    """The worth of the meal that ends a level."""
    return _time_saved(grazer, 0) + 2 * grazer.tidiness


@inline
def walk_to_next_meal(grazer: Record, state: Record, maze: Record) -> float:
    """Its cost. The last few pills wait for the power pills, whose ghosts the end of the level would save."""
    if state.pills_left > _FEW_PILLS or state.power_pills_left == 0:
        meal = nearest_pill(state, maze, state.pac, False)
    else:
        meal = nearest_power_pill(state, maze, state.pac)
    return 0.0 if meal == NOWHERE else grazer.pill_pull * distance(maze, state.pac, meal)


@inline
def idling(grazer: Record, state: Record, root: Record) -> float:
    """The cost of a tick that passes before a plan's first few meals.

    Risks fade with time faster than gains do, so without this she would always plan to set off later.
    """
    return grazer.haste / (1 + state.pills_eaten - root.pills_eaten) if state.level == root.level else 0.0
