import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacsim.core.errors import InputError
from pacsim.games.minepac import Game, Maze, Missions

PICTURE = "~S..D\n~.~.#\nZ...~\n"


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("maze1", [(26, 29), 300, 28, 6, 30, 2, 20, [13, 21], [21]]),
        ("maze2", [(21, 22), 140, 8, 0, 8, 0, 5, [11, 21], [23]]),
        ("rooms", [(17, 17), 84, 6, 6, 5, 8, 6, [4, 9, 10, 12, 15, 20], [13, 22]]),
    ],
)
def test_built_in_mazes_have_the_scale_and_counts_of_the_originals(name, facts):
    assert list(Maze.load(name).facts().values()) == facts


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PICTURE,
        PICTURE.replace("\n", "\r\n"),
        PICTURE.replace("\n", "\r"),
        PICTURE.replace("\n", " \t\n\n"),
        PICTURE.replace("~", " "),
        PICTURE.lower(),
        "My first maze\n\n" + PICTURE,
        "# drawn on Monday\n" + PICTURE + "; the end",
        "~~~~~~~\n" + "".join(f"~{row}~\n" for row in PICTURE.split()) + "~~~~~~~",
    ],
)
def test_a_maze_reads_the_same_however_it_was_saved(saved, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes(saved.encode())
    assert Game(maze=path).layout == Maze("mine", tuple(PICTURE.split()))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no maze here"),
        ("..D", "one start 'S', and this has 0"),
        ("S.D\n..S", "line 2: a maze needs one start"),
        ("S..", "at least one diamond"),
        ("S.D\n.x.", "line 2: unknown symbol 'x' in column 2"),
        ("S.x.D\n.", "line 1: unknown symbol 'x'"),
        ("S.wall.D\nS.D", "line 1: unknown symbol 'w'"),
        ("S\t.\tD", r"line 1: unknown symbol '\\t'"),
        ("title\n~S.D~Z", "line 2: the floor in column 6 cannot be reached"),
        ("SD" + "." * 127, "limit is 128 cells a side"),
        ("SD" + "Z" * 33, "too many zombies: 33"),
        ("SD" + ("." * 100 + "\n") * 41, "too many floor cells"),
    ],
    ids=range(12),
)
def test_a_bad_maze_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        Maze.from_text(text)


@pytest.mark.parametrize(
    ("maze", "message"),
    [("room", "Did you mean 'rooms'"), ("absent.txt", "cannot be read"), (3, "maze must be a name")],
)
def test_an_unknown_maze_is_named(maze, message):
    with pytest.raises(InputError, match=message):
        Game(maze=maze)


def test_a_game_travels_to_workers_without_its_tables():
    game = Game(maze="maze1")
    Missions(game)("T")
    assert len(pickle.dumps(game)) < 3000


ROWS = st.lists(st.text("......DZ~# x;", max_size=7), max_size=6)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(ROWS, st.text("TAR", min_size=1, max_size=8))
def test_any_picture_is_playable_or_refused(rows, moves):
    try:
        maze = Maze.from_text("\n".join(["S.D....", *rows]))
    except InputError as error:
        assert str(error).startswith("maze")
    else:
        assert Maze.from_text(str(maze)) == maze
        game = Game(maze=maze)
        assert 0 <= Missions(game, 5)(moves) <= game.diamond_points + 30


def test_a_game_takes_the_text_of_a_maze():
    assert Game(maze="S.D\n..Z").layout.rows == ("S.D", "..Z")
