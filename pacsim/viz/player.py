"""The one replay player. Scenes are sent to the browser whole; overlays are fetched as they are needed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import numpy as np
import traitlets
from PIL import Image

from pacsim.core.files import FilePath
from pacsim.core.overlay import Overlay
from pacsim.core.scene import Scene
from pacsim.experiment import pictures
from pacsim.experiment.replay import Replay
from pacsim.viz.stills import WithStill


def asset(*names: str) -> str:
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


Explain = Callable[[int, int], Overlay | None]  # of a tick and a step


class Screen(NamedTuple):
    """One scene in the player."""

    scene: Scene
    title: str = ""
    explain: Explain | None = None
    opponents: Sequence[Explain | None] = ()  # the same for seats 1 and up

    @property
    def seats(self) -> dict[int, Explain]:
        """Those that have overlays."""
        return {seat: explain for seat, explain in enumerate([self.explain, *self.opponents]) if explain}

    def overlay(self, tick: int, step: int, seat: int) -> Overlay | None:
        return self.seats[seat](tick, step) if seat in self.seats and tick < self.scene.frames else None

    def still(
        self, tick: int, step: int = -1, why: bool = True, captions: int = 0, seat: int = 0
    ) -> Image.Image:
        overlay = self.overlay(tick, step, seat) if why else None
        return pictures.still(self.scene, tick, overlay, self.title, captions)


def scene_data(scene: Scene, images: Sequence[Image.Image]) -> dict[str, Any]:
    return {
        "size": [int(side) for side in scene.size],
        "frames": int(scene.frames),
        "rate": float(scene.ticks_per_second),
        "background": scene.background,
        "camera": None if scene.camera is None else np.rint(scene.camera).astype(int).tolist(),
        "status": {name: np.asarray(values).tolist() for name, values in scene.status.items()},
        "events": [[int(frame), label] for frame, label in scene.events],
        "images": [pictures.png_bytes(image) for image in images],
        "placements": scene.placements.astype("<i4").tobytes(),
        "backdrop": scene.backdrop_count,
    }


class Player(WithStill, anywidget.AnyWidget):
    """Plays one scene, or several side by side. Python can read and set `tick`, `step`, `why` and `seat`."""

    _esm = asset("painter.js", "player.js")
    _css = asset("player.css")

    tick = traitlets.Int(0, min=0).tag(sync=True)
    step = traitlets.Int(-1, min=-1).tag(sync=True)  # of the overlay; -1 is its last
    why = traitlets.Bool(True).tag(sync=True)  # whether overlays show
    seat = traitlets.Int(0, min=0).tag(sync=True)  # whose: 0 is the agent, and its opponents follow
    _scenes = traitlets.Any([]).tag(sync=True)

    def __init__(self, screens: Sequence[Screen], replays: Sequence[Replay] = (), **traits: Any) -> None:
        super().__init__(**traits)
        self.show(screens, replays)
        self.on_msg(self._answer)

    @property
    def replay(self) -> Replay:
        return self.replays[0]

    def show(self, screens: Sequence[Screen], replays: Sequence[Replay] = ()) -> None:
        self.screens, self.replays = list(screens), list(replays)
        self._scenes = [
            scene_data(screen.scene, screen.scene.images)
            | {"title": screen.title, "seats": list(screen.seats)}
            for screen in screens
        ]
        self.refresh()

    def take_over(self, other: "Player") -> None:
        """Show what another player shows, and close that one."""
        self.screens, self.replays, self._scenes = other.screens, other.replays, other._scenes
        self.refresh()
        other.close()

    def refresh(self) -> None:
        """Fetch the overlays again, because what they explain has changed."""
        self.send({"refresh": True})

    def still(self, tick: int | None = None, step: int | None = None) -> Image.Image:
        moment = self.tick if tick is None else tick, self.step if step is None else step
        return pictures.side_by_side(
            [screen.still(*moment, self.why, 0, self.seat) for screen in self.screens]
        )

    def still_png(self) -> bytes:
        return pictures.png_bytes(self.still())

    def save_gif(self, path: FilePath, start: int = 0, stop: int | None = None, why: bool = False) -> None:
        def picture_of(tick: int) -> Image.Image:
            return pictures.side_by_side(
                [screen.still(tick, -1, why, 2 * why, self.seat) for screen in self.screens]
            )

        longest = max((screen.scene for screen in self.screens), key=lambda scene: scene.frames)
        pictures.save_gif(path, picture_of, longest, start, stop)

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        overlays = [self._overlay(screen, request) for screen in self.screens]
        self.send({"id": request["id"], "overlays": overlays})

    @staticmethod
    def _overlay(screen: Screen, request: dict[str, Any]) -> dict[str, Any] | None:
        try:
            overlay = screen.overlay(request["tick"], request["step"], request["seat"])
        except Exception as error:  # the browser is waiting, and there is no cell to fail in
            overlay = Overlay(f"The overlay failed: {type(error).__name__}: {error}")
        return vars(overlay) if overlay else None
