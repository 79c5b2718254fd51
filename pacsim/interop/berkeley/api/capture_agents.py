"""`captureAgents`: the class that teams' agents are built on."""

import random
from functools import cached_property
from typing import Any

from pacsim.interop.berkeley.api.capture import GameState
from pacsim.interop.berkeley.api.distance_calculator import Distancer
from pacsim.interop.berkeley.api.game import Agent
from pacsim.interop.berkeley.api.grid import Cell, Grid
from pacsim.interop.berkeley.api.sketch import SKETCH


class AgentFactory:
    """Older team files still build on it."""

    def __init__(self, isRed: bool, **options: Any) -> None:
        self.isRed = isRed


class RandomAgent(Agent):
    def getAction(self, state: GameState) -> str:
        return random.choice(state.getLegalActions(self.index))


class CaptureAgent(Agent):
    # Some teams never call this constructor, so its defaults live on the class.
    red: bool | None = None
    agentsOnTeam: list[int] | None = None
    distancer: Any = None
    display = None
    timeForComputing = 0.1

    def __init__(self, index: int, timeForComputing: float = 0.1, **snake_case: float) -> None:
        self.index = index
        self.timeForComputing = snake_case.get("time_for_computing", timeForComputing)

    @cached_property
    def observationHistory(self) -> list[GameState]:
        return []

    def registerInitialState(self, gameState: GameState) -> None:
        self.red = gameState.isOnRedTeam(self.index)
        self.agentsOnTeam = [0, 2] if self.red else [1, 3]
        self.distancer = Distancer(gameState.data.layout)
        self.distancer.getMazeDistances()

    def registerTeam(self, agentsOnTeam: list[int]) -> None:
        self.agentsOnTeam = agentsOnTeam

    def observationFunction(self, gameState: GameState) -> GameState:
        return gameState.makeObservation(self.index)

    def getAction(self, gameState: GameState) -> str:
        self.observationHistory.append(gameState)
        return self.chooseAction(gameState)

    def chooseAction(self, gameState: GameState) -> str:
        raise NotImplementedError(f"{type(self).__name__} defines neither chooseAction nor choose_action.")

    def final(self, gameState: GameState) -> None:
        self.observationHistory = []

    def getPreviousObservation(self) -> GameState | None:
        return self.observationHistory[-2] if len(self.observationHistory) > 1 else None

    def getCurrentObservation(self) -> GameState:
        return self.observationHistory[-1]

    def getFood(self, gameState: GameState) -> Grid:
        return gameState.getBlueFood() if self.red else gameState.getRedFood()

    def getFoodYouAreDefending(self, gameState: GameState) -> Grid:
        return gameState.getRedFood() if self.red else gameState.getBlueFood()

    def getCapsules(self, gameState: GameState) -> list[Cell]:
        return gameState.getBlueCapsules() if self.red else gameState.getRedCapsules()

    def getCapsulesYouAreDefending(self, gameState: GameState) -> list[Cell]:
        return gameState.getRedCapsules() if self.red else gameState.getBlueCapsules()

    def getOpponents(self, gameState: GameState) -> list[int]:
        return [1, 3] if self.red else [0, 2]

    def getTeam(self, gameState: GameState) -> list[int]:
        return [0, 2] if self.red else [1, 3]

    def getScore(self, gameState: GameState) -> float:
        return gameState.getScore() if self.red else -gameState.getScore()

    def getMazeDistance(self, pos1: Any, pos2: Any) -> float:
        try:  # teams call this more than all the rest together, so it spares them a call
            return self.distancer._rows[pos1][pos2]
        except (KeyError, TypeError, AttributeError):
            pass
        return self.distancer.getDistance(pos1, pos2)

    def debugDraw(self, cells: Any, color: Any, clear: bool = False) -> None:
        if clear:
            SKETCH.squares.clear()
        SKETCH.paint(cells if isinstance(cells, list) else [cells], color)

    def debugClear(self) -> None:
        SKETCH.squares.clear()

    def displayDistributionsOverPositions(self, distributions: Any) -> None:
        SKETCH.show_beliefs(distributions)
