"""A game and its players, ready to play: the Python side of the compiled loop."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import cached_property
from typing import Any

import numpy as np

from pacsim.core import runner
from pacsim.core.agent import Agent, Role
from pacsim.core.compile import entry_point
from pacsim.core.errors import AgentError, IllegalAnswer, PacsimError
from pacsim.core.game import TABLE, Game
from pacsim.core.interrupt import check_for_stop
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import whole_number
from pacsim.core.records import Record, address_of, blank, clone
from pacsim.core.rng import MAX_SEED
from pacsim.core.seat import Player, callback_player

_SLICE_SECONDS = 0.02

onlooker: ContextVar[Callable[["Match", int, int], None] | None] = ContextVar("onlooker", default=None)
"""Is told the match, first seed and number of games whenever play begins."""


class _Seen(Exception):
    """Abandons a tick."""


def tick_slices(limit: int = 2**22) -> Iterator[int]:
    """Tick budgets that take about 20 ms each, since compiled code cannot hear Ctrl-C."""
    ticks = 16
    while True:
        check_for_stop()
        started = time.perf_counter()
        yield ticks
        speed_up = _SLICE_SECONDS / max(time.perf_counter() - started, 1e-9)
        ticks = max(1, min(limit, int(ticks * min(speed_up, 16))))


class Match:
    """Plays any number of games, one after another. Use one per thread."""

    rewritten: tuple[str, ...] = ()
    """Parameters that the caller writes straight into the agent's mind, where they go unrecorded."""

    def __init__(
        self, game: Game, agent: Agent, opponents: Sequence[tuple[Role, Agent]] | None = None
    ) -> None:
        self.game, engine = game, game.engine
        self.record = blank(engine.match)
        self.overlays: dict[tuple[int, int], Overlay] | None = None
        """Where Python agents leave what they draw, by seat and tick, when someone is watching."""
        self.agents: dict[int, Agent] = {}
        self.players: dict[int, Player] = {}
        self.minds: dict[int, Record] = {}
        self._run = run = blank(runner.RUN)
        self._address = address_of(run)
        self._world = game.world
        self.table, self._seats = run.table, run.table.seats
        self._row = blank(engine.row)
        self._row_address = address_of(self._row)
        self._look: list[Any] = [None]
        run.match, run.world = address_of(self.record), address_of(self._world)
        run.row_size, run.frame_size = engine.row.itemsize, engine.frame.itemsize
        run.begin = entry_point(engine.begin, engine.match, engine.world, TABLE)
        run.advance = self._advance_entry = entry_point(engine.advance, engine.match, engine.world, TABLE)
        run.summarise = self._summarise_entry = entry_point(
            engine.summarise, engine.match, engine.world, engine.row
        )
        self.seat(agent)
        for number, (role, opponent) in enumerate(game.opponents if opponents is None else opponents, 1):
            self._sit(number, role, opponent)
        run.seat_count = len(self.players)

    def seat(self, agent: Agent) -> None:
        """Change the agent, between games."""
        self._sit(0, self.game.role, agent)

    def _sit(self, number: int, role: Role, agent: Agent) -> None:
        player = agent.player(role, self, number)
        kind = player.fresh_mind.dtype
        if number not in self.minds or self.minds[number].dtype is not kind:
            self.minds[number] = blank(kind)
        self.agents[number], self.players[number] = agent, player
        mind, fresh_mind = address_of(self.minds[number]), address_of(player.fresh_mind)
        self.table["seats"][number] = (player.entry_point, mind, fresh_mind, kind.itemsize, 0, 0)

    def play(self, seed: int, games: int = 1, case: int = 0) -> np.ndarray:
        """The engine's row for each of the seeds `seed`, `seed + 1`, ..."""
        rows = np.zeros(games, self.game.engine.row)
        self._choose(case)
        self._run["playing"], self._run["games_done"] = False, 0
        first_seed, address = int(seed), rows.ctypes.data
        if tell := onlooker.get():
            tell(self, first_seed, len(rows))
        try:
            for ticks in tick_slices():
                if runner.play_games(self._address, first_seed, len(rows), address, ticks):
                    break
        except Exception as error:
            self._blame(error)
            raise
        return rows

    def _blame(self, error: Exception) -> None:
        """An exception from a user's compiled code knows nothing of where in which game it happened."""
        suspects = " or ".join(player.blame for player in self.players.values() if player.blame)
        if suspects and not isinstance(error, PacsimError):
            raise self.failure(suspects, error) from error

    def failure(self, who: str, error: BaseException) -> AgentError:
        cause = (
            str(error)
            if isinstance(error, AgentError | IllegalAnswer)
            else f"{type(error).__name__}: {error}"
        )
        return AgentError(f"The {who} failed at seed {self.table.seed}, tick {self.tick}: {cause}")

    def begin(self, seed: int, case: int = 0) -> None:
        """Start one game, to be played with `advance`."""
        self._choose(case)
        seed = whole_number("seed", seed, 0, MAX_SEED)
        if tell := onlooker.get():
            tell(self, seed, 1)
        runner.begin_game(self._address, seed)

    def _choose(self, case: int) -> None:
        self.table["case"] = case and whole_number("case", case, 0, max(len(self.game.cases) - 1, 0))

    @property
    def playing(self) -> bool:
        return bool(self._run["playing"])

    @property
    def tick(self) -> int:
        return int(self.table["tick"])

    def advance(self, ticks: int = 1) -> None:
        self._advance(ticks, 0)

    def _advance(self, ticks: int, frames: int) -> int:
        try:
            return runner.advance_game(self._address, ticks, frames)
        except Exception as error:
            self._blame(error)
            raise

    def peek(self, look: Callable[[int, int], None], number: int = 0) -> None:
        """Call `look` with the addresses of the sight and board that a seat will be shown next.

        The tick is begun with a stand-in in that seat, and abandoned when it is asked. If the tick
        is not that seat's turn it is played, so in such games restore a snapshot afterwards.
        """
        self._look[0], seat = look, self._seats[number]
        own = seat["decide"], seat["mind"]
        seat["decide"], seat["mind"] = self._stand_in[:2]
        try:
            runner.call_engine(
                self._advance_entry, self._address, self._address
            )  # a run opens with its table
        except _Seen:
            pass
        finally:
            seat["decide"], seat["mind"] = own
            self._look[0] = None

    @cached_property
    def _stand_in(self) -> tuple[int, int, Player]:
        look = self._look

        def answer(sight: int, board: int) -> int:
            look[0](sight, board)
            raise _Seen

        player = callback_player(self.game.role, answer)
        return player.entry_point, address_of(player.fresh_mind), player

    def film(self, ticks: int) -> np.ndarray:
        """Advance, and return a frame for each tick played."""
        frames = np.zeros(ticks, self.game.engine.frame)
        self._run["capture"] = self._capture_entry_point()
        return frames[: self._advance(ticks, frames.ctypes.data)]

    def frame(self) -> np.ndarray:
        """The present moment, as an array of one frame."""
        frames = np.zeros(1, self.game.engine.frame)
        runner.call_engine(self._capture_entry_point(), self._address, frames.ctypes.data)
        return frames

    def row(self) -> Record:
        """The results so far."""
        runner.call_engine(self._summarise_entry, self._address, self._row_address)
        return self._row.copy()

    def results(self) -> dict[str, Any]:
        return dict(zip(self._row.dtype.names, self.row().item(), strict=True))

    def _capture_entry_point(self) -> int:
        engine = self.game.engine
        return entry_point(engine.capture, engine.match, engine.world, engine.frame)

    def snapshot(self) -> list[Record]:
        """All that `restore` needs to bring this match back, provided no player keeps memory in Python."""
        return [clone(part) for part in self._changing_parts()]

    def restore(self, snapshot: list[Record]) -> None:
        for part, saved in zip(self._changing_parts(), snapshot, strict=True):
            part.base[0] = saved

    def _changing_parts(self) -> list[Record]:
        return [self._run, self.record, *self.minds.values()]
