"""Whether she can outlive a move: a search of her routes, played out on the forward model."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record, record
from pacsim.games.mspacman.paths import forward_moves, includes, maze_of, nth_move
from pacsim.games.mspacman.planning import imagine_step
from pacsim.games.mspacman.state import NEUTRAL, STATE

MAX_HORIZON = 200
_MAX_FORKS = 48  # a route that passes more junctions goes straight through the rest

_FORK = record(state=STATE, untried=np.int64)
ESCAPE = record(
    horizon=np.int64,
    ghost_model=np.int64,
    effort=np.int64,
    future=STATE,
    forks=(_FORK, _MAX_FORKS),
    trail=(np.int16, MAX_HORIZON),
    best_trail=(np.int16, MAX_HORIZON),  # where she stands after each tick of the longest-lived route
    trail_length=np.int64,
)


@kernel
def survival(state: Record, world: Record, move: int, escape: Record, mind: Record) -> int:
    """The most ticks, up to the horizon, that she lives by any route that starts with this open move.

    Routes never turn back. The search is depth first, and gives up after imagining `effort` ticks.
    """
    future, maze, forks, longest = escape.future, maze_of(state, world), 0, 0
    copy_record(future, state)
    escape.trail_length = 0
    for _ in range(escape.effort):
        imagine_step(future, world, move, escape.ghost_model, mind)
        ticks = future.time - state.time
        if future.deaths > state.deaths:
            if ticks - 1 > longest:
                longest = _keep_trail(escape, ticks - 1)
            if forks == 0:
                break
            fork = escape.forks[forks - 1]
            copy_record(future, fork.state)
            move = nth_move(fork.untried, 0)
            fork.untried &= ~(1 << move)
            forks -= fork.untried == 0
            continue
        if future.over or future.level != state.level:
            _keep_trail(escape, ticks - 1)
            return escape.horizon
        escape.trail[ticks - 1] = future.pac
        if ticks == escape.horizon:
            return _keep_trail(escape, ticks)
        move = maze.onward[future.pac, future.heading]
        if move == NEUTRAL:
            moves = forward_moves(maze, future.pac, future.heading)
            move = future.heading if includes(moves, future.heading) else nth_move(moves, 0)
            if forks < _MAX_FORKS:
                copy_record(escape.forks[forks].state, future)
                escape.forks[forks].untried = moves & ~(1 << move)
                forks += 1
    return longest


@inline
def _keep_trail(escape: Record, ticks: int) -> int:
    for tick in range(ticks):
        escape.best_trail[tick] = escape.trail[tick]
    escape.trail_length = ticks
    return ticks
