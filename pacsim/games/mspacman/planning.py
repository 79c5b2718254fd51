"""A forward model: the one `step`, with a stock team guessing the ghosts' moves."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.ghosts.stock import (
    aggressive_request,
    legacy2_request,
    legacy_request,
    random_request,
)
from pacsim.games.mspacman.paths import maze_of
from pacsim.games.mspacman.rules import has_decision, step
from pacsim.games.mspacman.state import NEUTRAL

GHOST_MODELS = ("random", "aggressive", "legacy", "legacy2")
RANDOM, AGGRESSIVE, LEGACY, LEGACY2 = range(len(GHOST_MODELS))


@kernel
def _modelled_request(state: Record, world: Record, model: int, mind: Record) -> int:
    if model == AGGRESSIVE:
        return aggressive_request(state, world, mind)
    if model == LEGACY:
        return legacy_request(state, world, mind)
    return legacy2_request(state, world, mind) if model == LEGACY2 else random_request(state, world, mind)


@inline
def _request(state: Record, world: Record, number: int, model: int, mind: Record) -> int:
    if not has_decision(state.ghosts[number], maze_of(state, world)):
        return NEUTRAL
    state.deciding = number
    return _modelled_request(state, world, model, mind)


@kernel
def imagine_step(state: Record, world: Record, move: int, model: int, mind: Record) -> None:
    """Advance a copy of the state by a tick, drawing on the planner's own stream. No random reversal."""
    ghost_moves = (
        _request(state, world, 0, model, mind),
        _request(state, world, 1, model, mind),
        _request(state, world, 2, model, mind),
        _request(state, world, 3, model, mind),
    )
    step(state, world, move, ghost_moves, False, mind.rng)
