import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacsim
from pacsim.core.errors import InputError
from pacsim.games.platformer import Game, Level

TEXT = "------------\n---o--g---F-\nXXXXX--XXXXX\n"


def test_short_levels_get_sky_and_sixteen_rows_are_kept():
    assert Level.parse(TEXT).rows[-3:] == tuple(TEXT.split())
    assert len(Level.parse(TEXT).rows) == 15
    assert len(Level.parse("------------\n" * 13 + TEXT).rows) == 16


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT,
        "\n\n" + TEXT.replace("\n", "  \n\n"),
        "My first level\n# by me\n" + TEXT,
        "\n".join(",".join(row) for row in TEXT.split()),
        "\n".join("\t".join(row) for row in TEXT.split()),
    ],
)
def test_a_file_as_people_save_it(tmp_path, saved):
    (tmp_path / "level.txt").write_bytes(saved.encode())
    assert Level.read(tmp_path / "level.txt") == Level.parse(TEXT)


def test_the_frameworks_other_symbols():
    level = Level.parse("--!@L12-*---\nM-E--<>-*---\nXXXXX[]XXXXX")
    assert level.rows[-3:] == ("--Q?C22-B---", "M-g--tt-b---", "XXXXXttXXXXX")
    assert level.start == (8, 16 * 13 + 15)
    assert level.exit_column == 11


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (TEXT.replace("g", "z"), "line 2: unknown symbol 'z' in column 7"),
        ("-----~------\n" + TEXT, "line 1: unknown symbol '~'"),
        (TEXT.replace("g", ""), "line 2: this row has 11 cells, but others have 12"),
        (TEXT.replace("g", "F"), "line 2: a second exit"),
        (TEXT.replace("g", "M").replace("o", "M"), "line 2: a second start"),
        ("F-------\nXXXXXXXX", "line 1: the exit must be to the right"),
        ("------------\n" * 14 + TEXT, "line 17: a level has at most 16 rows"),
        ("X" * 5000, "4 to 4,096 columns"),
        (("g" * 30 + "\n") * 4, "120 enemies"),
    ],
)
def test_a_bad_level_names_its_fault(text, message):
    with pytest.raises(InputError, match=message):
        Level.parse(text)


def test_a_folder_is_played_level_by_level_in_natural_order(tmp_path):
    (tmp_path / "lvl-10.txt").write_text("-" * 40 + "\n" + "X" * 40)
    (tmp_path / "lvl-2.TXT").write_text("-" * 9 + "\n" + "X" * 9)
    (tmp_path / "notes.md").write_text("not a level")
    results = pacsim.evaluate(Game(level=tmp_path), "forward", 2)
    assert results["level"].tolist() == ["lvl-2", "lvl-2", "lvl-10", "lvl-10"]
    assert results["won"].all()
    assert (results["ticks"] == results["par"]).all()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "no-such"}, "built-in levels are meadow"),
        ({"level": "meadow", "difficulty": 9}, "difficulty is for generated levels"),
        ({"level": 3}, "level must be"),
        ({"difficulty": 9, "max_difficulty": 8}, "at least difficulty"),
        ({"length": 10**6}, "length must be"),
    ],
)
def test_bad_settings(arguments, message):
    with pytest.raises(InputError, match=message):
        Game(**arguments)


def test_a_game_survives_as_data():
    for game in Game(level=["meadow", TEXT], mode="small"), Game(difficulty=9, length=100):
        assert Game.from_data(game.to_data()) == game


grids = st.integers(4, 45).flatmap(
    lambda width: st.lists(
        st.text("-" * 30 + "XXXXXX#%oSQ?CU12tT*BbgkryGKRY", min_size=width, max_size=width),
        min_size=1,
        max_size=16,
    )
)


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(st.one_of(grids.map("\n".join), st.text("-XFM\n\r ,z\x00é", max_size=60)))
def test_any_text_is_refused_or_playable(text):
    try:
        level = Level.parse(text)
    except InputError:
        return
    assert Level.parse(str(level)) == level
    row = pacsim.evaluate(Game(level=level, time_limit=8), "astar:budget=100", 1, jobs=1).iloc[0]
    assert 0 < row["ticks"] <= 120


def census(level):
    text, grid = str(level), level.grid

    def runs(mask):
        return np.count_nonzero(mask[..., 1:] & ~mask[..., :-1])

    pipes, plants = (np.isin(grid, list(symbols)).any(axis=0).sum() / 2 for symbols in (b"tT", b"T"))
    cannons, walkers, winged, coins, blocks = (
        sum(map(text.count, symbols)) for symbols in ("B", "gkryGKRY", "GKRY", "o", "SCUQ?")
    )
    gaps, platforms = runs(grid[-1] == ord("-")), runs(grid == ord("%"))
    return level.exit_column, gaps, pipes, plants, cannons, walkers, winged, platforms, coins, blocks


# Means over 200 levels of the original generator, in the order of `census`.
@pytest.mark.parametrize(
    ("difficulty", "original"),
    [
        (0, (269, 0, 2.5, 0.2, 0, 6.8, 0, 11.5, 41, 38)),
        (5, (269, 4.6, 5.1, 2.7, 8.7, 22.9, 0.14 * 22.9, 6.6, 24, 22)),
        (10, (269, 6.1, 4.8, 4.8, 14.5, 27.9, 0.28 * 27.9, 4.2, 16, 14)),
        (15, (268, 6.9, 5.5, 5.5, 17.3, 28.0, 0.43 * 28.0, 3.2, 10, 9)),
    ],
)
def test_generated_levels_have_the_originals_statistics(difficulty, original):
    game = Game(difficulty=difficulty)
    counts = np.array([census(game.level_of(seed)) for seed in range(400)])
    standard_error = counts.std(axis=0) * np.sqrt(1 / 200 + 1 / 400)
    rounding = np.where(np.array(original) % 1, 0.05, 0.5)
    assert (abs(counts.mean(axis=0) - original) <= 3 * standard_error + rounding).all(), counts.mean(axis=0)


def test_a_generated_level_plays_the_same_from_its_text():
    game = Game(difficulty=30, length=200)
    for seed in range(3):
        generated = pacsim.evaluate(game, "astar", 1, seed).drop(columns="seed")
        assert generated.equals(
            pacsim.evaluate(Game(level=game.level_of(seed)), "astar", 1).drop(columns="seed")
        )
    assert game.level_of(0).rows != game.level_of(1).rows
