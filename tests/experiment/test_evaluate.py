import importlib
import os
import signal
import subprocess
import sys
import threading
import time

import pandas as pd
import pytest

import pacsim
from pacsim.experiment.compare import Comparison
from pacsim.experiment.parallel import Workers
from pacsim.experiment.shipping import pack
from tests.toy_game import Coins


def test_rows_follow_seeds_whatever_the_jobs():
    one = pacsim.evaluate(Coins(), "guesser", games=101, seed=5, jobs=1)
    assert one.seed.tolist() == list(range(5, 106))
    pd.testing.assert_frame_equal(one, pacsim.evaluate(Coins(), "guesser", games=101, seed=5, jobs=3))
    assert pacsim.evaluate(Coins(), "guesser", games=1, seed=50).score[0] == one.score[45]


def test_python_work_reaches_other_processes(tmp_path):
    parent, flag = os.getpid(), tmp_path / "reached"

    def where(item):
        if os.getpid() != parent:
            flag.touch()
        for _ in range(600):
            if flag.exists():
                break
            time.sleep(0.1)
        return item, os.getpid()

    with Workers(2, runs_python=True) as workers:
        results = workers.map(where, range(4))
    assert [item for item, _ in results] == [0, 1, 2, 3]
    assert len({process for _, process in results}) == 2


def test_a_python_agent_gives_the_same_rows_on_any_number_of_jobs():
    def mine(view):
        return int(view.rng.random() < 0.7)

    pd.testing.assert_frame_equal(*(pacsim.evaluate(Coins(), mine, games=40, jobs=jobs) for jobs in (1, 2)))


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_a_game_that_would_never_end(jobs):
    pacsim.evaluate(Coins(), "guesser", games=1)
    threads = set(threading.enumerate())
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        pacsim.evaluate(Coins(tosses=2**60), "guesser", games=4, jobs=jobs)
    for thread in set(threading.enumerate()) - threads:
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agent": "gueser"}, "Did you mean 'guesser'"),
        ({"agent": "guesser:tails=1"}, "Unknown guesser parameter 'tails'"),
        ({"agent": "guesser:heads=2"}, "heads must be a number from 0 to 1"),
        ({"agent": "guesser:heads=nan"}, "heads must be a number"),
        ({"agent": "guesser:heads"}, "key=value"),
        ({"agent": 3}, "must be a name"),
        ({"agent": "guesser", "games": 0}, "games must be"),
        ({"agent": "guesser", "games": 2.5}, "games must be"),
        ({"agent": "guesser", "seed": -1}, "seed must be"),
        ({"agent": "guesser", "jobs": 0}, "jobs must be"),
    ],
)
def test_bad_input_names_its_cause(arguments, message):
    with pytest.raises(pacsim.InputError, match=message):
        pacsim.evaluate(Coins(), **arguments)


def test_comparison_tells_real_differences_from_ties():
    agents = {
        "sure": "guesser:heads=1",
        "same": "guesser:heads=1",
        "nearly": "guesser:heads=0.999",
        "fair": "guesser",
    }
    differences = Comparison.of(Coins(), agents, games=100).differences.set_index(["agent", "against"])
    assert differences.loc[("sure", "same"), "verdict"] == "identical"
    assert differences.loc[("sure", "fair"), "low"] < 6 < differences.loc[("sure", "fair"), "high"]
    assert differences.loc[("sure", "fair"), "verdict"] == "higher"
    undecided = differences[differences.verdict == "undecided"]
    assert len(undecided) == 2
    assert (undecided["more games"] > 0).all()


def test_a_worker_runs_the_module_as_it_was_imported_here(tmp_path, monkeypatch):
    (tmp_path / "edited_later.py").write_text("def version(item): return 'old'")
    monkeypatch.syspath_prepend(tmp_path)
    version = importlib.import_module("edited_later").version
    (tmp_path / "edited_later.py").write_text("def version(item): return 'newer'")
    program = (
        "import sys; from pacsim.experiment.shipping import *; print(run_packed(sys.stdin.buffer.read(), 0))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], input=pack(version), cwd=tmp_path).strip()
        == b"old"
    )
