"""Finding the way, for the views of games that are played on the cells of a grid."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from pacsim.core.view import View, several

Position: TypeAlias = tuple[int, int]
Places: TypeAlias = Position | Iterable[Position] | None


class GridView(View, ABC):
    """Wherever places are asked for, one will do, or none. Of several, the nearest counts."""

    @property
    @abstractmethod
    def _here(self) -> int:
        """The number of the mover's cell."""

    @abstractmethod
    def _cell_at(self, position: Any) -> int:
        """Raises an `InputError` if the position is not on the floor."""

    @abstractmethod
    def _cell_after(self, move: Any) -> int: ...

    @abstractmethod
    def _steps_from(self, cell: int) -> Callable[[int], int]:
        """The length of the shortest path to each other cell."""

    def distance(self, places: Places, origin: Position | None = None) -> float:
        """Steps through the maze, from the mover unless an origin is given. Infinite if there is no place."""
        return min(
            map(self._steps_from(self._origin(origin)), map(self._cell_at, several(places))), default=math.inf
        )

    def nearest(self, places: Places, origin: Position | None = None) -> Position | None:
        """The first of the nearest, or None."""
        steps = self._steps_from(self._origin(origin))
        return min(several(places), key=lambda place: steps(self._cell_at(place)), default=None)

    def towards(self, places: Places) -> Any:
        """The first legal move that ends nearest."""
        return min(self.legal_moves, key=self._steps_after(places))

    def away_from(self, places: Places) -> Any:
        """The first legal move that ends furthest."""
        return max(self.legal_moves, key=self._steps_after(places))

    def _origin(self, origin: Position | None) -> int:
        return self._here if origin is None else self._cell_at(origin)

    def _steps_after(self, places: Places) -> Callable[[Any], int]:
        target = self.nearest(places)
        steps = self._steps_from(self._origin(target))  # with nothing to aim at, all steps tie
        return lambda move: steps(self._cell_after(move))
