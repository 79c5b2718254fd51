"""What a Python agent sees of a chase. Angles are in degrees, and positive to the right."""

import math
from collections.abc import Collection
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pacsim.core import view
from pacsim.core.errors import InputError
from pacsim.core.overlay import Shape
from pacsim.core.records import clone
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
    _is_copy = False

    @property
    def legal_moves(self) -> tuple[Turn, ...]:
        return _TURNS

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
    def over(self) -> bool:
        return bool(self.sight["over"])

    @property
    def caught(self) -> bool:
        return bool(self.sight["caught"])

    def turn_by(self, degrees: float) -> Turn:
        """The move nearest to this change of heading. `turn_by(pursuer.bearing + 180)` runs away."""
        notches = round(math.radians(_signed(degrees)) / TURN_ANGLE)
        return _TURNS[STRAIGHT + min(max(notches, -STRAIGHT), STRAIGHT)]

    def copy(self) -> "View":
        """A chase to plan on with `step`. Nothing in it is random, so it foresees the real one exactly."""
        plan = View(clone(self.sight), self.board, self.rng)
        plan._is_copy = True
        return plan

    def step(self, move: Turn) -> "View":
        """Play one tick of a copy. Once the chase is over, nothing changes."""
        if not self._is_copy:
            raise InputError("Only a copy can be stepped: call view.copy() first.")
        if not self.over:
            rules.step(self.sight, self.board, self.encode(move))
        return self

    def mark(self, positions: ArrayLike, colour: str = "#ffffff", shape: Shape = "ring") -> None:
        """Show one position, or several, in the player."""
        self.overlay.marks(
            shape, pixels(np.reshape(positions, (-1, 2)), self.sight["evader"]), colour, UNIT / 2
        )

    def observation(self) -> np.ndarray:
        """Nine numbers: the `SENSE_NAMES` of each pursuer, nearer first and unmirrored, and time left."""
        numbers = np.zeros(SENSES + 1, np.float32)
        sense(self.sight, numbers, False)
        numbers[SENSES] = 1 - self.tick / TICKS
        return numbers

    def move_for_keys(self, held: Collection[str]) -> Turn:
        return next((_KEYS[key] for key in reversed(list(held)) if key in _KEYS), Turn.STRAIGHT)
