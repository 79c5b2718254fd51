"""The keys, for Python code."""

from enum import IntFlag

from pacsim.games.platformer import state


class Keys(IntFlag):
    """A move is the keys held for a tick, such as `Keys.RIGHT | Keys.JUMP`. SPEED also throws and carries."""

    NONE = 0
    LEFT = state.LEFT
    RIGHT = state.RIGHT
    DOWN = state.DOWN
    JUMP = state.JUMP
    SPEED = state.SPEED

    @property
    def label(self) -> str:
        """Such as `right + jump`."""
        return (self.name or "none").lower().replace("|", " + ")
