import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csgraph

import pacsim
from pacsim.games import ctf
from pacsim.games.ctf.board_statistics import board_statistics
from pacsim.games.ctf.layouts import SHIPPED, parse_layout
from pacsim.games.ctf.state import UNREACHABLE
from tests.conftest import ROOT

TEXT = SHIPPED["duel"].read_text()


@pytest.fixture(scope="module")
def random_boards():
    return [ctf.Board.random(seed) for seed in range(1, 301)]


def test_every_random_board_has_the_contests_shape(random_boards):
    for board in random_boards:
        assert (board.width, board.height, len(board.food), len(board.capsules)) == (34, 18, 62, 4)
        assert board.starts == ((1, 2), (32, 15), (1, 1), (32, 16))
        for cells in (board.floor, board.food, board.capsules):
            assert set(cells) == {(33 - x, 17 - y) for x, y in cells}
        assert not {x for x, _ in board.food + board.capsules} & {16, 17}
        assert board.distances.max() < UNREACHABLE
    assert len(set(random_boards)) == len(random_boards)


def test_random_boards_have_the_contests_statistics(random_boards):
    theirs = pd.read_csv(ROOT / "data/published/ctf_random_boards.csv", comment="#", index_col="statistic")
    ours = pd.DataFrame(map(board_statistics, random_boards))
    spread = theirs["95%"] - theirs["5%"]
    for column, measured in {
        "5%": ours.quantile(0.05),
        "mean": ours.mean(),
        "95%": ours.quantile(0.95),
    }.items():
        assert ((measured - theirs[column]).abs() <= (0.1 if column == "mean" else 0.25) * spread).all(), (
            column
        )


LOPSIDED = "%%%%%%%%%\n%1  %. 2%\n%3%    4%\n%%%%%%%%%\n%. % .  %\n%%%%%%%%%"


@pytest.mark.parametrize("layout", ["RANDOM9", *SHIPPED, LOPSIDED])
def test_distances_agree_with_scipy(layout):
    board = ctf.Game(layout=layout).layout
    places = np.array(board.floor)
    expected = csgraph.shortest_path(np.abs(places[:, None] - places).sum(axis=2) == 1)
    assert (board.distances == np.minimum(expected, UNREACHABLE)).all()


WALLED_IN = "%%%%%%%%%%\n%1%. %.%2%\n%%%3 %4%%%\n%%%%%%%%%%"
LARGEST = "\n".join(["%" * 66, "%13" + "." * 60 + "24%", *["%" + "o." * 32 + "%"] * 31, "%" * 66])


@pytest.mark.parametrize("layout", [LOPSIDED, WALLED_IN, LARGEST, "%%%%%%\n%1324%\n%%%%%%"])
@pytest.mark.parametrize("team", ctf.TEAM.agents)
def test_every_team_plays_odd_boards_by_the_rules(layout, team):
    rows = pacsim.evaluate(ctf.Game(layout=layout, opponent=team, move_limit=200), team, 2, jobs=1)
    assert not rows[["forfeited", "opponent_forfeited"]].to_numpy().any()


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT.rstrip(),
        f"My board, 100% mine\n\n{TEXT}\n\nversion 2\n",
        TEXT.replace("\n", "  \n\n "),
        TEXT.replace(" ", "5", 1),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "mine.lay").write_bytes(saved.encode())
    assert ctf.Game(layout=tmp_path / "mine.lay").layout == ctf.Game(layout="duel").layout


def test_a_name_is_looked_for_in_a_layouts_folder(tmp_path, monkeypatch):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "myCapture.lay").write_text(TEXT)
    monkeypatch.chdir(tmp_path)
    assert ctf.Game(layout="myCapture").layout == ctf.Game(layout="duel").layout
    with pytest.raises(pacsim.InputError, match="no layout 'defaultCapture'"):
        ctf.Game(layout="defaultCapture")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "no board found"),
        (TEXT.replace("%3 ", "%3"), "line 3: this row has 19 cells"),
        (TEXT.replace("%3 ", ".3 "), "line 3: the board must be walled"),
        (TEXT.replace("%3 ", "%3\t"), "line 3: a tab"),
        (TEXT.upper(), "line 4: write a capsule"),
        (TEXT.replace("4", " "), "start marked 4 is missing"),
        (TEXT.replace("3", "1"), "line 3: a second start"),
        (TEXT.translate(str.maketrans("23", "32")), "line 3: 2 is blue"),
        ("%" * 129 + "\n", "limit is 128"),
        (LARGEST.replace("\n", "\n%" + " " * 64 + "%\n", 1), "2,112 floor cells"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(text, message):
    with pytest.raises(pacsim.InputError, match=message):
        ctf.Game(layout=text)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 2), st.text("% .o124\né\0", max_size=2))))
def test_a_damaged_layout_is_refused_or_playable(edits):
    text = TEXT
    for place, removed, inserted in edits:
        text = text[:place] + inserted + text[place + removed :]
    try:
        rows = parse_layout(text)
    except pacsim.InputError:
        return
    game = ctf.Game(layout=ctf.Board(rows), move_limit=60)
    assert pacsim.evaluate(game, "montecarlo", 1, jobs=1)["forfeited"].item() == 0
