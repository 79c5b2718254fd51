"""Loads a team file and takes its agents through the contest's life cycle. It runs in the team's process."""

import inspect
import random
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from pacsim.games.ctf.board import Board
from pacsim.games.ctf.state import COLOURS, RED, STATE
from pacsim.interop.berkeley import modules
from pacsim.interop.berkeley.api.arena import MOVE_NUMBERS, Arena
from pacsim.interop.berkeley.api.capture import GameState
from pacsim.interop.berkeley.api.capture_agents import CaptureAgent
from pacsim.interop.berkeley.api.layout import Layout
from pacsim.interop.berkeley.api.sketch import SKETCH, Squares
from pacsim.interop.berkeley.api.state_data import GameStateData
from pacsim.interop.berkeley.messages import Foul, Unusable


class TeamRunner:
    """Its public methods are the requests that the game's process can make."""

    def __init__(self) -> None:
        self.agents: dict[int, Any] = {}
        self.spelling: Callable[[str], str] = str
        self.in_mid_game: dict[int, bool] = {}

    def warm_up(self, board: Board) -> None:
        """Compile or load the kernels, off the team's clock."""
        self.arena = Arena(board)
        self._state(bytes(self.arena.opening)).generateSuccessor(0, "Stop")

    def begin(self, board: Board, seed: int, is_watched: bool) -> None:
        if board != self.arena.board:
            self.arena = Arena(board)
        self.seed = seed
        SKETCH.is_watched, SKETCH.squares, SKETCH.beliefs = is_watched, {}, {}

    def load(self, path: Path, team: int, options: Mapping[str, str], training: int) -> None:
        """Run the file as a new module and make its agents, unless this colour has them already."""
        if team not in self.agents:
            _seed_global_generators(0)
            factory = self._factory(path, team)
            settings = {**options, **({self.spelling("numTraining"): training} if training else {})}
            try:
                inspect.signature(factory).bind(team, team + 2, team == RED, **settings)
            except TypeError as error:
                raise Unusable(f"{path}: {factory.__name__} {error}") from None
            made = factory(team, team + 2, team == RED, **settings)
            if not isinstance(made, list | tuple) or len(made) != 2 or None in made:
                raise Unusable(f"{path}: {factory.__name__} must return two agents, not {made!r:.80}")
            self.agents[team], self.agents[team + 2] = made
        _seed_global_generators(self.seed)

    def _factory(self, path: Path, team: int) -> Callable[..., Any]:
        try:
            code = compile(path.read_bytes(), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            where = f"{path}, line {line}" if (line := getattr(error, "lineno", None)) else path
            raise Unusable(f"{where}: not Python 3 ({error.args[0]})") from None
        modules.install(path.parent)
        if str(path.parent) not in sys.path:
            sys.path[:0] = [str(path.parent), str(Path.cwd())]
        module = sys.modules[f"{COLOURS[team]}_team"] = ModuleType(f"{COLOURS[team]}_team")
        module.__file__ = str(path)
        exec(code, vars(module))
        if not hasattr(module, "createTeam"):
            if not hasattr(module, "create_team"):
                raise Unusable(f"{path}: defines neither createTeam nor create_team")
            self.spelling = modules.snake_case
            modules.speak_snake_case()
        self.hooks = {name: self.spelling(name) for name in ("observationFunction", "getAction")}
        return getattr(module, self.spelling("createTeam"))

    def register(self, index: int, move_limit: int) -> None:
        agent = self.agents[index]
        if isinstance(agent, CaptureAgent):
            vars(agent).setdefault("index", index)
            if self.in_mid_game.get(index):  # its last game was forfeited, so `final` never cleared this
                agent.observationHistory = []
        self.in_mid_game[index] = True
        state = self._state(bytes(self.arena.opening))
        state.data.timeleft, state.agentDistances = move_limit, []
        self._call_if_present(agent, "registerInitialState", state)

    def move(self, index: int, sight: bytes) -> tuple[int, Squares]:
        agent, state = self.agents[index], self._state(sight)
        legal = state.getLegalActions(index)
        if observe := getattr(agent, self.hooks["observationFunction"], None):
            state = observe(state)
        action = getattr(agent, self.hooks["getAction"])(state)
        if not isinstance(action, str) or action not in legal:
            raise Foul(
                f"Agent {index} answered {action!r:.80}, but its legal actions were {', '.join(legal)}."
            )
        return MOVE_NUMBERS[action], SKETCH.beliefs | SKETCH.squares

    def finish(self, index: int, ending: bytes) -> None:
        state = self._state(ending)
        state.agentDistances = []
        self._call_if_present(self.agents[index], "final", state)
        self.in_mid_game[index] = False

    def _call_if_present(self, agent: Any, hook: str, state: GameState) -> None:
        if method := getattr(agent, self.spelling(hook), None):
            method(state)

    def _state(self, packed: bytes) -> GameState:
        fields = np.frombuffer(packed, STATE)
        score, moves_left = fields["score"].item(), fields["moves_left"].item()
        data = GameStateData(bytearray(packed), Layout(self.arena), score, moves_left)
        data.scoreChange = fields["score_change"].item()
        return GameState(data, fields["sonar"][0].tolist())


def _seed_global_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed % 2**32)  # noqa: NPY002 - team files draw from it
