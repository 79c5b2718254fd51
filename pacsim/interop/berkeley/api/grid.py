"""`game.Grid`. Those that come from a state cost nothing until they are indexed."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self

Cell = tuple[int, int]


class Pattern:
    """The unchanging contents from which any number of grids can be made."""

    def __init__(self, width: int, height: int, cells: Sequence[Cell]) -> None:
        self.width, self.height, self.cells = width, height, cells

    @cached_property
    def columns(self) -> list[list[bool]]:
        columns = [[False] * self.height for _ in range(self.width)]
        for x, y in self.cells:
            columns[x][y] = True
        return columns

    def grid(self) -> "Grid":
        grid = Grid.__new__(Grid)
        grid.width, grid.height, grid._pattern = self.width, self.height, self
        return grid

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Grid:
    """Values by `grid[x][y]`."""

    _pattern: Pattern | None = None  # what it holds, until it has `data` of its own

    def __init__(self, width: int, height: int, initialValue: Any = False) -> None:
        self.width, self.height = width, height
        self.data = [[initialValue] * height for _ in range(width)]

    @cached_property
    def data(self) -> list[list[Any]]:
        return [column[:] for column in self._columns()]

    def _columns(self) -> list[list[Any]]:
        """For reading only."""
        pattern = self._untouched()
        return self.data if pattern is None else pattern.columns

    def _untouched(self) -> Pattern | None:
        return None if "data" in self.__dict__ else self._pattern

    def _still_shows(self, pattern: Pattern) -> bool:
        return self._untouched() is pattern or self._columns() == pattern.columns

    def __getitem__(self, x: int) -> list[Any]:
        return self.data[x]

    def __setitem__(self, x: int, column: list[Any]) -> None:
        self.data[x] = column

    def __iter__(self) -> Iterator[list[Any]]:
        return iter(self.data)

    def asList(self, key: Any = True) -> list[Cell]:
        if key is True and (pattern := self._untouched()):
            return list(pattern.cells)
        columns = enumerate(self._columns())
        return [
            (x, y) for x, column in columns if key in column for y, held in enumerate(column) if held == key
        ]

    def count(self, item: Any = True) -> int:
        if item is True and (pattern := self._untouched()):
            return len(pattern.cells)
        return sum(column.count(item) for column in self._columns())

    def copy(self) -> "Grid":
        if pattern := self._untouched():
            return pattern.grid()
        return self._holding([column[:] for column in self.data])

    def deepCopy(self) -> "Grid":
        return self.copy()

    def shallowCopy(self) -> "Grid":
        return self._holding(self.data)

    def _holding(self, columns: list[list[Any]]) -> "Grid":
        grid = Grid(0, 0)
        grid.width, grid.height, grid.data = self.width, self.height, columns
        return grid

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._columns() == other._columns()

    def __hash__(self) -> int:
        return hash(tuple(map(tuple, self._columns())))

    def __str__(self) -> str:
        rows = zip(*self._columns(), strict=True)
        return "\n".join(reversed(["".join(str(held)[0] for held in row) for row in rows]))
