import numpy as np
import pytest

from pacsim.core.errors import InputError
from pacsim.optimize import CMAES, Box, NetworkSpace, PlusStrategy, RandomSearch
from pacsim.optimize.networks import PUBLISHED_MIX


def run(optimizer, fitness, generations):
    tried = []
    for _ in range(generations):
        if candidates := optimizer.ask():
            optimizer.tell(candidates, [fitness(candidate) for candidate in candidates])
            tried += candidates
    return np.array(tried)


def bowl(point):
    return -((point - 3) ** 2).sum()


@pytest.mark.parametrize("dimensions", [1, 4])
@pytest.mark.parametrize(
    ("make", "tolerance"),
    [(lambda box: RandomSearch(box, 20), 1), (lambda box: PlusStrategy(box, 2, 10), 0.3), (CMAES, 1e-3)],
)
def test_each_finds_the_bottom_of_a_bowl_inside_its_box(make, tolerance, dimensions):
    tried = run(make(Box(-1, 5, dimensions)), bowl, 100)
    assert np.abs(max(tried, key=bowl) - 3).max() < tolerance
    assert tried.min() >= -1 and tried.max() <= 5


@pytest.mark.parametrize("dimensions", [2, 301])  # the package changes its step-size rule at 300
def test_cma_es_leaves_global_state_and_the_folder_alone(dimensions, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    before = np.random.get_state()  # noqa: NPY002
    runs = [run(CMAES(Box(0, 1, dimensions), seed=seed), bowl, 4) for seed in (0, 0, 1)]
    assert (runs[0] == runs[1]).all() and (runs[0] != runs[2]).any()
    np.testing.assert_equal(np.random.get_state(), before)  # noqa: NPY002
    assert not list(tmp_path.iterdir()) and not capsys.readouterr().out


def test_unbounded_cma_es_leaves_its_box():
    optimizer = CMAES(Box(0, 1, 2), bounded=False)
    run(optimizer, bowl, 80)
    assert optimizer.favourites()[0] == pytest.approx([3, 3], abs=0.01)


@pytest.mark.parametrize(("rescore", "lucky_reigns"), [(True, False), (False, True)])
def test_rescoring_ends_the_reign_of_a_lucky_parent(rescore, lucky_reigns):
    optimizer = PlusStrategy(Box(0, 1), rescore=rescore)
    first = optimizer.ask()
    optimizer.tell(first, [100])
    second = optimizer.ask()
    notes = optimizer.tell(second, [2, 1][: len(second)])
    assert (optimizer.favourites()[0] is first[0]) == lucky_reigns
    assert notes["parent_score"][0] == (100 if lucky_reigns else 1)


def test_network_weights_and_noise_follow_the_fan_in():
    space, rng = NetworkSpace(15, hidden=3, mix="all"), np.random.default_rng(0)
    parents = [space.sample(rng) for _ in range(2000)]
    expected = [1 / 4] * 48 + [1 / 2] * 4
    assert np.std([each.weights for each in parents], axis=0) == pytest.approx(expected, rel=0.07)
    steps = [space.mutate(each, rng).weights - each.weights for each in parents]
    assert np.std(steps, axis=0) == pytest.approx(expected, rel=0.07)


def test_the_four_mutations_come_at_their_rates_and_touch_their_scopes():
    space, rng = NetworkSpace(4, hidden=2), np.random.default_rng(0)
    parent = space.sample(rng)
    children = [space.mutate(parent, rng) for _ in range(5000)]
    scopes = {
        "all": {(0, 13)},
        "layer": {(0, 10), (10, 13)},
        "node": {(0, 5), (5, 10), (10, 13)},
        "weight": {(i, i + 1) for i in range(13)},
    }
    for kind, share in PUBLISHED_MIX.items():
        touched = [tuple(np.flatnonzero(c.weights != parent.weights)) for c in children if c.mutation == kind]
        assert len(touched) / len(children) == pytest.approx(share, abs=0.02)
        assert set(touched) == {tuple(range(*scope)) for scope in scopes[kind]}


def test_self_adapted_noise_shrinks_near_an_optimum():
    optimizer = PlusStrategy(NetworkSpace(3, mix="all", self_adapt=True), 3, 12, rescore=False)
    run(optimizer, lambda network: bowl(network.weights), 80)
    assert optimizer.favourites()[0].noise < 0.1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Box(1, 0), "low below its high"),
        (lambda: Box([0, 0], [1, 1, 1]), "each of its dimensions"),
        (lambda: CMAES(Box(0, 1, 2), start=[2, 0]), "inside the box"),
        (lambda: PlusStrategy(Box(0, 1), parents=0), "parents must be"),
        (lambda: NetworkSpace(3, mix={"all": 0.5}), "add up to 1"),
        (lambda: NetworkSpace(3, mix="nodes"), "Did you mean 'node'"),
    ],
)
def test_bad_settings_name_their_cause(make, message):
    with pytest.raises(InputError, match=message):
        make()
