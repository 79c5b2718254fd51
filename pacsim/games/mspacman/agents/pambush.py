"""ICE Pambush (Thawonmas and Matsumoto, 2009), reconstructed: seven rules, path costs and an ambush.

The rules are `first_rule` in `ambush/priorities.py`, and the costs are in `ambush/routes.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.lib.recfunctions import unstructured_to_structured

from pacsim.core.agent import Agent
from pacsim.core.errors import InputError
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter, whole_number
from pacsim.core.records import Record, clone
from pacsim.core.seat import Controller
from pacsim.games.mspacman.ambush import picture
from pacsim.games.mspacman.ambush.priorities import AMBUSHER, DISTANCE_NAMES, follow_priorities
from pacsim.games.mspacman.ambush.routes import COSTS
from pacsim.games.mspacman.drawing import view_maze
from pacsim.games.mspacman.state import MAX_MAZES

DISTANCES, PATH_COSTS = DISTANCE_NAMES, tuple(COSTS.names or ())
_NAMES = DISTANCES + PATH_COSTS


@dataclass(frozen=True, kw_only=True)
class Pambush(Agent):
    """Waits by a power pill until the ghosts are close. Otherwise takes the cheapest path to a target.

    Distances are in steps. A tile is four steps, and walking one costs 1.
    """

    name = "pambush"
    controller = Controller(follow_priorities, AMBUSHER)
    wait_pill: int = parameter(20, 0, 60, doc="rule 1: she waits by a power pill this near")
    wait_ghost: int = parameter(16, 0, 60, doc="rule 1: while no hunter is nearer to her than this")
    wait_gap: int = parameter(24, 0, 60, doc="rule 1: or nearer to the power pill than this")
    spring_ghost: int = parameter(32, 0, 100, doc="rule 2: with a hunter this near, she takes a power pill")
    spring_pill: int = parameter(24, 0, 100, doc="rule 2: if it is this near")
    power_ghost: int = parameter(32, 0, 100, doc="rule 3: with a hunter this near, she seeks any power pill")
    wary_hunt_ghost: int = parameter(32, 0, 100, doc="rule 4: with a hunter this near, she hunts warily")
    wary_hunt_prey: int = parameter(32, 0, 150, doc="rule 4: if an edible ghost is this near")
    wary_ghost: int = parameter(32, 0, 100, doc="rule 5: with a hunter this near, she eats pills warily")
    hunt_prey: int = parameter(32, 0, 150, doc="rule 6: she hunts an edible ghost this near")
    ghost_cost: float = parameter(500.0, 0, 2000, doc="of a hunter d tiles from a junction, over (1 + d)²")
    receding_cost: float = parameter(100.0, 0, 2000, doc="the same for a hunter that is moving away from it")
    cut_off_cost: float = parameter(2000.0, 0, 5000, doc="of being caught t tiles from now, over 1 + t")
    corner_cost: float = parameter(5.0, 0, 20, doc="of each bend in a corridor")
    power_pill_cost: float = parameter(
        50.0, 0, 200, doc="of eating a power pill on the way to something else"
    )
    bare_cost: float = parameter(0.5, 0, 5, doc="of each tile without a pill")
    turn_back_cost: float = parameter(5.0, 0, 50, doc="of starting by turning back")
    maze_offsets: tuple[float, ...] = parameter(
        (), doc="17 numbers for each maze in turn, which are added there to the parameters above"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        mazes, spare = divmod(len(self.maze_offsets), len(_NAMES))
        if spare or mazes > MAX_MAZES:
            raise InputError(
                f"maze_offsets must hold {len(_NAMES)} numbers for each of up to {MAX_MAZES} mazes, "
                f"not {len(self.maze_offsets)}."
            )

    @classmethod
    def per_maze(cls, specialists: Sequence[Self]) -> Self:
        """One agent that plays the first maze as the first specialist does, and so on."""
        whole_number("The number of specialists", len(specialists), 1, MAX_MAZES)
        values = np.array([agent._table()[maze] for maze, agent in enumerate(specialists)])
        return cls(maze_offsets=tuple((values - cls()._table()[0]).ravel()))

    def in_maze(self, maze: int) -> Self:
        """An agent that plays everywhere as this one does in a maze, counted from 0."""
        values = self._table()[whole_number("maze", maze, 0, MAX_MAZES - 1)]
        return replace(self, maze_offsets=(), **dict(zip(_NAMES, values.tolist(), strict=True)))

    def _table(self) -> np.ndarray:
        """The parameters in force, with a row for each maze."""
        table = np.tile([float(getattr(self, name)) for name in _NAMES], (MAX_MAZES, 1))
        table.ravel()[: len(self.maze_offsets)] += self.maze_offsets
        table[:, : len(DISTANCES)] = table[:, : len(DISTANCES)].round()
        return table.clip(0, _HIGHEST)

    def prepare(self, mind: Record) -> None:
        table = self._table()
        for field, columns in zip(("limits", "costs"), np.hsplit(table, [len(DISTANCES)]), strict=True):
            mind[field] = unstructured_to_structured(columns, mind[field].dtype)
        mind["rule"] = 0  # a route found under other settings is not kept

    def explain(self, sight: Record, board: Record, mind: Record, step: int) -> Overlay:
        mind = clone(mind)
        move = follow_priorities(sight, board, mind)
        return picture.explain(sight, view_maze(sight, board), mind, move)


_HIGHEST = np.array([Pambush.parameters()[name].high for name in _NAMES])
