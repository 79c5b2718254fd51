"""`game.GameStateData`: the engine's state, whose parts become objects as a team asks for them.

A part that has been handed out may have been edited, so it is written back before each step.
"""

from functools import cached_property
from typing import Any

from pacsim.games.ctf.state import NOWHERE, OFFSET, PLAYERS, STOP
from pacsim.interop.berkeley.api.arena import CAPSULES, FOOD, MOVE_NUMBERS, cell_of, step_in_place
from pacsim.interop.berkeley.api.game import Actions, AgentState
from pacsim.interop.berkeley.api.grid import Cell, Grid, Pattern
from pacsim.interop.berkeley.api.layout import Layout

_OVER = OFFSET["over"]


class GameStateData:
    def __init__(self, packed: bytearray, layout: Layout, score: float, timeleft: int) -> None:
        self._packed = packed  # never written to, so copies share it
        self._arena = layout._arena
        self._agents: list[Any] = [None] * PLAYERS
        self.layout = layout
        self.score = score
        self.scoreChange = 0
        self.timeleft = timeleft
        self._win = packed[_OVER] != 0

    def _agent(self, index: int) -> AgentState:
        agent = self._agents[index]
        if agent is None:
            agent = self._agents[index] = self._arena.unpack_agent(self._packed, index % PLAYERS)
        return agent

    @property
    def agentStates(self) -> list[AgentState]:
        for index in range(PLAYERS):
            self._agent(index)
        return self._agents

    @agentStates.setter
    def agentStates(self, agents: list[AgentState]) -> None:
        self._agents = agents

    @cached_property
    def food(self) -> Grid:
        return self._food()[2].grid()

    @cached_property
    def capsules(self) -> list[Cell]:
        return list(self._arena.capsules(bytes(self._packed[CAPSULES])))

    def _food_bits(self) -> bytes:
        bits = bytes(self._packed[FOOD])
        return self._arena.food_bits(self.food, bits) if "food" in self.__dict__ else bits

    def _food(self) -> tuple[Pattern, Pattern, Pattern]:
        return self._arena.food(self._food_bits())

    def _position(self, index: int) -> Any:
        if (agent := self._agents[index]) is not None:
            return agent.getPosition()
        cell = cell_of(self._packed, index % PLAYERS)
        return None if cell == NOWHERE else self._arena.floor[cell]

    def _legal_actions(self, index: int) -> list[str]:
        """For reading only."""
        if (position := self._position(index)) is None:
            raise ValueError(f"Agent {index} is out of sight, so its moves are not known.")
        arena, walls = self._arena, self.layout.walls
        if walls._untouched() is arena.walls and (cell := arena.cell_at.get(tuple(position))) is not None:
            return arena.legal_actions[cell]
        return Actions.getPossibleActions(self._agent(index).configuration, walls)

    def _copy(self, layout: Layout) -> "GameStateData":
        """A copy, with any edits written into its bytes."""
        arena, packed, handed_out = self._arena, self._packed[:], self.__dict__
        twin = GameStateData(packed, layout, self.score, self.timeleft)
        for index, agent in enumerate(self._agents):
            if (
                agent is not None
                and arena.pack_agent(packed, index, agent) == NOWHERE
                and agent.configuration
            ):
                twin._agents[index] = agent.copy()  # it is off the floor, where the engine cannot hold it
        if "food" in handed_out:
            packed[FOOD] = self._food_bits()
        if "capsules" in handed_out and self.capsules != arena.capsules(bytes(packed[CAPSULES])):
            packed[CAPSULES] = arena.bits_of(self.capsules)
        return twin

    def _after(self, index: int, action: str) -> "GameStateData":
        if action not in self._legal_actions(index):
            raise ValueError(f"Illegal action {action!r} for agent {index} at {self._position(index)}.")
        arena, after, move = self._arena, self._copy(self.layout), MOVE_NUMBERS[action]
        index = int(index) % PLAYERS
        cell = cell_of(after._packed, index)
        if cell == NOWHERE or action not in arena.legal_actions[cell]:
            after._put_down(index, action)
            move = STOP
        after.scoreChange = step_in_place(after._packed, arena.address, index, move)
        after.score += after.scoreChange
        after.timeleft -= 1
        after._win = after._packed[_OVER] != 0
        return after

    def _put_down(self, index: int, action: str) -> None:
        """Make the step of an agent that a team has placed in a wall."""
        agent, self._agents[index] = self._agent(index), None
        agent.configuration = agent.configuration.generateSuccessor(Actions.directionToVector(action))
        if self._arena.pack_agent(self._packed, index, agent) == NOWHERE:
            raise ValueError(f"Agent {index} cannot move to {agent.getPosition()}, which is no floor cell.")

    def deepCopy(self) -> "GameStateData":
        twin = self._copy(self.layout.deepCopy())
        twin.scoreChange, twin._win = self.scoreChange, self._win
        return twin

    def _identity(self) -> tuple[Any, ...]:
        return *self.agentStates, self._food_bits(), frozenset(self.capsules), self.score

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameStateData) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        marks = dict.fromkeys(self.layout.walls.asList(), "%") | dict.fromkeys(self.food.asList(), ".")
        marks |= dict.fromkeys(self.capsules, "o")
        marks |= {self._position(index): str(index + 1) for index in range(PLAYERS)}
        columns, rows = range(self.layout.width), reversed(range(self.layout.height))
        return (
            "".join("".join(marks.get((x, y), " ") for x in columns) + "\n" for y in rows)
            + f"Score: {self.score}\n"
        )
