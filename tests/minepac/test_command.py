import pandas as pd
import pytest
from PIL import Image

import pacsim
from pacsim.cli import main
from pacsim.games import minepac


def command(*arguments):
    with pytest.raises(SystemExit) as leaving:
        main(["play", "minepac", *map(str, arguments)])
    return leaving.value.code


def test_the_command_plays_what_python_plays_and_writes_its_files(tmp_path):
    csv, gif, replay = (tmp_path / name for name in ("scores.csv", "first.gif", "first.json"))
    files = ["--csv", csv, "--gif", gif, "--record", replay]
    options = ["--maze", "rooms", "--noise", 2, "--settings", "seconds=6", "-n", 30, "--seed", 5]
    assert command("-a", "string:moves=TTTAT", *options, *files) == 0
    expected = pacsim.evaluate(minepac.Game(maze="rooms", noise=2, seconds=6), "string:moves=TTTAT", 30, 5)
    pd.testing.assert_frame_equal(pd.read_csv(csv), expected)
    assert pacsim.load_replay(replay).result["score"] == expected["score"][0]
    with Image.open(gif) as animation:
        assert animation.n_frames == expected["ticks"][0] + 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-a", "string:moves=TQ"], "letters T, A, R, not 'TQ'"),
        (["--maze", "maze3"], "Unknown maze 'maze3'"),
        (["--noise", "-1"], "noise must be a number from 0 to 20"),
        (["--settings", "falls=0"], "Did you mean 'fall'"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert command(*arguments) == 1
    assert message in capsys.readouterr().err


def test_a_string_with_a_python_heuristic_plays_on_all_cores_and_explains_itself():
    def last_exit(view):
        return view.legal_moves[-1]

    game, agent = minepac.Game(), minepac.ExtendedString(moves="LT", heuristics={"L": last_exit})
    assert pacsim.evaluate(game, agent, 40, jobs=2).equals(pacsim.evaluate(game, agent, 40, jobs=1))
    assert pacsim.record(game, agent).explain(0).caption == "[L]T: last exit"
