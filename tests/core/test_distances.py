import numpy as np
import pytest
from scipy.sparse import csgraph

from pacsim.core.distances import NO_PATH, all_distances


@pytest.mark.parametrize("seed", range(5))
def test_distances_agree_with_scipy_on_random_graphs(seed):
    neighbours = np.random.default_rng(seed).integers(-60, 60, (60, 4))
    cells, ways = np.nonzero(neighbours >= 0)
    links = np.zeros((60, 60))
    links[cells, neighbours[cells, ways]] = 1
    expected = np.nan_to_num(csgraph.shortest_path(links), posinf=NO_PATH)
    assert NO_PATH in expected
    assert (all_distances(neighbours) == expected).all()
