"""How long a team file may think. These are the only limits in pacsim that depend on the wall clock."""

from collections import Counter, defaultdict

from pacsim.interop.berkeley.messages import Foul

SET_UP_SECONDS, WARNING_SECONDS, MOVE_SECONDS, GAME_SECONDS = 15, 1, 3, 900
WARNINGS_ALLOWED = 2


class Clock:
    """One team's time in one game: the contest's limits if `timed`, or else only a guard against hangs."""

    def __init__(self, timed: bool, patience: float) -> None:
        self.timed = timed
        self.for_move = MOVE_SECONDS if timed else patience
        self.for_set_up = SET_UP_SECONDS if timed else max(3 * patience, 1)
        self._warnings: Counter[int] = Counter()
        self._spent: defaultdict[int, float] = defaultdict(float)

    def charge(self, index: int, seconds: float, is_move: bool) -> str | None:
        """Returns a warning if one is due, and raises `Foul` if the agent is out of time."""
        if not self.timed:
            return None
        self._spent[index] += seconds
        if self._spent[index] > GAME_SECONDS:
            raise Foul(f"Agent {index} has used more than its {GAME_SECONDS} s.")
        if not is_move or seconds <= WARNING_SECONDS:
            return None
        self._warnings[index] += 1
        warning = f"Agent {index} took {seconds:.1f} s over a move: warning {self._warnings[index]}."
        if self._warnings[index] > WARNINGS_ALLOWED:
            raise Foul(warning)
        return warning
