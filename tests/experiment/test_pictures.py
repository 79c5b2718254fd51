"""GIFs, decoded and held against the stills that they were made from."""

import numpy as np
import pytest
from PIL import Image, ImageSequence

from pacsim.core.render import render
from pacsim.core.scene import Scene
from pacsim.experiment.pictures import save_gif


@pytest.mark.parametrize("camera", [None, np.arange(12)])
def test_a_gif_shows_each_frame_and_leaves_no_trail(tmp_path, camera):
    scene = Scene((40, 20), 12, 10, "#0000ff", camera)
    scene.place(Image.new("RGBA", (6, 6), "#00ff00"), 1, 18, stop=7)
    scene.animate(Image.new("RGBA", (4, 4), "#ff0000"), np.arange(12) * 3, 10)
    save_gif(tmp_path / "a.gif", lambda tick: render(scene, tick), scene)
    with Image.open(tmp_path / "a.gif") as gif:
        shown = [frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(gif)]
    assert shown == [render(scene, tick).convert("RGBA").tobytes() for tick in range(12)]


def test_pieces_are_cut_at_the_edges_and_blended_only_if_translucent():
    scene = Scene((4, 1), 1, 10, "#000000", np.array([10]))
    scene.place(Image.new("RGBA", (2, 2), "#ff0000"), [10, 40, -5], 0)
    scene.place(Image.new("RGBA", (2, 2), "#00ff0080"), 14, 0)
    assert np.asarray(render(scene, 0))[0].tolist() == [[255, 0, 0], [0, 0, 0], [0, 0, 0], [0, 128, 0]]
