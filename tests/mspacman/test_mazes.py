import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacsim
from pacsim.games import mspacman
from pacsim.games.mspacman.mazes import parse_maze

RING = """\
#######
#.oG..#
#.###.#
-.#L#.-
#.###.#
#..S..#
#######
"""


def as_node_file(layout, separator="\t"):
    pill, power = np.full((2, len(layout.points)), -1)
    pill[layout.pills], power[layout.power_pills] = range(len(layout.pills)), range(len(layout.power_pills))
    nodes = len(layout.points)
    header = [
        "ring",
        layout.start,
        nodes - 1,
        layout.exit,
        nodes,
        len(layout.pills),
        len(layout.power_pills),
        2,
    ]
    rows = np.column_stack([range(nodes), layout.points, layout.neighbours, pill, power]).tolist()
    return "".join(separator.join(map(str, row)) + "\n" for row in [header, *rows])


NODES = as_node_file(parse_maze(RING))


def scores(mazes):
    return pacsim.evaluate(mspacman.Game(mazes=mazes), "starter", games=3, jobs=1).score.tolist()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RING.replace("\n", "\r\n"),
        "# My maze\n\n" + RING + "\n\n",
        RING.swapcase(),
        RING.replace("\n", "  \n").replace("-", " "),
        "\n".join("  " + line for line in RING.splitlines()),
        RING.replace("\n", "\n\n"),
        NODES,
        "A title\n\n" + NODES.replace("\t", ";").replace("\n", "\r\n\r\n"),
    ],
)
def test_a_maze_as_people_save_it_plays_the_same(tmp_path, text):
    (tmp_path / "maze.TXT").write_text(text, encoding="utf-8", newline="")
    assert scores(tmp_path) == scores(RING)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RING.replace("#L#", "#.#"), "line 4: unreachable pill at column 4"),
        (RING.replace("S", "."), "line 1: the maze has no start"),
        (RING.replace("G", "S"), "line 6: a second start"),
        (RING.replace("#.oG..#", "#.oG#.#"), r"line 2: dead end .* at column 4"),
        (RING.replace("#..S..#", "#..S.#"), "line 6: ragged row"),
        (RING.replace("o", "x"), "line 2: unknown symbol 'x' at column 3"),
        ("#" * 200 + "\n" + RING, "line 1: too large"),
        ("#" * 60 + "\n" + ("#" + "." * 58 + "#\n") * 50, "line 1: too large"),
        ("", "line 1: no maze here"),
        (NODES.replace("\n1\t5\t4\t-1\t2\t", "\n1\t5\t4\t-1\t9\t"), "line 3: a neighbour does not link back"),
        (NODES.replace("\n1\t5\t4\t", "\n1\t5\t"), "line 3: ragged row"),
        (NODES.split("\n", 1)[1], "line 1: the header is missing"),
        (NODES.rsplit("\n", 2)[0], "line 1: the header counts"),
    ],
)
def test_a_broken_maze_is_refused_with_file_line_and_cause(tmp_path, text, message):
    (tmp_path / "broken.txt").write_text(text)
    with pytest.raises(pacsim.InputError, match=f"broken.txt, {message}"):
        mspacman.Game(mazes=tmp_path)


def test_a_folder_plays_in_natural_order(tmp_path):
    for name in ("10", "9", "1"):
        (tmp_path / f"maze{name}.txt").write_text(RING)
    assert [layout.name for layout in mspacman.load_mazes(tmp_path)] == ["maze1", "maze9", "maze10"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([RING, NODES]),
    st.lists(st.tuples(st.floats(0, 1), st.text("#.o-SGL \n\t019é", max_size=2)), max_size=3),
)
def test_any_edited_maze_plays_or_is_refused(text, edits):
    for place, new in edits:
        cut = int(place * len(text))
        text = text[:cut] + new + text[cut + 1 :]
    with contextlib.suppress(pacsim.InputError):
        replay = pacsim.record(mspacman.Game(mazes=parse_maze(text), ghosts="legacy2", levels=2), "ca")
        assert replay.frames["over"][-1]
        assert replay.scene.frames == replay.result["ticks"] + 1


def test_our_mazes_are_at_the_originals_scale():
    assert pacsim.evaluate(mspacman.Game(), "starter", games=400).score.mean() == pytest.approx(
        32_009, rel=0.15
    )
