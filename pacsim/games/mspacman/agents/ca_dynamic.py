"""The automaton report's first extension (5.1): the automaton decides for itself how many updates to make."""

from dataclasses import dataclass, replace

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record, clone
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.agents.ca import MAX_UPDATES, MIND_FIELDS, Automaton
from pacsim.games.mspacman.automaton.choice import best_moves, choose, is_lost
from pacsim.games.mspacman.automaton.grid import seed, update
from pacsim.games.mspacman.paths import maze_of

_MIND = mind(**MIND_FIELDS, patience=np.int64, updates_made=np.int64)
_UNSETTLED = -1
_SPARE_UPDATES = 8  # most choices have stopped changing by then


@inline
def _settle_within(state: Record, maze: Record, mind: Record, horizon: int) -> int:
    """Update until her choice has stood for `patience` updates. Returns how many that took."""
    grid, exits = mind.grid, maze.exits[state.pac]
    seed(grid, state, maze, horizon + 1, mind.rng)
    choice, since = best_moves(grid, maze, state.pac, exits), 0
    for made in range(horizon + 1):
        if made - since >= mind.patience and not is_lost(grid, maze, state.pac, choice):
            return made
        if made < horizon and update(grid, maze, state.pac, horizon - made):
            best = best_moves(grid, maze, state.pac, exits)
            if best != choice:
                choice, since = best, made + 1
    return _UNSETTLED


@kernel
def _settle(state: Record, maze: Record, mind: Record) -> int:
    """Only cells within a horizon are updated. If that is too near, it starts again on the same noise."""
    horizon, noise = min(mind.patience + _SPARE_UPDATES, mind.updates), mind.rng.state
    while True:
        made = _settle_within(state, maze, mind, horizon)
        if made != _UNSETTLED:
            return made
        if horizon == mind.updates:
            return horizon
        horizon, mind.rng.state = min(2 * horizon, mind.updates), noise


@kernel
def follow_settled_automaton(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    mind.updates_made += _settle(state, maze, mind)
    return choose(mind.grid, state, maze, maze.exits[state.pac], mind.fallback, mind.rng)


@dataclass(frozen=True, kw_only=True)
class DynamicAutomaton(Automaton):
    """The automaton, stopped once her choice is stable and kept going while she is undecided.

    She is undecided while the best cells beside her are several empty ones. The mind's `updates_made`
    counts a game's updates.
    """

    name = "ca-dynamic"
    controller = Controller(follow_settled_automaton, _MIND)
    updates: int = parameter(40, 0, MAX_UPDATES, doc="the most updates in a tick")
    patience: int = parameter(6, 0, MAX_UPDATES, doc="it stops when her choice has stood this many updates")

    def unfold(self, state: Record, maze: Record, mind: Record, step: int) -> tuple[Overlay, np.ndarray, int]:
        made = _settle(state, maze, clone(mind))
        overlay, cells, move = Automaton.unfold(replace(self, updates=made), state, maze, mind, step)
        reason = "reached its limit" if made == self.updates else "settled"
        overlay.caption += f" The automaton {reason} after {made} updates."
        return overlay, cells, move
