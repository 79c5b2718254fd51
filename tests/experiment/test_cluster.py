"""A real Dask cluster of two worker processes, on this machine's loopback address."""

import os

import distributed
import pandas as pd
import pytest

import pacsim
from pacsim.games import mspacman

GAME = mspacman.Game(ghosts="legacy")
CELL = """
def cautious(view, danger=12):
    close = [ghost for ghost in view.hunters if view.distance(ghost) < danger]
    return view.away_from(close) if close else view.legal_moves[view.rng.integers(len(view.legal_moves))]
"""


@pytest.fixture(scope="module")
def address():
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**options, worker_dashboard_address="127.0.0.1:0") as cluster:
        yield cluster.scheduler_address


def from_a_notebook():
    names = {"__name__": "__main__"}
    exec(CELL, names)
    return names["cautious"]


@pytest.mark.parametrize("agent", ["starter", from_a_notebook()], ids=["built in", "from a notebook"])
def test_results_equal_the_one_machine_run(address, agent):
    remote = pacsim.evaluate(GAME, agent, games=6, cluster=address)
    pd.testing.assert_frame_equal(remote, pacsim.evaluate(GAME, agent, games=6, jobs=1))


def test_a_search_equals_the_one_machine_run(address):
    options = {"evaluations": 12, "games": 2, "test_games": 4}
    remote, local = (pacsim.tune(GAME, "starter", **options, cluster=where) for where in (address, None))
    assert (remote.history.scores, remote.parameters) == (local.history.scores, local.parameters)


def test_a_killed_worker_loses_nothing(address, tmp_path):
    fuse = tmp_path / "fuse"
    fuse.touch()

    def fatal_once(view):
        if view.tick == 50:
            try:
                fuse.unlink()
            except FileNotFoundError:
                return view.legal_moves[0]
            os._exit(1)
        return view.legal_moves[0]

    remote = pacsim.evaluate(GAME, fatal_once, games=8, cluster=address)
    assert not fuse.exists()
    pd.testing.assert_frame_equal(remote, pacsim.evaluate(GAME, fatal_once, games=8, jobs=1))
