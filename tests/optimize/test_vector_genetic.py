import numpy as np
import pytest

from pacsim.core.errors import InputError
from pacsim.experiment.search import search
from pacsim.optimize import Box, VectorGenetic

BOX = Box(-1, 1, 8)


def bred(founders, scores, **settings):
    optimizer = VectorGenetic(BOX, founders, children=4000, **settings)
    optimizer.tell(optimizer.ask(), scores)
    return np.array(optimizer.ask())


def test_ten_founders_then_five_children_a_generation():
    history = search(VectorGenetic(BOX), lambda genes: float(np.exp(genes.sum())), generations=200, jobs=1)
    assert history.sizes == [10] + [5] * 199
    assert history.best.sum() > max(genes.sum() for genes in history.candidates[:10]) + 2


def test_parents_are_drawn_in_proportion_and_crossed_at_one_point():
    children = bred([[1] * 8, [-1] * 8], [3, 1], mutation=0)
    assert (children == 1).mean() == pytest.approx(0.75, abs=0.02)
    assert np.count_nonzero(np.diff(children), axis=1).max() == 1
    assert np.diff(children).any(axis=0).all()


def test_one_gene_in_a_hundred_mutates():
    assert (bred([[0] * 8], [1]) != 0).mean() == pytest.approx(0.01, abs=0.002)


@pytest.mark.parametrize("scores", [[-1, -5], [1, -np.inf], [np.inf, 7]])
def test_negative_and_infinite_scores_still_select(scores):
    assert (bred([[1] * 8, [-1] * 8], scores, mutation=0) == 1).all()


def test_a_child_joins_unless_its_score_and_genes_are_both_known():
    optimizer, (first, second) = VectorGenetic(BOX), np.eye(2, 8)
    notes = optimizer.tell([first, first, second, first], [1, 1, 1, 2])
    assert notes == {"admitted": [True, False, True, True]}
    assert len(optimizer.population) == 3


@pytest.mark.parametrize("founders", [0, [], [[0] * 7], [[2] * 8], "many", [[0] * 8, [0]]])
def test_bad_founders(founders):
    with pytest.raises(InputError, match="founders must be"):
        VectorGenetic(BOX, founders)
