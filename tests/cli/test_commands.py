import nbformat
import pandas as pd
import pytest

import pacsim
from pacsim.cli import main
from pacsim.games import NAMES, mspacman


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        printed = capsys.readouterr()
        return ended.value.code, printed.out + printed.err

    return run


def test_play_writes_what_evaluate_returns(command):
    code, printed = command(
        "play mspacman -a starter:danger=9 --ghosts legacy -n 3 --seed 7 --csv out/a.csv --record r.json"
    )
    expected = pacsim.evaluate(mspacman.Game(ghosts="legacy"), "starter:danger=9", games=3, seed=7)
    assert (code, "95% interval" in printed) == (0, True)
    pd.testing.assert_frame_equal(pd.read_csv("out/a.csv"), expected)
    assert f"score {expected.score[0]}," in command("replay r.json")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play mspacman -a ca:update=3", "Did you mean 'updates'"),
        ("play mspacman -a ca:updates=-1", "updates must be a whole number from 0 to 250"),
        ("play mspacman --mazes nowhere", "nowhere: cannot be read"),
        ("play mspacman -a missing.json", "missing.json: cannot be read"),
        ("play mspacman -n 0", "games must be"),
        ("play mspacman --csv .", "cannot be written"),
        ("reproduce 77", "Unknown notebook '77'"),
        ("reproduce --scale huge", "Unknown scale 'huge'"),
    ],
)
def test_bad_input_exits_with_its_cause(command, line, cause):
    code, printed = command(line)
    assert code == 1
    assert cause in printed


def test_list_shows_games_agents_and_parameters(command):
    printed = command("list")[1]
    assert all(word in printed for word in [*NAMES, "nearest-pill", "legacy2", "updates=17"])


def test_init_never_overwrites(command, tmp_path):
    command("init mine")
    notebook = tmp_path / "mine" / "notebooks" / "01_cellular_automaton.ipynb"
    assert nbformat.read(notebook, 4).cells
    notebook.write_text("my work")
    command("init mine")
    assert notebook.read_text() == "my work"
