"""Returns to any tick of a recorded game, to ask one of its players what it was thinking."""

from bisect import bisect_right

from pacsim.core.agent import Agent
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.records import Record, clone, copy_at, view_at

_BYTES_PER_TICK = 2000  # what bookmarks may cost, which spaces them out for agents with large minds


class Rewinder:
    SPACING = 128

    def __init__(self, match: Match, agent: Agent, seat: int = 0) -> None:
        self.match, self.agent, self.seat = match, agent, seat
        game = match.game
        self._role = game.opponents[seat - 1][0] if seat else game.role
        # Ghosts are asked only at junctions, but what she is shown at every tick is their sight too.
        self._asked = 0 if self._role.sight is game.role.sight and not game.takes_turns else seat
        self._ticks: list[int] = []
        self._bookmarks: list[list[Record]] = []
        size = sum(part.nbytes for part in (match.record, *match.minds.values()))
        self._spacing = max(self.SPACING, size // _BYTES_PER_TICK)

    def bookmark(self) -> None:
        """Remember the present tick, if it is well past the last one remembered."""
        if not self._ticks or self.match.tick >= self._ticks[-1] + self._spacing:
            self._ticks.append(self.match.tick)
            self._bookmarks.append(self.match.snapshot())

    def explain(self, tick: int, step: int, agent: Agent | None = None) -> tuple[bool, Overlay | None]:
        """Whether the agent was asked at this tick, and its overlay. `agent` may bring other settings."""
        self._seek(tick)
        role, mind, overlays = self._role, clone(self.match.minds[self.seat]), []
        if agent:
            agent.prepare(mind)

        def look(sight: int, board: int) -> None:
            seen = copy_at(sight, role.sight), view_at(board, role.board)
            overlays.append((agent or self.agent).explain(*seen, mind, step))

        present = self.match.snapshot()
        try:
            self.match.peek(look, self._asked)
        finally:
            self.match.restore(present)
        return bool(overlays), overlays[0] if overlays else None

    def _seek(self, tick: int) -> None:
        nearest = bisect_right(self._ticks, tick) - 1
        if not self._ticks[nearest] <= self.match.tick <= tick:
            self.match.restore(self._bookmarks[nearest])
        while self.match.playing and self.match.tick < tick:
            self.match.advance(min(self.SPACING, tick - self.match.tick))
            self.bookmark()
