import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacsim.core.errors import InputError
from pacsim.core.trees import Language, Symbol
from pacsim.experiment.search import search
from pacsim.optimize import GeneticProgramming, TreeSpace

SUMS = Language(
    [
        Symbol("Add", "number", ("number", "number")),
        Symbol("If", "number", ("truth", "number", "number")),
        Symbol("Less", "truth", ("number", "number")),
        Symbol("Yes", "truth"),
        *(Symbol(name, "number") for name in ("X", "1", "2")),
    ],
    "number",
)


def value(tree, x):
    name, parts = tree.symbol.name, [value(child, x) for child in tree.children]
    if name == "If":
        return parts[1] if parts[0] else parts[2]
    if parts:
        return sum(parts) if name == "Add" else parts[0] < parts[1]
    return x if name == "X" else name == "Yes" or int(name)


def test_text_in_any_case_and_layout_gives_the_same_tree():
    tree = SUMS.parse("(If (Less X 2) 1 (Add X X))")
    assert SUMS.parse(" ( if\r\n\t(less x,2)\n (1) (ADD X X) )\n") == tree
    assert (str(tree), len(tree), tree.depth) == ("(If (Less X 2) 1 (Add X X))", 8, 2)
    assert [value(tree, x) for x in (0, 5)] == [1, 10]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not the end of the text"),
        ("(Add 1)", "needs one of type number"),
        ("(Add 1 2 X)", r"Write Add as \(Add number number\)"),
        ("Add 1 2", "Write Add as"),
        ("(Add 1 Yes)", "Yes, is of type truth, not number"),
        ("(Add 1 2))", "is complete"),
        ("(Add 1 7)", "Unknown symbol '7'.* 1 to 2"),
        ("(Add 1 " * 5000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_text_names_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        SUMS.parse(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["(", ")", "(Add", "(If", "(Less", "Yes", "X", "1"]) | st.text(max_size=2)))
def test_any_text_gives_a_tree_or_a_clear_error(words):
    try:
        tree = SUMS.parse(" ".join(words))
    except InputError:
        return
    assert SUMS.parse(str(tree)) == tree


def test_every_operator_keeps_types_and_limits():
    space, rng = TreeSpace(SUMS, without=["2"], max_depth=5, max_nodes=25), np.random.default_rng(0)
    trees = [space.sample(rng) for _ in range(50)]
    for _ in range(1000):
        mother, father = (trees[i] for i in rng.integers(len(trees), size=2))
        trees += [space.cross(mother, father, rng), space.mutate(mother, rng)]
    assert all(SUMS.parse(str(tree)) == tree and "2" not in str(tree) for tree in trees)
    assert (max(tree.depth for tree in trees), max(map(len, trees))) == (5, 25)


def test_crossover_can_cut_at_every_node():
    space, rng = TreeSpace(SUMS), np.random.default_rng(0)
    mother, father = SUMS.parse("(Add 1 1)"), SUMS.parse("(Add X 2)")
    grafts = ["X", "2", "(Add X 2)"]
    expected = {shape.format(graft) for graft in grafts for shape in ("{}", "(Add {} 1)", "(Add 1 {})")}
    assert {str(space.cross(mother, father, rng)) for _ in range(3000)} == expected


def test_genetic_programming_finds_a_formula_with_the_published_operator_rates():
    def closeness(tree):
        return -sum(abs(value(tree, x) - (3 * x + 1)) for x in range(4))

    optimizer = GeneticProgramming(TreeSpace(SUMS, first_depths=(1, 3), max_nodes=15), population=100)
    history = search(optimizer, closeness, generations=12, jobs=1)
    assert history.best_score == 0 > history.curve["mean"].iloc[-1] > history.curve["mean"].iloc[0]
    bred = history.log.query("generation > 0")["operator"]
    assert (bred == "crossover").mean() == pytest.approx(0.8, abs=0.04)
    assert set(bred) == {"crossover", "mutation"}


def test_each_tree_is_scored_on_a_seed_of_its_own():
    history = search(GeneticProgramming(TreeSpace(SUMS), population=10), len, generations=2)
    assert len(set(history.seeds)) == 20
