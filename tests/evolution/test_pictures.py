import io

import numpy as np
from PIL import Image

from pacsim import viz
from pacsim.experiment.search import search
from pacsim.games.mspacman.trees.language import LANGUAGE
from pacsim.optimize import Box, NetworkSpace, RandomSearch
from pacsim.viz.genomes import draw_tree, draw_weights


def test_a_drawn_tree_has_a_row_and_a_share_for_each_leaf():
    tree = LANGUAGE.parse("(IfLessEq 9 DISPill (IsEdible ToEdibleGhost ToSafety) ToPill)")
    _, axes = viz.figure()
    draw_tree(axes, tree, np.array([0, 0, 0, 0, 0.1, 0.2, 0.7]))
    assert [(text.get_text(), text.get_position()[1]) for text in axes.texts] == [
        ("DISPill >= 9?", 0),
        ("IsEdible?", 0),
        ("ToEdibleGhost  10.0%", 0),
        ("ToSafety  20.0%", 1),
        ("ToPill  70.0%", 2),
    ]


def test_drawn_weights_show_exactly_those_that_are_not_zero():
    space, change = NetworkSpace(2, hidden=2), np.zeros(9)
    change[[4, 8]] = 1  # the second unit's second input, and the output's bias
    image = draw_weights(viz.figure()[1], space.layers(change), ["a", "b"], limit=1)
    assert np.argwhere(~image.get_array().mask).tolist() == [[1, 1], [4, 2]]


def test_the_live_curve_always_draws_the_last_generation():
    curve, pictures = viz.LiveCurve(), []
    curve.observe(lambda change: pictures.append(change.new), "value")
    history = search(RandomSearch(Box(0, 1)), sum, generations=2000, on_generation=curve)
    assert 2 <= len(pictures) < 100
    (final := viz.LiveCurve())(history)
    assert curve.still_png() == final.still_png()
    assert Image.open(io.BytesIO(curve.still_png())).size == (700, 300)
