import threading

import numpy as np
import pandas as pd
import pytest

import pacsim
from pacsim.experiment.fingerprint import fingerprint
from pacsim.experiment.store import save_result
from tests.toy_game import Coins

pytestmark = pytest.mark.usefixtures("empty_store")

CELL = """
import numpy as np
RADIUS = 3
def helper(x): return x + RADIUS
class Memory:
    def __call__(self, view): return helper(1)
def mine(view, gain=2): return [Memory()(view) * gain * np.e for _ in "a"]
"""


def defined(source):
    names = {"__name__": "__main__"}
    exec(source, names)
    return names["mine"]


def test_running_a_cell_again_keeps_its_fingerprint():
    assert fingerprint(defined(CELL)) == fingerprint(defined("\n# a comment\n" + CELL)) is not None


@pytest.mark.parametrize(
    "edit",
    [
        ("RADIUS = 3", "RADIUS = 4"),
        ("x + R", "x - R"),
        ("helper(1)", "helper(2)"),
        ("=2", "=3"),
        (".e", ".pi"),
    ],
)
def test_any_edit_that_a_function_can_reach_changes_its_fingerprint(edit):
    assert fingerprint(defined(CELL)) != fingerprint(defined(CELL.replace(*edit)))


def test_a_named_file_counts_by_its_content_and_a_script_by_its_neighbours_too(tmp_path):
    seen = set()
    for name, text in [("agent.py", "a"), ("agent.py", "b"), ("helper.py", "c")]:
        (tmp_path / name).write_text(text)
        seen.add(fingerprint(f"{tmp_path / 'agent.py'}:mine"))
    assert len(seen) == 3


def test_what_cannot_be_seen_into_is_never_stored(empty_store):
    assert fingerprint(threading.Lock()) is None
    pacsim.remember(lambda lock: pd.DataFrame({"a": [1]}), threading.Lock())
    assert not (empty_store / "results").exists()


def test_a_result_is_reused_only_for_the_same_inputs(capsys, empty_store):
    def run(game, games):
        print("played")
        return pacsim.evaluate(game, "guesser", games)

    first = pacsim.remember(run, Coins(), games=5)
    pd.testing.assert_frame_equal(first, pacsim.remember(run, Coins(), games=5))
    assert capsys.readouterr().out.count("played") == 1
    pacsim.remember(run, Coins(heads=0.1), games=5)
    pacsim.remember(run, Coins(), games=6)
    for file in (empty_store / "results").iterdir():
        file.write_bytes(file.read_bytes()[:40])
    pd.testing.assert_frame_equal(first, pacsim.remember(run, Coins(), games=5))
    assert capsys.readouterr().out.count("played") == 3


def test_a_table_comes_back_whole(tmp_path):
    columns = {
        "k": ["NA", "", "é"],
        "x": [0.1 + 0.2, np.nan, np.inf],
        "n": [1, 2, 2**62],
        "b": [True, False, True],
    }
    table = pd.DataFrame(columns).set_index("k")
    save_result(table, tmp_path / "table.json.gz")
    pd.testing.assert_frame_equal(pacsim.load_result(tmp_path / "table.json.gz"), table)


def test_a_study_writes_a_report_only_when_reproduced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = pacsim.Study("99", "paper")
    study.result("games", pacsim.evaluate, Coins(), "guesser", 3)
    assert not (tmp_path / "data").exists()
    monkeypatch.setenv("PACSIM_REPORT", str(tmp_path))
    study.result("games", pacsim.evaluate, Coins(), "guesser", 3)
    made = pacsim.load_result(tmp_path / "data/results/99/games.json.gz").attrs["made"]
    assert (made["arguments"]["agent"], made["arguments"]["games"]) == ("guesser", 3)


def test_the_code_of_pictures_and_of_the_report_is_no_part_of_a_key(monkeypatch):
    from pacsim import viz

    asked = set()
    monkeypatch.setattr("pacsim.experiment.fingerprint.folder_digest", asked.add)
    assert fingerprint(viz, viz.LiveCurve, pacsim.compare, pacsim.Study("01"), pacsim)
    assert asked == {"core", "optimize", "experiment"}
