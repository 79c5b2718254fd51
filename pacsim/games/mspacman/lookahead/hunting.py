"""What the edible ghosts promise, and how far a hunt that was planned on guessed turns can be trusted."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.lookahead.habits import doubt
from pacsim.games.mspacman.lookahead.pricing import FULL_YIELD, usual_yield
from pacsim.games.mspacman.paths import distance
from pacsim.games.mspacman.state import FAR, GHOSTS, NEUTRAL, NOWHERE

_ESTIMATE = ("hope", "chase_time", "chase_spread", "chase_blur", "interception")
HUNTER = record(
    **dict.fromkeys((*_ESTIMATE, "greed", "fickleness", "haze", "margin"), np.float64),
    # Set before each search:
    weight=np.float64,  # of a hunt's points, beside the time that pills save
    distrust=np.float64,  # the share of her trust in a planned hunt that is lost each tick
)


@kernel
def size_up_prey(hunter: Record, state: Record, model: Record) -> None:
    hunter.weight, hunter.distrust = (FULL_YIELD / usual_yield(state)) ** hunter.greed, 0
    for number in range(GHOSTS):
        hunter.distrust += hunter.fickleness * doubt(model, number, True) / 1000


@inline
def shorten_hunt(hunter: Record, state: Record, model: Record) -> None:
    """Allows for wrong guesses. It cuts an even number of ticks, as edible ghosts move on the odd ones."""
    for number in range(GHOSTS):
        ghost, cut = state.ghosts[number], 2 * int(hunter.margin * doubt(model, number, True) / 2)
        ghost.edible_time = max(ghost.edible_time - cut, 0)


@inline
def trust_lost(hunter: Record, state: Record, ticks: int) -> float:
    """The share of her trust in the ghosts' guessed turns that these ticks cost."""
    for number in range(GHOSTS):
        if state.ghosts[number].edible_time > 0:
            return min(hunter.distrust * ticks, 1)
    return min(hunter.distrust * ticks * hunter.haze, 1)


@inline
def _first_leg(hunter: Record, ghost: Record, maze: Record, pac: int) -> float:
    """The steps to a ghost, allowing for the junction that it is bound for."""
    steps, onward = distance(maze, pac, ghost.node), maze.onward[ghost.node, ghost.heading]
    if onward == NEUTRAL:
        return float(steps)
    drift = distance(maze, pac, maze.corridors[ghost.node, onward].end) - steps
    # At half her speed, it can cut the chase by a third, or double it.
    return steps + hunter.interception * min(max(drift, -steps / 3), steps)


@inline
def _next_prey(state: Record, maze: Record, node: int, caught: int) -> tuple[int, int]:
    """The nearest edible ghost whose bit is not set in `caught`, and the steps to it."""
    prey, least = NOWHERE, FAR
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if ghost.edible_time > 0 and not caught >> number & 1 and distance(maze, node, ghost.node) < least:
            prey, least = number, distance(maze, node, ghost.node)
    return prey, least


@inline
def _tour(hunter: Record, state: Record, maze: Record, prey: int) -> float:
    """The points to expect from going to this ghost, and from then on always to the nearest."""
    ticks = hunter.chase_time * _first_leg(hunter, state.ghosts[prey], maze, state.pac)
    points, total, caught = state.ghost_value, 0.0, 0
    while prey != NOWHERE:
        ghost, spread = state.ghosts[prey], hunter.chase_spread + hunter.chase_blur * ticks
        total += points * min(max(0.5 + (ghost.edible_time - ticks) / (2 * spread), 0), 1)
        points, caught = 2 * points, caught | 1 << prey
        prey, steps = _next_prey(state, maze, ghost.node, caught)
        ticks += hunter.chase_time * steps
    return total


@kernel
def hunt_prospect(hunter: Record, state: Record, maze: Record) -> float:
    best = 0.0
    for first in range(GHOSTS):
        if state.ghosts[first].edible_time > 0:
            best = max(best, _tour(hunter, state, maze, first))
    return hunter.hope * hunter.weight * best
