"""A Berkeley team file as a pacsim team."""

import ctypes
import math
import sys
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from pacsim.core.agent import Agent, Role
from pacsim.core.errors import InputError, PacsimError, file_error
from pacsim.core.match import Match
from pacsim.core.overlay import Overlay
from pacsim.core.parameters import parameter
from pacsim.core.records import view_at
from pacsim.core.seat import Player, callback_player
from pacsim.games.ctf import drawing
from pacsim.games.ctf.board import Board
from pacsim.games.ctf.state import BOARD, COLOURS, FORFEIT, OFFSET, STATE, TELL_ME_THE_END
from pacsim.interop.berkeley.clock import Clock
from pacsim.interop.berkeley.messages import Foul, Reply
from pacsim.interop.berkeley.process import TeamProcess


@dataclass(frozen=True, kw_only=True)
class TeamFile(Agent):
    """A file with a `createTeam` or `create_team`. If it raises, moves illegally or hangs, it forfeits."""

    runs_python: ClassVar[bool] = True
    remembers_games: ClassVar[bool] = True

    path: Path
    options: Mapping[str, Any] = field(default_factory=dict)
    """Keyword arguments for its factory, which gets them as text."""
    training: int = parameter(0, 0, doc="if not 0, passed to the factory as numTraining")
    muted: bool = parameter(False, doc="discard what it prints")
    must_load: bool = parameter(True, doc="a file that is no team at all is an error, and not a forfeit")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (path := Path(self.path).expanduser()).is_file():
            raise file_error(self.path, None, "there is no such team file")
        object.__setattr__(self, "path", path.resolve())
        object.__setattr__(self, "options", {key: str(value) for key, value in self.options.items()})

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.path.stem

    @property
    def label(self) -> str:
        return ":".join(filter(None, [self.name, ",".join(f"{k}={v}" for k, v in self.options.items())]))

    def player(self, role: Role, match: Match, seat_number: int) -> Player:
        return callback_player(role, _Referee(self, match, seat_number))


class _Referee:
    """Puts the engine's questions to a team's process, and turns whatever goes wrong there into a forfeit."""

    def __init__(self, team_file: TeamFile, match: Match, seat_number: int) -> None:
        self.file, self.seat_number = team_file, seat_number
        self.match: Any = weakref.proxy(match)
        self.process: TeamProcess | None = TeamProcess(team_file.muted)  # it starts up while the game does
        self.is_warm = False
        self.shown: set[str] = set()

    def __call__(self, sight_address: int, board_address: int) -> int:
        sight = ctypes.string_at(sight_address, STATE.itemsize)
        index, mind = sight[OFFSET["mover"]], self.match.minds[self.seat_number]
        try:
            if not mind["has_played"]:
                mind["has_played"] = True
                self._begin(Board.of(view_at(board_address, BOARD)), index & 1, int(mind.rng.state))
            if sight[OFFSET["over"]]:
                for member in (index, index + 2):
                    self._request("finish", self.clock.for_set_up, member, sight)
                return 0
            return self._move(index, sight) | TELL_ME_THE_END
        except Foul as foul:
            self._announce(index & 1, str(foul))
            return FORFEIT

    def _begin(self, board: Board, team: int, seed: int) -> None:
        game, file = self.match.game, self.file
        self.clock, self.height = Clock(game.timed, game.patience), board.height
        if self.process is None:
            self.process, self.is_warm = TeamProcess(file.muted), False
        if not self.is_warm:
            if (reply := self.process.request("warm_up", math.inf, board)).outcome != "done":
                raise PacsimError(f"A process for {file.path} could not be started. {reply.value}")
            self.is_warm = True
        self._request("begin", math.inf, board, seed, self.match.overlays is not None)
        self._request("load", self.clock.for_set_up, file.path, team, file.options, file.training)
        for index in (team, team + 2):
            reply = self._request("register", self.clock.for_set_up, index, game.move_limit)
            self.clock.charge(index, reply.seconds, is_move=False)

    def _move(self, index: int, sight: bytes) -> int:
        reply = self._request("move", self.clock.for_move, index, sight)
        if warning := self.clock.charge(index, reply.seconds, is_move=True):
            print(f"{self.file.path}: {warning}", file=sys.stderr)
        move, squares = reply.value
        if self.match.overlays is not None and (squares or reply.printed):
            overlay = self.match.overlays[self.seat_number, self.match.tick] = Overlay(
                reply.printed.strip()[-300:]
            )
            points = drawing.centres(list(squares), self.height)
            overlay.marks("square", points, list(squares.values()), drawing.TILE, under=True)
        return move

    def _request(self, name: str, allowed: float, *arguments: Any) -> Reply:
        assert self.process
        reply = self.process.request(name, allowed, *arguments)
        if reply.printed and not self.file.muted:
            print(reply.printed, end="")
        if reply.outcome == "gone":
            self.process = None
        if reply.outcome == "unusable" and self.file.must_load:
            raise InputError(reply.value)
        if reply.outcome != "done":
            raise Foul(reply.value)
        if reply.seconds > allowed:
            raise Foul(f"No answer within {allowed:g} s.")
        return reply

    def _announce(self, team: int, cause: str) -> None:
        """A cause is given in full once, and by its last line when it comes again."""
        last_line = cause.rpartition("\n")[2]
        where = f"seed {self.match.table.seed}, move {self.match.tick + 1}"
        detail = f" {last_line}" if cause in self.shown or cause == last_line else f"\n{cause}"
        print(f"{self.file.path} forfeits as {COLOURS[team]} ({where}):{detail}", file=sys.stderr, flush=True)
        self.shown.add(cause)
        if self.match.overlays is not None:
            notice = Overlay(f"{self.file.name} forfeits: {last_line}")
            self.match.overlays |= {(seat, self.match.tick): notice for seat in self.match.players}
