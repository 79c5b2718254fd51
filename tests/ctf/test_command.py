import pandas as pd
import pytest

import pacsim
from pacsim.cli import main
from pacsim.games import ctf

UNREPEATABLE = """
import os
from captureAgents import CaptureAgent

class Agent(CaptureAgent):
    def chooseAction(self, state):
        print("thinking")
        self.debugDraw((1, 1), [1, 0, 0])
        actions = state.getLegalActions(self.index)
        return actions[os.urandom(1)[0] % len(actions)] if state.data.timeleft > self.quit else "Up"

def createTeam(first, second, isRed, quit="0", numTraining=0):
    Agent.quit = int(quit)
    return Agent(first), Agent(second)
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(UNREPEATABLE)

    def run(arguments, code=0):
        with pytest.raises(SystemExit) as stop:
            main(["play", "ctf", *arguments.split()])
        printed = capsys.readouterr()
        assert stop.value.code == code, printed.err
        return printed.out + printed.err

    return run


def test_the_command_plays_what_evaluate_does(run):
    printed = run("-r baselineTeam -b montecarlo --blueOpts depth=4 -n 3 -i 800 -l RANDOM -q --csv out.csv")
    expected = pacsim.evaluate(ctf.Game(opponent="montecarlo:depth=4", move_limit=800), "baseline", 3)
    assert pd.read_csv("out.csv").equals(expected)
    assert f"Scores:        {', '.join(map(str, expected['score']))}" in printed
    assert "Blue Win Rate: 3/3" in printed
    assert "%%%" not in printed


def test_a_replay_is_the_very_game_that_a_team_file_played(run):
    played = run("-r mine --redOpts quit=20 -l duel -i 200 -n 3 -x 1 -c --record first.json --record-all all")
    assert "Forfeits:      red 2, blue 0" in played
    shown = run("--replay all/replay-0.json")
    assert "Seed 1: " in shown and "Red forfeits after move 18" in shown
    assert shown.split("Average")[0] in played
    assert run("--replay first.json") == shown != run("--replay all/replay-1.json")
    assert run("--replay first.json -t").count("moves left") > 40


def test_a_watched_team_file_shows_what_it_draws_and_prints(run):
    replay = pacsim.record(ctf.Game(layout="duel", move_limit=8), "mine.py")
    for tick in (4, 5):
        assert replay.explain(tick).caption == "thinking"
        assert replay.explain(tick).layers[0]["colours"] == ["#ff000099"]


def test_a_folder_of_teams(run, tmp_path):
    (tmp_path / "other.py").write_text(UNREPEATABLE.replace('quit="0"', 'quit="9"'))
    printed = run("-r . -l duel -i 20 -n 2 -Q --csv out.csv")
    assert "thinking" not in printed
    assert pd.read_csv("out.csv")["score"].tolist() == [1, 1, -1, -1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-r montecarl", "Did you mean 'montecarlo'"),
        ("-b absent.py", "no such team file"),
        ("-r montecarlo --redOpts playouts=0", "playouts must be a whole number from 1"),
        ("-l nowhereCapture", "no layout"),
        ("-i 0", "move_limit"),
        ("-n 2 -x 2", "-x must be"),
        ("-r . -b alphabeta", "takes no -b"),
        ("-r .", "two teams or more"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, message):
    assert message in run(arguments, code=1)
