import numpy as np
import pandas as pd
import pytest
from scipy import stats

from pacsim import Table
from pacsim.experiment import claims
from pacsim.experiment.statistics import Estimate, games_to_settle, mean_interval, proportion_interval


def test_the_mean_interval_is_students():
    sample = [3, 1, 4, 1, 5, 9, 2, 6]
    assert mean_interval(sample)[1:] == pytest.approx(
        tuple(stats.ttest_1samp(sample, 0).confidence_interval())
    )


def test_ten_wins_in_ten_leave_room_for_doubt():
    assert proportion_interval([True] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_the_games_asked_for_settle_a_tie_four_times_in_five():
    needed = int(games_to_settle([0.2 - 1, 0.2 + 1] * 500))
    samples = np.random.default_rng(0).normal(0.2, 1, (1000, needed))
    assert np.mean([mean_interval(sample).low > 0 for sample in samples]) == pytest.approx(0.8, abs=0.04)


def test_verdicts_follow_the_whole_interval():
    estimate = Estimate(100, 90, 110)
    assert [claims.above(estimate, x) for x in (80, 100, 120)] == ["holds", "undecided", "does not hold"]
    assert [claims.near(estimate, x) for x in (100, 120, 200)] == ["holds", "undecided", "does not hold"]


def test_exported_text_stays_text():
    table = Table(pd.DataFrame({"agent": ["=1+1", "<b>a|b_c</b>"], "mean": [-1234.6, 2.0]}))
    assert table.to_csv().splitlines()[1] == "'=1+1,-1234.6"
    assert table.to_markdown().splitlines()[3] == r"| \<b\>a\|b\_c\</b\> | 2 |"
    assert r"\textless{}b\textgreater{}a\textbar{}b\_c" in table.to_latex()
    assert "<b>" not in table._repr_html_()


@pytest.mark.parametrize("outcome", [0.5, 2, float("nan")])
def test_a_tie_or_a_missing_result_is_not_counted_as_a_win(outcome):
    with pytest.raises(ValueError, match="true or false"):
        proportion_interval([0, 1, outcome])


@pytest.mark.parametrize(("hits", "count"), [(0, 1), (1, 1), (0, 20), (7, 20), (20, 20), (3, 5000)])
def test_wilsons_interval_agrees_with_scipy(hits, count):
    expected = stats.binomtest(hits, count).proportion_ci(0.99, method="wilson")
    assert proportion_interval(np.arange(count) < hits, 0.99)[1:] == pytest.approx(tuple(expected), abs=1e-14)
