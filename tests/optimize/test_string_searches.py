from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacsim.core.errors import InputError
from pacsim.experiment.search import search
from pacsim.optimize import (
    BruteForce,
    GreedyClimbing,
    SimulatedAnnealing,
    SteepClimbing,
    StringGenetic,
    StringSpace,
    landscape,
)

AB = StringSpace(letters="AB")
LOCAL_SEARCHES = [StringGenetic, SteepClimbing, GreedyClimbing, SimulatedAnnealing]
READINGS = ["report", "code"]
run = partial(search, checkpoint=False, jobs=1)


def edit_distance(first, second):
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        above, row = row, [i]
        for j, b in enumerate(second, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (a != b)))
    return row[-1]


def level(optimizer, number):
    return optimizer.log.query("level == @number")


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.text("abc", min_size=2, max_size=4))
def test_neighbours_are_exactly_the_strings_one_edit_away(string):
    space = StringSpace(letters="abc", min_length=2, max_length=4)
    assert sorted(space.neighbours(string)) == sorted(s for s in space if edit_distance(s, string) == 1)


def test_random_strings_have_the_stated_lengths_and_letters():
    rng = np.random.default_rng(0)
    strings = [AB.sample(rng) for _ in range(4000)]
    assert np.mean([len(string) for string in strings]) == pytest.approx(7.5, abs=0.06)  # 8, cut down
    assert "".join(strings).count("A") / len("".join(strings)) == pytest.approx(0.5, abs=0.01)
    assert min(len(StringSpace(length_sd=4).sample(rng)) for _ in range(200)) == 1


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("kind", [*LOCAL_SEARCHES, BruteForce])
def test_each_search_spells_a_word_and_repeats_itself(kind, reading):
    space = StringSpace(letters="abné", max_length=6, mean_length=6, length_sd=0)
    first, second = (
        run(kind(space, reading=reading, seed=1), lambda s: -edit_distance(s, "banané"), evaluations=3000)
        for _ in range(2)
    )
    assert first.best == "banané"
    assert first.candidates == second.candidates
    assert all(string in space for string in first.candidates)
    assert level(first.optimizer, 1)["score"].tolist() == first.scores


@pytest.mark.parametrize("kind", [*LOCAL_SEARCHES, BruteForce])
def test_a_search_resumes_from_its_checkpoint(kind, tmp_path):
    def fitness(string, seed):
        return string.count("A") + seed % 7

    search(kind(AB), fitness, evaluations=40, checkpoint=tmp_path / "run.jsonl", jobs=1)
    resumed = search(kind(AB), fitness, evaluations=100, checkpoint=tmp_path / "run.jsonl", jobs=1)
    assert resumed.optimizer.log.equals(run(kind(AB), fitness, evaluations=100).optimizer.log)


def bred(reading, parents, **options):
    optimizer = StringGenetic(AB, population=2000, parents=len(parents), reading=reading, **options)
    optimizer.tell(parents, [1.0] * len(parents))
    return optimizer.ask()


def test_the_report_joins_tail_to_head_and_its_code_head_to_tail():
    assert set(bred("report", ["AAB"], mutation=0)) == {"AAB", "ABA", "BAA"}
    assert set(bred("code", ["AAB"], mutation=0)) == {"AAB"}
    assert set(bred("code", ["AAA", "BBB"], mutation=0)) == {"AAA", "BBB", "ABB", "BAA"}


@pytest.mark.parametrize(("reading", "share"), [("report", 0.05), ("code", 0.025)])
def test_the_share_of_letters_that_mutate(reading, share):
    assert "".join(bred(reading, ["A" * 10])).count("B") / 20_000 == pytest.approx(share, abs=0.004)


@pytest.mark.parametrize(("reading", "kept"), [("report", 5), ("code", 8)])
def test_parents_are_the_top_five_or_the_top_six_with_ties(reading, kept):
    optimizer = StringGenetic(AB, reading=reading)
    optimizer.tell(optimizer.ask(), [0] * 12 + [1, 1, 1, 2, 3, 4, 5, 6])
    assert level(optimizer, 0)["score"].tolist() == [6, 5, 4, 3, 2, 1, 1, 1][:kept]


def test_steep_takes_the_best_neighbour_and_greedy_the_first_better_one():
    value = {"A": 1, "B": 2, "AA": 3, "AB": 4, "BA": 0}.__getitem__
    assert run(SteepClimbing(AB, "A"), value, generations=2).optimizer.current == "AB"
    moves = set()
    for seed in range(20):
        history = run(GreedyClimbing(AB, "A", seed=seed), value, until=lambda h: h.best_score > 1)
        assert history.optimizer.current == history.candidates[-1]
        moves.add(history.optimizer.current)
    assert moves == {"B", "AA", "AB"}


@pytest.mark.parametrize("kind", [SteepClimbing, GreedyClimbing])
@pytest.mark.parametrize(("reading", "stuck"), [("report", True), ("code", False)])
def test_one_lucky_score_holds_the_reports_climbers_but_not_the_codes(kind, reading, stuck):
    scores = iter([100, *range(10), *[0] * 500])
    optimizer = run(kind(AB, reading=reading), lambda string: next(scores), evaluations=200).optimizer
    assert (set(level(optimizer, 0)["score"]) == {100}) == stuck


def test_annealing_jumps_less_and_less():
    histories = [run(SimulatedAnnealing(AB, seed=seed), lambda s: 0, generations=5) for seed in range(600)]
    jumped = np.array([history.sizes[1:] for history in histories]) == 1
    assert jumped.mean(axis=0) == pytest.approx([1, 0.5, 0.25, 0.125], abs=0.05)


def test_a_jump_is_taken_however_bad():
    history = run(SimulatedAnnealing(AB, cooling=1, start="A"), lambda s: -(s != "A"), generations=2)
    assert history.optimizer.current == history.candidates[1] != "A"


@pytest.mark.parametrize(
    ("reading", "logged"),
    [("report", [(2, "T"), (6, "TT"), (14, "TTT")]), ("code", [(1, "T"), (3, "TT"), (7, "TTT")])],
)
def test_brute_force_goes_through_every_string_in_order(reading, logged):
    optimizer = BruteForce(StringSpace(max_length=3), batch=4, reading=reading)
    history = run(optimizer, lambda string: string.count("T"), evaluations=100)
    assert history.candidates[:8] == ["T", "A", "TT", "TA", "AT", "AA", "TTT", "TTA"]
    assert (history.evaluations, history.reason) == (14, "exhausted")
    assert list(level(optimizer, 0)[["evaluation", "string"]].itertuples(index=False)) == logged
    assert [optimizer.favourite_after(n) for n in (0, 2, 3, 99)] == [None, "T", "TT", "TTT"]


def test_a_landscape_with_two_peaks():
    values = {"AAA": 5, "AAB": 3, "ABB": 1, "BBB": 4, "BAB": 0}
    table = landscape(values, AB)
    assert table["peak"].to_dict() == {"AAA": "AAA", "AAB": "AAA", "ABB": "BBB", "BBB": "BBB", "BAB": "BBB"}
    assert landscape({"A": 0, "AA": 1, "AAA": 2}, AB)["steps"].tolist() == [2, 1, 0]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: StringSpace(letters="AA"), "letters must be"),
        (lambda: StringSpace(min_length=5, max_length=4), "min_length"),
        (lambda: StringGenetic("TA"), "space must be"),
        (lambda: StringGenetic(AB, population=4, parents=5), "parents must be"),
        (lambda: StringGenetic(AB, mutation=5), "mutation must be"),
        (lambda: SteepClimbing(AB, start="ABC"), "start must be"),
        (lambda: SimulatedAnnealing(AB, cooling=2), "cooling must be"),
        (lambda: BruteForce(AB, reading="paper"), "reading must be"),
        (lambda: GreedyClimbing(AB).tell(["A"], []), "one score"),
    ],
)
def test_bad_settings_are_named(make, message):
    with pytest.raises(InputError, match=message):
        make()
