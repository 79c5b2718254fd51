import numpy as np
import pandas as pd
import pytest

import pacsim
from pacsim.cli import main
from pacsim.core.render import render
from pacsim.games.platformer import Game, Keys, picture, sprites


def test_the_scene_follows_the_hero_and_marks_the_end():
    scene = pacsim.record(Game(level="meadow"), "astar").scene
    assert scene.events[-1] == (scene.frames - 1, "reached the exit")
    assert scene.camera[0] == 0 and scene.camera[-1] == (96 * 16 - 320) * sprites.ZOOM


def test_a_coin_is_drawn_until_it_is_taken():
    scene = pacsim.record(Game(level="-M----o---------\nXXXXXXXXXXXXXXXX"), lambda view: Keys.RIGHT).scene
    middle = (6 * 16 + 8) * sprites.ZOOM, (13 * 16 + 8) * sprites.ZOOM
    first, last = (render(scene, frame).convert("RGB").getpixel(middle) for frame in (0, scene.frames - 1))
    assert (first, last) == ((255, 217, 90), (207, 232, 243))


def test_a_picture_of_some_columns():
    level = Game(level="meadow").levels[0]
    assert np.array_equal(np.array(picture(level))[:, 320:640], np.array(picture(level, 10, 20)))


def test_the_command_line(tmp_path, capsys):
    arguments = ["play", "platformer", "--difficulty", "15", "-n", "3", "--csv", str(tmp_path / "games.csv")]
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert "Finished 3 of 3" in capsys.readouterr().out
    assert {"seed", "score", "ticks", "won", "hits"} <= set(pd.read_csv(tmp_path / "games.csv"))
    with pytest.raises(SystemExit, match="1"):
        main(["play", "platformer", "--level", str(tmp_path)])
    assert "holds 0 .txt levels" in capsys.readouterr().err
