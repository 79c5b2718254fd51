"""How to share out the food, and in which order to eat it: a two-salesman tour, found by annealing.

The tour is one list with HOME somewhere in it. The lower-numbered member eats from the front as far as HOME,
and the other from the back, so that reversing or rotating a stretch can also trade food between them.
HOME may be there twice. Then what lies between is left uneaten, for a team wins without the last two.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.champion.memory import GUARDING
from pacsim.games.ctf.agents.champion.standing import pressure
from pacsim.games.ctf.agents.senses import mover
from pacsim.games.ctf.geometry import cells_of, distance
from pacsim.games.ctf.state import SPARE_FOOD, UNREACHABLE

HOME = -1
UNRANKED = 99
TRIALS = 80  # changes tried each turn
RETHINK = 40  # the team's turns between fresh searches, which escape a tour that no one change improves
MOST_STOPS = 64  # such a search grows with the tour, up to this


@kernel
def improve_tour(sight: Record, board: Record, mind: Record) -> None:
    """Afterwards `tour.rank` gives each food's place in the mover's share, or UNRANKED."""
    tour = mind.tour
    _update_stops(sight, board, tour, mind.skipping)
    skip_cost = mind.skip_cost * (1 - pressure(sight, board, mind))
    length = _anneal(sight, board, mind, skip_cost, TRIALS, 0.0)
    if mind.annealing and tour.age % RETHINK == 0:
        _copy(tour.spare, tour.stops, tour.count)
        if (
            _anneal(sight, board, mind, skip_cost, mind.effort * min(tour.count, MOST_STOPS), mind.heat)
            >= length
        ):
            _copy(tour.stops, tour.spare, tour.count)
    tour.age += 1
    is_mine = True
    for rank in range(tour.count):
        stop = tour.stops[rank if sight.mover < 2 else tour.count - 1 - rank]
        is_mine &= stop != HOME
        if stop != HOME:
            tour.rank[stop] = rank if is_mine else UNRANKED


@kernel
def _anneal(sight: Record, board: Record, mind: Record, skip_cost: float, trials: int, heat: float) -> float:
    """Keeps each random change that adds no more than the heat, which falls to 0. Returns the length."""
    tour, current = mind.tour, _length(sight, board, mind, skip_cost)
    for trial in range(trials):
        one, other = below(mind.rng, tour.count), below(mind.rng, tour.count)
        first, end = min(one, other), max(one, other) + 1
        cut = first + below(mind.rng, end - first)
        # A reversal, after reversing none, one or both parts of the stretch: all of 2-opt and 3-opt.
        parts = below(mind.rng, 4)
        _reverse_parts(tour, first, cut, end, parts)
        _reverse(tour, first, end)
        length = _length(sight, board, mind, skip_cost)
        if length <= current + heat * (1 - trial / trials):
            current = length
        else:
            _reverse(tour, first, end)
            _reverse_parts(tour, first, cut, end, parts)
    return current


@inline
def _copy(target: np.ndarray, source: np.ndarray, count: int) -> None:
    for number in range(count):
        target[number] = source[number]


@kernel
def _update_stops(sight: Record, board: Record, tour: Record, skipping: bool) -> None:
    """Drop the food that has gone, and add what is new and can be reached."""
    if tour.count == 0:
        tour.stops[0], tour.stops[1], tour.count = HOME, HOME, 1 + skipping
    kept = 0
    for number in range(tour.count):
        stop = tour.stops[number]
        if stop == HOME or sets.holds(sight.food, stop):
            tour.stops[kept] = stop
            kept += 1
        else:
            sets.remove(tour.listed, stop)
    team = mover(sight) & 1
    first, end = cells_of(board, 1 - team)
    for cell in range(first, end):
        is_new = sets.holds(sight.food, cell) and not sets.holds(tour.listed, cell)
        if is_new and board.steps_home[team, cell] < UNREACHABLE:
            sets.add(tour.listed, cell)
            tour.stops[kept] = cell
            kept += 1
    tour.count = kept


@kernel
def _length(sight: Record, board: Record, mind: Record, skip_cost: float) -> float:
    """The longer share, plus a part of both so that the shorter is not walked wastefully."""
    tour, team = mind.tour, mover(sight) & 1
    longest, total, skipped = 0, 0, tour.count - 1 - mind.skipping
    for member in range(2):
        place, steps = sight.players[team + 2 * member].cell, 0
        number = member * (tour.count - 1)
        while tour.stops[number] != HOME:
            steps += distance(board, place, tour.stops[number])
            place = tour.stops[number]
            number += 1 - 2 * member
            skipped -= 1
        if steps > 0 and mind.plans[member].task >= GUARDING:
            steps += mind.guard_handicap
        steps += board.steps_home[team, place]
        longest, total = max(longest, steps), total + steps
    return longest + mind.thrift * total + skip_cost * skipped + UNREACHABLE * max(skipped - SPARE_FOOD, 0)


@inline
def _reverse_parts(tour: Record, first: int, cut: int, end: int, parts: int) -> None:
    if parts & 1:
        _reverse(tour, first, cut)
    if parts & 2:
        _reverse(tour, cut, end)


@inline
def _reverse(tour: Record, first: int, end: int) -> None:
    for offset in range((end - first) // 2):
        left, right = first + offset, end - 1 - offset
        tour.stops[left], tour.stops[right] = tour.stops[right], tour.stops[left]
