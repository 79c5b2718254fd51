import numpy as np
import pytest

import pacsim
from pacsim.optimize import CrossEntropy


def test_one_update_by_hand():
    optimizer = CrossEntropy(slots=2, choices=2, population=4, elite=0.5, step=0.6, decay=0.9)
    notes = optimizer.tell([(0, None), (1, 1), (0, None), (None, 0)], [9, 1, 8, 2])
    assert optimizer.filled == pytest.approx([0.8 * 0.9, 0.2 * 0.9])
    assert optimizer.odds == pytest.approx(np.array([[0.8, 0.2], [0.5, 0.5]]))
    assert notes == {"filled": [1, 2, 1, 1], "elite": [True, False, True, False]}
    assert optimizer.favourites()[0] == (0, None)


def test_it_finds_the_slots_that_matter_and_empties_the_rest():
    def fitness(slots):
        return (slots[0] == 7) + (slots[4] == 2) + (slots[9] == 11)

    optimizer = CrossEntropy(slots=10, choices=12, population=200, elite=0.2, decay=0.9)
    pacsim.search(optimizer, fitness, generations=40, jobs=1, checkpoint=False)
    assert optimizer.favourites()[0] == (7, None, None, None, 2, None, None, None, None, 11)


@pytest.mark.parametrize("bad", [{"slots": 0}, {"choices": 10**9}, {"elite": 5}, {"decay": -1}])
def test_bad_settings_are_named(bad):
    with pytest.raises(pacsim.InputError, match=next(iter(bad))):
        CrossEntropy(**{"slots": 3, "choices": 3} | bad)
