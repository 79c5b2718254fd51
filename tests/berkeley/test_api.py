"""The objects that team files work with, tried here without the process that they usually live in."""

import copy
import pickle
import random
import sys

import pytest

from pacsim.games import ctf
from pacsim.interop.berkeley.api import util
from pacsim.interop.berkeley.api.capture_agents import CaptureAgent
from pacsim.interop.berkeley.api.distance_calculator import Distancer
from pacsim.interop.berkeley.api.game import Actions, AgentState, Configuration, Directions
from pacsim.interop.berkeley.api.grid import Grid
from pacsim.interop.berkeley.clock import Clock
from pacsim.interop.berkeley.messages import Foul
from tests.berkeley.states import opening_state

LAYOUT = """
%%%%%%%%%%%%%%%%
%1 o.  ..o    2%
% %%%%.%%.%%%% %
%3o ..   ..  o4%
%%%%%%%%%%%%%%%%"""


@pytest.fixture
def state():
    return opening_state(ctf.Board(LAYOUT.split("\n")))


def walk(state, index, actions):
    for action in actions.split():
        state = state.generateSuccessor(index, action)
    return state


def test_the_opening_state_reads_as_the_contests_does(state):
    layout = state.data.layout
    assert (layout.width, layout.height, layout.totalFood, layout.isWall((2, 2))) == (16, 5, 9, True)
    assert layout.agentPositions == [(False, (1, 3)), (False, (14, 3)), (False, (1, 1)), (False, (14, 1))]
    assert layout.layoutText == LAYOUT.split("\n")[1:] == str(state).split("\n")[:5]
    assert state.getCapsules() == layout.capsules == [(2, 1), (13, 1), (3, 3), (9, 3)]
    assert state.getRedFood().asList() == [(4, 1), (4, 3), (5, 1), (6, 2), (7, 3)]
    assert (state.getBlueFood().count(), state.getBlueFood().width, layout.food.count()) == (4, 16, 9)
    assert len(state.getWalls().asList(False)) == 32
    assert state.getLegalActions() == ["South", "East", "Stop"]
    assert (state.hasFood(4, 1), state.hasWall(4, 1), state.isOver()) == (True, False, False)
    assert (state.isRed((7, 1)), state.isRed(Configuration((8, 1), "Stop"))) == (True, False)
    assert (state.getDistanceProb(3, 9), state.getDistanceProb(3, 10)) == (1 / 13, 0)


def test_an_agent_sees_the_board_from_its_own_side(state):
    blue = CaptureAgent(3)
    assert blue.red is None
    blue.registerInitialState(state)
    state.data.score = 2
    assert (blue.red, blue.agentsOnTeam, blue.getOpponents(state), blue.getScore(state)) == (
        False,
        [1, 3],
        [0, 2],
        -2,
    )
    assert (blue.getFood(state), blue.getFoodYouAreDefending(state)) == (
        state.getRedFood(),
        state.getBlueFood(),
    )
    assert blue.getCapsules(state) == [(2, 1), (3, 3)]
    assert blue.getCapsulesYouAreDefending(state) == [(13, 1), (9, 3)]


def test_positions_turn_to_floats_as_in_the_contest(state):
    def kind(state):
        return type(state.getAgentState(0).getPosition()[0])

    moved = walk(state, 0, "Stop")
    assert (kind(state), kind(moved), type(moved.getAgentPosition(0)[0])) == (int, float, int)
    moved.getAgentState(0).scaredTimer = 2
    assert (kind(walk(moved, 0, "East")), kind(walk(moved, 0, "East East"))) == (float, int)


def test_a_successor_leaves_its_parent_alone_and_counts_down(state):
    before = state.deepCopy()
    home = walk(state, 0, "East " * 7 + "West")
    assert (home.getScore(), home.data.scoreChange, home.data.timeleft) == (1, 1, 1192)
    assert (home.getAgentState(0).numReturned, home.getBlueFood().count()) == (1, 3)
    assert walk(home, 0, "Stop").data.scoreChange == 0
    assert state == before != home
    with pytest.raises(Exception, match="Illegal action"):
        state.generateSuccessor(0, "North")


def test_equal_states_ignore_the_clock_and_what_is_carried(state):
    first, second = walk(state, 0, "East"), walk(state, 0, "East Stop")
    second.getAgentState(0).numCarrying = 3
    assert len({first, second, copy.deepcopy(first), pickle.loads(pickle.dumps(first))}) == 1
    second.getAgentState(1).scaredTimer = 3
    assert first != second


def test_an_observation_hides_the_distant_and_adds_noise(state):
    random.seed(0)
    seen = state.makeObservation(0)
    assert [seen.getAgentPosition(index) for index in range(4)] == [(1, 3), None, (1, 1), None]
    assert seen.getAgentState(1).configuration is None
    assert {state.makeObservation(0).getAgentDistances()[1] for _ in range(300)} == set(range(7, 20))
    assert walk(seen, 0, "East").getAgentDistances() == seen.getAgentDistances()
    with pytest.raises(Exception, match="out of sight"):
        seen.getLegalActions(1)


def test_a_guessed_enemy_moves_and_kills(state):
    seen = walk(state, 0, "East " * 7).makeObservation(0)
    assert walk(seen, 0, "Stop").getAgentState(0).numCarrying == 1
    seen.data.agentStates[1] = AgentState(Configuration((9, 3), "Stop"), False)
    assert seen.getLegalActions(1) == ["South", "East", "West", "Stop"]
    killed = walk(seen, 1, "West")
    assert (killed.getAgentPosition(0), killed.getBlueFood().count()) == ((1, 3), 4)
    assert seen.getAgentPosition(0) == (8, 3)


def test_an_eaten_guess_goes_back_to_the_start_that_it_was_given(state):
    seen = walk(state, 0, "East " * 8).makeObservation(0)
    seen.data.agentStates[1] = guess = AgentState(Configuration((11, 3), "Stop"), False)
    guess.scaredTimer = 5
    seen.getAgentState(3).configuration = Configuration((10.0, 3.0), None)
    after = walk(walk(seen.deepCopy(), 1, "West"), 0, "East")
    assert [after.getAgentPosition(index) for index in (0, 1, 3)] == [(10, 3), (11, 3), (14, 1)]


def test_a_guess_inside_a_wall_stays_there_and_can_step_out(state):
    state.getAgentState(1).configuration = Configuration((10, 2), "Stop")
    after = walk(state, 0, "East")
    assert (after.getAgentPosition(1), after.getLegalActions(1)) == ((10, 2), ["North", "South", "West"])
    assert walk(after, 1, "North").getAgentState(1).configuration == Configuration((10, 3), "North")


def test_edits_to_food_capsules_and_walls_are_honoured_and_private(state):
    untouched = state.deepCopy()
    state.getAgentState(0).configuration = Configuration((10, 3), "East")
    state.data.food[11][3] = True
    state.data.capsules.append((12, 3))
    state.getWalls()[13][3] = True
    state.getBlueFood()[12][3] = True
    state.getLegalActions(2).clear()
    after = walk(state, 0, "East East")
    assert (after.getAgentState(0).numCarrying, after.getAgentState(1).scaredTimer) == (1, 40)
    assert after.getLegalActions(0) == ["West", "Stop"]
    assert untouched == opening_state(ctf.Board(LAYOUT.split("\n")))
    assert (untouched.hasWall(13, 3), untouched.getLegalActions(2)) == (False, ["North", "East", "Stop"])


def test_distances(state):
    distancer = Distancer(state.data.layout)
    assert distancer.getDistance((3, 1), (3, 3)) == 2
    distancer.getMazeDistances()
    assert [type(distancer.getDistance((3.0, 1.0), (3, 3))) for _ in range(2)] == [int, int]
    assert (distancer.getDistance((3, 1), (3, 3)), distancer.getDistance((2.5, 1), [3, 3])) == (6, 5.5)
    for bad in ((2, 2), (-1, 1), (99, 1)):
        with pytest.raises(Exception, match="not in grid"):
            distancer.getDistance((1, 1), bad)
    edited = state.data.layout.deepCopy()
    edited.walls[1][2] = edited.walls[13][1] = edited.walls[13][3] = True
    detour = Distancer(edited)
    detour.getMazeDistances()
    assert [detour.getDistance((3, 1), cell) for cell in ((3, 3), (14, 1))] == [8, sys.maxsize]
    assert distancer.getDistance((3, 1), (3, 3)) == 6


def test_grids_and_actions(state):
    grid = Grid(3, 2)
    grid[2][0] = grid[0][1] = True
    twin = grid.copy()
    assert (grid.asList(), grid.count(), grid.count(False), str(grid)) == ([(0, 1), (2, 0)], 2, 4, "TFF\nFFT")
    assert len({grid, twin}) == 1
    twin[0][0] = True
    assert grid != twin
    assert Actions.getLegalNeighbors((1.0, 2.0), state.getWalls()) == [(1, 3), (1, 1), (1, 2)]
    assert repr(Actions.getSuccessor((1, 1), Directions.LEFT["North"])) == "(0.0, 1.0)"
    assert Actions.vectorToDirection(Actions.directionToVector("South")) == Actions.reverseDirection("North")


def test_counter():
    counter = util.Counter({"a": 1, "b": 3, "c": 3})
    assert (counter["d"], list(counter)) == (0, ["a", "b", "c", "d"])
    assert (counter * {"b": 2, "z": 9}, counter.argMax(), util.Counter().argMax()) == (6, "b", None)
    assert counter.sortedKeys() == ["b", "c", "a", "d"]
    assert counter - util.Counter({"a": 1, "z": 2}) == {"a": 0, "b": 3, "c": 3, "d": 0, "z": -2}
    counter.incrementAll("a", 1)
    counter.normalize()
    assert (counter["a"], counter.totalCount(), type(counter.copy())) == (0.25, 1, util.Counter)
    assert {util.sample(counter) for _ in range(200)} == {"a", "b", "c"}
    assert util.nSample([0, 5], "xy", 2) == ["y", "y"]


def test_queues():
    queue = util.PriorityQueue()
    for item, priority in [({"a"}, 3), ({"b"}, 1), ({"c"}, 1)]:
        queue.push(item, priority)
    for item, priority in [({"a"}, 1), ({"b"}, 9), ({"d"}, 0)]:
        queue.update(item, priority)
    assert [queue.pop() for _ in range(4)] == [{"d"}, {"a"}, {"b"}, {"c"}]
    for kind, popped in [(util.Queue(), 2), (util.Stack(), 3), (util.PriorityQueueWithFunction(abs), 1)]:
        for item in (2, 1, 3):
            kind.push(item)
        assert (kind.pop(), kind.isEmpty()) == (popped, False)


def test_the_contests_clock_allows_two_warnings_an_agent():
    clock = Clock(timed=True, patience=10)
    assert (clock.for_move, clock.for_set_up, clock.charge(0, 14, is_move=False)) == (3, 15, None)
    assert all(clock.charge(index, 1.1, is_move=True) for index in (0, 2, 0, 2))
    with pytest.raises(Foul, match="warning 3"):
        clock.charge(0, 1.1, is_move=True)
    with pytest.raises(Foul, match="900 s"):
        for _ in range(1000):
            clock.charge(2, 0.95, is_move=True)
    assert Clock(timed=False, patience=10).charge(0, 9, is_move=True) is None
