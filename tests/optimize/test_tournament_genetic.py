import numpy as np
import pytest

import pacsim
from pacsim.optimize import Box, TournamentGenetic


def bred(parents, **settings):
    optimizer = TournamentGenetic(Box(0, 1, 8), 400, **{"mutation": 0, "elite": 0} | settings)
    optimizer.tell([np.full(8, value) for value in parents], parents)
    return np.array(optimizer.ask())


@pytest.mark.parametrize("cuts", [0, 1, 2, 7])
def test_a_child_changes_parent_at_each_cut(cuts):
    children = bred([0.0, 1.0] * 200, cuts=cuts, tournament=1)
    assert set((np.diff(children) != 0).sum(axis=1)) == {0, cuts}


@pytest.mark.parametrize("size", [1, 3, 9])
def test_a_tournaments_winner_is_the_best_of_its_size(size):
    children = bred(np.linspace(0, 1, 400).tolist(), tournament=size)
    assert children.mean() == pytest.approx(size / (size + 1), abs=0.03)


def test_genes_mutate_at_their_rate_and_the_elite_not_at_all():
    children = bred([0.5] * 400, mutation=0.25, elite=5)
    assert (children[:5] == 0.5).all()
    assert (children[5:] != 0.5).mean() == pytest.approx(0.25, abs=0.03)


def test_it_climbs_a_hill():
    optimizer = TournamentGenetic(Box(-1, 1, 6))
    pacsim.search(optimizer, lambda x: -np.abs(x - 0.3).sum(), generations=60, jobs=1, checkpoint=False)
    assert optimizer.favourites()[0] == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize("bad", [{"cuts": 8}, {"tournament": 31}, {"elite": 30}, {"mutation": 2}])
def test_bad_settings_are_named(bad):
    with pytest.raises(pacsim.InputError, match=next(iter(bad))):
        TournamentGenetic(Box(0, 1, 8), **bad)
