"""`game`: directions, configurations and agents' states."""

from typing import Any, ClassVar

from pacsim.interop.berkeley.api.grid import Cell, Grid


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index


class Game:
    """Team files import it, but the game is run by pacsim."""


class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
    LEFT: ClassVar = {NORTH: WEST, SOUTH: EAST, EAST: NORTH, WEST: SOUTH, STOP: STOP}
    RIGHT: ClassVar = {NORTH: EAST, SOUTH: WEST, EAST: SOUTH, WEST: NORTH, STOP: STOP}
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}


class Configuration:
    def __init__(self, pos: Any, direction: str) -> None:
        self.pos = pos
        self.direction = direction

    def getPosition(self) -> Any:
        return self.pos

    def getDirection(self) -> str:
        return self.direction

    def isInteger(self) -> bool:
        return all(coordinate == int(coordinate) for coordinate in self.pos)

    def generateSuccessor(self, vector: Any) -> "Configuration":
        (x, y), (dx, dy) = self.pos, vector
        return Configuration(
            (x + dx, y + dy), Actions.vectorToDirection(vector) if dx or dy else self.direction
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Configuration) and (self.pos, self.direction) == (other.pos, other.direction)

    def __hash__(self) -> int:
        return hash((self.pos, self.direction))

    def __str__(self) -> str:
        return f"(x,y)={self.pos}, {self.direction}"


class AgentState:
    def __init__(self, startConfiguration: Any, isPacman: bool) -> None:
        self.start = self.configuration = startConfiguration
        self.isPacman = isPacman
        self.scaredTimer = self.numCarrying = self.numReturned = 0

    def getPosition(self) -> Any:
        return None if self.configuration is None else self.configuration.pos

    def getDirection(self) -> str:
        return self.configuration.direction

    def copy(self) -> "AgentState":
        twin = AgentState(_copied(self.start), self.isPacman)
        twin.configuration, twin.scaredTimer = _copied(self.configuration), self.scaredTimer
        twin.numCarrying, twin.numReturned = self.numCarrying, self.numReturned
        return twin

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, AgentState)
            and self.configuration == other.configuration
            and self.scaredTimer == other.scaredTimer
        )

    def __hash__(self) -> int:
        return hash((self.configuration, self.scaredTimer))

    def __str__(self) -> str:
        return f"{'Pacman' if self.isPacman else 'Ghost'}: {self.configuration}"


def _copied(configuration: Configuration | None) -> Configuration | None:
    return configuration and Configuration(configuration.pos, configuration.direction)


class Actions:
    _directions: ClassVar = {
        "North": (0, 1),
        "South": (0, -1),
        "East": (1, 0),
        "West": (-1, 0),
        "Stop": (0, 0),
    }
    _directionsAsList: ClassVar = list(_directions.items())
    TOLERANCE = 0.001

    @staticmethod
    def reverseDirection(action: str) -> str:
        return Directions.REVERSE.get(action, action)

    @staticmethod
    def vectorToDirection(vector: Any) -> str:
        dx, dy = vector
        if dy:
            return "North" if dy > 0 else "South"
        return "East" if dx > 0 else "West" if dx < 0 else "Stop"

    @staticmethod
    def directionToVector(direction: str, speed: float = 1.0) -> tuple[float, float]:
        dx, dy = Actions._directions[direction]
        return dx * speed, dy * speed

    @staticmethod
    def getSuccessor(position: Any, action: str) -> tuple[float, float]:
        (x, y), (dx, dy) = position, Actions.directionToVector(action)
        return x + dx, y + dy

    @staticmethod
    def getPossibleActions(config: Configuration, walls: Grid) -> list[str]:
        exact_x, exact_y = config.pos
        x, y, columns = int(exact_x + 0.5), int(exact_y + 0.5), walls.data
        if abs(exact_x - x) + abs(exact_y - y) > Actions.TOLERANCE:  # between cells there is no turning
            return [config.direction]
        return [action for action, (dx, dy) in Actions._directionsAsList if not columns[x + dx][y + dy]]

    @staticmethod
    def getLegalNeighbors(position: Any, walls: Grid) -> list[Cell]:
        x, y, columns = int(position[0] + 0.5), int(position[1] + 0.5), walls.data
        around = ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y), (x, y))
        return [
            (x, y) for x, y in around if 0 <= x < walls.width and 0 <= y < walls.height and not columns[x][y]
        ]
