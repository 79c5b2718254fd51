"""CAp-Man, from "A Cellular Automaton Based Controller for a Ms. Pac-Man Agent" (section 3.2.1).

The report's pseudocode, in `automaton/`:

    WHILE N != 0                  grid.run, where N is `updates`
      FOREACH non-empty cell      grid.update
        cell.dominate(...)        grid.dominates and grid.passed_on, by the rules in table.py
    PACMAN.bestMove(...)          choice.choose
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pacsim.core.agent import Agent
from pacsim.core.compile import inline, kernel
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import Record
from pacsim.core.seat import Controller, mind
from pacsim.games.mspacman.automaton import picture, table
from pacsim.games.mspacman.automaton.choice import best_moves, choose, is_lost
from pacsim.games.mspacman.automaton.grid import GRID, run
from pacsim.games.mspacman.drawing import node_pixels, view_maze
from pacsim.games.mspacman.paths import count_moves, distance, maze_of
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.senses import nearest_power_pill, pill_by_rank
from pacsim.games.mspacman.state import FAR, GHOSTS, NEUTRAL, NOWHERE, Move

MAX_UPDATES = 250
MIND_FIELDS = {"updates": np.int64, "fallback": np.bool_, "first_pill_decides": np.bool_, "grid": GRID}
MIND = mind(**MIND_FIELDS)


@inline
def _updates_that_matter(state: Record, maze: Record, mind: Record) -> int:
    """With nothing but pills in range, the first to arrive decides her move, so the rest can be skipped."""
    reach = mind.updates + 1
    if not mind.first_pill_decides:
        return mind.updates
    for number in range(GHOSTS):
        if 0 <= distance(maze, state.pac, state.ghosts[number].node) <= reach:
            return mind.updates
    power_pill = nearest_power_pill(state, maze, state.pac)
    if power_pill != NOWHERE and distance(maze, power_pill, state.pac) <= reach:
        return mind.updates
    for rank in range(maze.pills + maze.power_pills):
        pill = pill_by_rank(maze, state.pac, rank)
        steps = distance(maze, state.pac, maze.pill_node[pill])
        if steps > reach or (steps > 0 and has_pill(state, pill)):
            return min(steps - 1, mind.updates)
    return mind.updates


@kernel
def follow_automaton(state: Record, world: Record, mind: Record) -> int:
    maze = maze_of(state, world)
    run(mind.grid, state, maze, _updates_that_matter(state, maze, mind), 1, mind.rng)
    return choose(mind.grid, state, maze, maze.exits[state.pac], mind.fallback, mind.rng)


@dataclass(frozen=True, kw_only=True)
class Automaton(Agent):
    """Values spread through the maze by domination, and she steps onto the best cell beside her.

    `fallback` and `solid_ghosts` are our additions. With both off, this is the report's text as written.
    """

    name = "ca"
    controller = Controller(follow_automaton, MIND)
    updates: int = parameter(17, 0, MAX_UPDATES, doc="updates of the automaton each tick")
    decay: float = parameter(0.1, 0, 0.25, doc="the share of strength lost at each step")
    noise: float = parameter(0.001, 0, 0.1, doc="the width of the uniform noise on that share")
    dominates: str = parameter(table.PUBLISHED_DOMINATION, doc="which values overwrite which")
    prefers: str = parameter(table.PUBLISHED_PREFERENCE, doc="her order of preference")
    fallback: bool = parameter(True, doc="among empty cells, head for the nearest pill")
    solid_ghosts: bool = parameter(True, doc="a hunting ghost's own cell cannot be overwritten")

    def __post_init__(self) -> None:
        if isinstance(self.dominates, Mapping):
            object.__setattr__(self, "dominates", table.domination_text(self.dominates))
        super().__post_init__()
        table.parse_domination(self.dominates)
        table.check_preference(self.prefers)

    def prepare(self, mind: Record) -> None:
        super().prepare(mind)
        grid = mind.grid
        self.fill(grid)
        table.fill_table(grid.rules, self.dominates, self.prefers)
        grid.rules.ranked &= self.noise / 2 <= self.decay  # or a value may come back stronger than it left
        mind.first_pill_decides = self._first_pill_decides()

    def _first_pill_decides(self) -> bool:
        """Whether she wants pills, none replaces another, and noise cannot make a later one stronger."""
        least, most = 1 - self.decay - self.noise / 2, 1 - self.decay + self.noise / 2
        return (
            self.prefers.index("p") < self.prefers.index("e")
            and not table.parse_domination(self.dominates)[table.PILL, table.PILL]
            and most ** (self.updates + 1) < 0.999 * least**self.updates
        )

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        maze = view_maze(sight, board)
        overlay, cells, move = self.unfold(sight, maze, mind, step)
        picture.paint_maze_cells(overlay, cells, maze)
        picture.mark_choice(overlay, cells, maze.neighbour[sight.pac], node_pixels(maze, sight.pac), move)
        return overlay

    def unfold(self, state: Record, maze: Record, mind: Record, step: int) -> tuple[Overlay, np.ndarray, int]:
        """The whole maze's cells after `step` updates, the move that they would give, and words for it."""
        updates = self.updates if step < 0 else min(step, self.updates)
        self.spread(state, maze, mind, updates)
        move, caption = self.conclude(state, maze, mind, final=updates == self.updates)
        return Overlay(caption, steps=self.updates + 1, legend=picture.LEGEND), mind.grid.cells, move

    def spread(self, state: Record, maze: Record, mind: Record, updates: int) -> None:
        """Update every cell of the maze, and not only those that can reach her."""
        run(mind.grid, state, maze, updates, FAR, mind.rng)

    def conclude(self, state: Record, maze: Record, mind: Record, final: bool) -> tuple[int, str]:
        exits = maze.exits[state.pac]
        if not exits:
            return NEUTRAL, "She cannot move."
        best = best_moves(mind.grid, maze, state.pac, exits)
        move = choose(mind.grid, state, maze, exits, self.fallback, mind.rng)
        reason = ""
        if self.fallback and is_lost(mind.grid, maze, state.pac, best):
            reason = " With no goal in range, the way to the nearest pill breaks the tie if it can."
        elif count_moves(best) > 1:
            reason = " It is a tie, so that is a guess."
        seen = picture.describe_choice(mind.grid.cells, maze.neighbour[state.pac])
        return move, f"{seen} She {'goes' if final else 'would go'} {Move(move).name.lower()}.{reason}"
