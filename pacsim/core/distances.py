"""The lengths of all shortest paths in a maze. SciPy's general search takes ten times as long."""

import numpy as np

from pacsim.core.compile import kernel

NO_PATH = -1


def all_distances(neighbours: np.ndarray) -> np.ndarray:
    """Steps between each two cells, given a row for each cell of those next to it, padded with negatives."""
    count = len(neighbours)
    steps = np.full((count, count), NO_PATH, np.int16)
    _search_from_each(np.ascontiguousarray(neighbours, np.int16), steps, np.empty(count, np.int16))
    return steps


@kernel
def _search_from_each(neighbours: np.ndarray, steps: np.ndarray, queue: np.ndarray) -> None:
    for origin in range(len(queue)):
        steps[origin, origin], queue[0], head, tail = 0, origin, 0, 1
        while head < tail:
            cell = queue[head]
            head += 1
            for way in range(neighbours.shape[1]):
                target = neighbours[cell, way]
                if target >= 0 and steps[origin, target] == NO_PATH:
                    steps[origin, target], queue[tail] = steps[origin, cell] + 1, target
                    tail += 1
