"""What a Python agent sees of a chase. Angles are in degrees, and positive to the right."""

import math
from collections.abc import Collection
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from pacsim.core import view
from pacsim.games.pursuit import rules
from pacsim.games.pursuit.drawing import UNIT, pixels
from pacsim.games.pursuit.senses import SENSES, sense
from pacsim.games.pursuit.state import STRAIGHT, TICKS, TURN_ANGLE, Turn

_TURNS = tuple(Turn)
_KEYS = {"arrowleft": Turn.LEFT_60, "a": Turn.LEFT_60, "arrowright": Turn.RIGHT_60, "d": Turn.RIGHT_60}


class Pursuer(NamedTuple):
    position: tuple[float, float]
    heading: float
    speed: float
    distance: float
    bearing: float  # from the evader's heading: 0 is dead ahead, and 180 or -180 behind


def _signed(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


class View(view.View):
    """Everything is in sight. The evader moves a unit a tick; y grows downwards; heading 0 is along x."""

    MOVES: ClassVar[tuple[Turn, ...]] = _TURNS
    KEYS_HELP: ClassVar[str] = "left and right arrows, or A and D"
    MARK_SIZE: ClassVar[float] = UNIT / 2

    @property
    def position(self) -> tuple[float, float]:
        return self.sight["evader"].item()[:2]

    @property
    def heading(self) -> float:
        return math.degrees(self.sight["evader"]["heading"])

    @property
    def pursuers(self) -> list[Pursuer]:
        """Those still in the chase, nearest first."""
        (own_x, own_y), own_heading, found = self.position, self.heading, []
        for x, y, heading, speed in self.sight["pursuers"].tolist():
            if speed:
                bearing = _signed(math.degrees(math.atan2(y - own_y, x - own_x)) - own_heading)
                found.append(
                    Pursuer((x, y), math.degrees(heading), speed, math.hypot(x - own_x, y - own_y), bearing)
                )
        return sorted(found, key=lambda pursuer: pursuer.distance)

    @property
    def tick(self) -> int:
        return int(self.sight["ticks"])

    @property
    def score(self) -> int:
        return rules.score(self.sight)

    @property
    def over(self) -> bool:
        return bool(self.sight["over"])

    @property
    def caught(self) -> bool:
        return bool(self.sight["caught"])

    def turn_by(self, degrees: float) -> Turn:
        """The move nearest to this change of heading. `turn_by(pursuer.bearing + 180)` runs away."""
        notches = round(math.radians(_signed(degrees)) / TURN_ANGLE)
        return _TURNS[STRAIGHT + min(max(notches, -STRAIGHT), STRAIGHT)]

    def step(self, move: Turn) -> Self:
        """Play one tick of a copy. Nothing in a chase is random, so it foresees the real one exactly."""
        self._require_copy()
        if not self.over:
            rules.step(self.sight, self.board, self._planned(move))
        return self

    def _pixels(self, places: Any) -> np.ndarray:
        return pixels(view.as_points(places), self.sight["evader"])

    def observation(self) -> np.ndarray:
        """Nine numbers: the `SENSE_NAMES` of each pursuer, nearer first and unmirrored, and time left."""
        numbers = np.zeros(SENSES + 1, np.float32)
        sense(self.sight, numbers, False)
        numbers[SENSES] = 1 - self.tick / TICKS
        return numbers

    def move_for_keys(self, held: Collection[str]) -> Turn:
        return next((_KEYS[key] for key in reversed(list(held)) if key in _KEYS), Turn.STRAIGHT)
