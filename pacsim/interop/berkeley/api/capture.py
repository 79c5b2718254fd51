"""`capture`: the state that team files are handed, and the constants of the game."""

import random
from typing import Any

from pacsim.games.ctf import state as rules
from pacsim.interop.berkeley.api.game import AgentState, Configuration
from pacsim.interop.berkeley.api.grid import Cell, Grid
from pacsim.interop.berkeley.api.state_data import GameStateData
from pacsim.interop.berkeley.api.util import manhattanDistance

SONAR_NOISE_VALUES = list(range(-rules.SONAR_NOISE, rules.SONAR_NOISE + 1))
SONAR_NOISE_RANGE = len(SONAR_NOISE_VALUES)
SIGHT_RANGE = rules.SIGHT_RANGE
SCARED_TIME = rules.SCARED_MOVES
MIN_FOOD = rules.SPARE_FOOD
KILL_POINTS = 0
DUMP_FOOD_ON_DEATH = True


def noisyDistance(pos1: Any, pos2: Any) -> int:
    return int(manhattanDistance(pos1, pos2) + random.choice(SONAR_NOISE_VALUES))


class GameState:
    def __init__(self, data: GameStateData, agentDistances: list[int]) -> None:
        self.data = data
        self.agentDistances = agentDistances

    redTeam = property(lambda self: [0, 2])
    blueTeam = property(lambda self: [1, 3])
    teams = property(lambda self: [True, False, True, False])

    def getLegalActions(self, agentIndex: int = 0) -> list[str]:
        return self.data._legal_actions(agentIndex)[:]

    def generateSuccessor(self, agentIndex: int, action: str) -> "GameState":
        return GameState(self.data._after(agentIndex, action), self.agentDistances[:])

    def deepCopy(self) -> "GameState":
        return GameState(self.data.deepCopy(), self.agentDistances[:])

    def makeObservation(self, index: int) -> "GameState":
        """The engine has hidden what this team cannot see already, and its readings of those agents stand."""
        seen = self.deepCopy()
        places = [self.data._position(agent) for agent in range(rules.PLAYERS)]
        here, readings = places[index], self.agentDistances or [0] * rules.PLAYERS
        seen.agentDistances = [
            noisyDistance(here, place) if here and place else reading
            for place, reading in zip(places, readings, strict=True)
        ]
        lookouts, reach = list(filter(None, places[index % 2 :: 2])), self.data._arena.board.sight_range
        for rival in range(1 - index % 2, rules.PLAYERS, 2):
            if places[rival] and all(manhattanDistance(places[rival], eye) > reach for eye in lookouts):
                seen.getAgentState(rival).configuration = None
        return seen

    def getAgentState(self, index: int) -> AgentState:
        return self.data._agent(index)

    def getAgentPosition(self, index: int) -> Cell | None:
        position = self.data._position(index)
        return position and (int(position[0]), int(position[1]))

    def getInitialAgentPosition(self, agentIndex: int) -> Cell:
        return self.data.layout.agentPositions[agentIndex][1]

    def getAgentDistances(self) -> list[int]:
        return self.agentDistances

    def getDistanceProb(self, trueDistance: float, noisyDistance: float) -> float:
        return 1 / SONAR_NOISE_RANGE if noisyDistance - trueDistance in SONAR_NOISE_VALUES else 0

    def getNumAgents(self) -> int:
        return rules.PLAYERS

    def getScore(self) -> float:
        return self.data.score

    def isOver(self) -> bool:
        return self.data._win

    def getWalls(self) -> Grid:
        return self.data.layout.walls

    def hasWall(self, x: int, y: int) -> bool:
        return self.data.layout.walls.data[x][y]

    def hasFood(self, x: int, y: int) -> bool:
        return self.data.food._columns()[x][y]

    def getRedFood(self) -> Grid:
        return self.data._food()[rules.RED].grid()

    def getBlueFood(self) -> Grid:
        return self.data._food()[rules.BLUE].grid()

    def getCapsules(self) -> list[Cell]:
        return self.data.capsules

    def getRedCapsules(self) -> list[Cell]:
        return self._capsules_of(red=True)

    def getBlueCapsules(self) -> list[Cell]:
        return self._capsules_of(red=False)

    def _capsules_of(self, red: bool) -> list[Cell]:
        board = self.data._arena.board
        return [cell for cell in self.data.capsules if (2 * cell[0] < board.width + board.quirks) == red]

    def getRedTeamIndices(self) -> list[int]:
        return [0, 2]

    def getBlueTeamIndices(self) -> list[int]:
        return [1, 3]

    def isOnRedTeam(self, agentIndex: int) -> bool:
        return agentIndex % 2 == rules.RED

    def isRed(self, configOrPos: Any) -> bool:
        position = configOrPos.pos if isinstance(configOrPos, Configuration) else configOrPos
        return 2 * position[0] < self.data.layout.width

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self.data == other.data

    def __hash__(self) -> int:
        return hash(self.data)

    def __str__(self) -> str:
        return str(self.data)
