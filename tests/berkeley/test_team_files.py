"""Whole team files, each in its own process."""

import re
import sys
from textwrap import dedent

import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.games import ctf
from pacsim.interop.berkeley import TeamFile
from pacsim.interop.berkeley.modules import snake_case
from pacsim.interop.berkeley.tournament import find_teams, round_robin, standings
from tests.conftest import ROOT

EXAMPLE = ROOT / "examples" / "myTeam.py"


def write(path, source):
    path.parent.mkdir(exist_ok=True)
    path.write_text(dedent(source))
    return path


def test_a_team_file_plays_the_same_in_either_spelling_and_leaks_nothing(tmp_path):
    source = re.sub(r"\b[a-z]\w+", lambda name: snake_case(name[0]), EXAMPLE.read_text())
    source = source.replace("from capture", "from contest.capture").replace("from game", "from contest.game")
    game, path = ctf.Game(layout="duel", colour="both", opponent="random", move_limit=400), list(sys.path)
    camel = pacsim.evaluate(game, str(EXAMPLE), 3)
    snake = pacsim.evaluate(game, write(tmp_path / "my_team.py", source), 2, seed=1, jobs=2)
    assert camel[camel["seed"] > 0].reset_index(drop=True).equals(snake)
    assert camel["returned"].sum() > 0 == camel["forfeited"].sum()
    assert not {"util", "game", "capture", "captureAgents", "contest"} & sys.modules.keys()
    assert sys.path == path


def test_snake_case_reaches_attributes_and_keywords(tmp_path, capsys):
    team = """
        import contest.util, util
        from contest.capture import compute_noisy_distance
        from contest.capture_agents import CaptureAgent
        from contest.distance_calculator import Distancer
        from contest.game import Actions, AgentState, Configuration, Grid

        def create_team(first_index, second_index, is_red, num_training=0):
            return [Agent(first_index, time_for_computing=num_training), Agent(second_index)]

        class Agent(CaptureAgent):
            def choose_action(self, game_state):
                guess = AgentState(Configuration((17, 7), "Stop"), is_pacman=False)
                guess.scared_timer = 9
                game_state.data.agent_states[1] = guess
                after = game_state.generate_successor(agent_index=1, action="East")
                print(
                    after.get_agent_state(1).scared_timer, after.data.score_change,
                    after.data.layout.total_food, len(self.observation_history), self.agentsOnTeam,
                    self.timeForComputing,
                    Grid(1, 1, initial_value=True).as_list(), Actions.direction_to_vector("East"),
                    contest.util.Counter(a=1).arg_max(), util.PriorityQueue().is_empty(), util.flip_coin(1),
                    len(after.get_capsules()), after.make_observation(0).get_agent_position(1),
                )
                return "Stop"
    """
    file = TeamFile(path=write(tmp_path / "my_team.py", team), training=3)
    pacsim.evaluate(ctf.Game(layout="duel", move_limit=2), file, 1)
    assert capsys.readouterr().out == "8 0 28 1 [0, 2] 3 [(0, 0)] (1.0, 0.0) a True True 2 None\n"


def test_the_life_cycle_and_what_each_step_is_shown(tmp_path, capsys):
    write(tmp_path / "helper.py", "from game import Directions\nWAIT = Directions.STOP")
    write(tmp_path / "util.py", "def extra(): return 'extra'\nclass Counter: pass")
    write(tmp_path / "game.py", "raise SystemExit('the contest code must not be loaded')")
    team = """
        from captureGraphicsDisplay import PacmanGraphics
        from distanceCalculator import DistanceCalculator
        from capture import SIGHT_RANGE, noisyDistance
        from captureAgents import *
        import game, util

        def createTeam(first, second, isRed, word="", numTraining=0):
            print("create", first, second, isRed, repr(word), numTraining, util.extra(), util.Counter()[0])
            return Full(first), Bare(second)

        def known(state):
            return sum(state.getAgentPosition(index) is not None for index in range(4))

        class Full(CaptureAgent):
            def __init__(self, index):
                self.games = 0
            def registerInitialState(self, state):
                super().registerInitialState(state)
                self.games += 1
                clues = known(state), state.getAgentDistances(), state.data.timeleft
                print("register", self.index, self.games, *clues)
            def observationFunction(self, state):
                return state
            def chooseAction(self, state):
                from helper import WAIT
                print("move", known(state), len(state.getAgentDistances()), self.getPreviousObservation())
                state.getWalls()[2][7] = True
                return WAIT
            def final(self, state):
                print("final", known(state), state.isOver(), state.data.timeleft, state.hasWall(2, 7))
                CaptureAgent.final(self, state)

        class Bare(game.Agent):
            def getAction(self, state):
                assert known(state) == 2
                return "Stop"
    """
    file = TeamFile(path=write(tmp_path / "myTeam.py", team), options={"word": 7}, training=1)
    rows = pacsim.evaluate(ctf.Game(layout="duel", colour="both", move_limit=4), file, 2, jobs=2)
    expected = []
    for index, is_red in enumerate([True, False]):
        expected.append(f"create {index} {index + 2} {is_red} '7' 1 extra 0")
        for number in (1, 2):
            expected += [f"register {index} {number} 4 [] 4", "move 2 4 None", "final 4 True 0 False"]
    assert capsys.readouterr().out.splitlines() == expected
    assert not rows["forfeited"].any()


MISBEHAVING = """
    import os, re, sys, time, util
    from captureAgents import CaptureAgent

    def createTeam(first, second, isRed):
        return [Agent(first), Agent(second)]

    def spin():
        while True: pass

    def stubborn():
        while True:
            try: time.sleep(9)
            except BaseException: pass

    class Agent(CaptureAgent):
        def registerInitialState(self, state):
            CaptureAgent.registerInitialState(self, state)
            if self.index < 2:
                counter = __file__ + ".games"
                self.game = os.path.getsize(counter) if os.path.exists(counter) else 0
                with open(counter, "a") as file: file.write("x")
                self.act("register")
        def chooseAction(self, state):
            assert self.getPreviousObservation() is None
            return self.act("move") if self.index < 2 else "Stop"
        def final(self, state):
            CaptureAgent.final(self, state)
            if self.index < 2: self.act("final")
        def act(self, moment):
            when, deed = DEEDS[self.game]
            return eval(deed) if when == moment else "Stop"
"""

DEEDS = [
    ("move", "1 / 0", "line 1, in <module>\nZeroDivisionError"),
    ("move", "'North'", "answered 'North', but its legal actions were South, East, Stop"),
    ("move", "None", "answered None"),
    ("move", "util.raiseNotDefined()", "Method not implemented"),
    ("move", "input()", "EOFError"),
    ("register", "[][0]", "IndexError"),
    ("final", "{}[0]", "KeyError"),
    ("move", "spin()", "while True: pass"),
    ("move", "stubborn()", "in stubborn"),
    ("move", "sum(range(10**12))", "No answer within 1 s"),
    ("move", "os._exit(3)", "ended, with code 3"),
    ("move", "os.write(1, b'noise') and 'Stop'", None),
]


def test_a_team_forfeits_with_its_error_shown_and_the_run_goes_on(tmp_path, capsys):
    path = write(tmp_path / "bad.py", f"{MISBEHAVING}\n    DEEDS = {[deed[:2] for deed in DEEDS]}")
    match = Match(ctf.Game(layout="duel", move_limit=4, patience=1), TeamFile(path=path))
    for seed, (_, deed, shown) in enumerate(DEEDS):
        (row,) = match.play(seed)
        error = capsys.readouterr().err
        assert (row["forfeited"], row["score"]) == ((1, -1) if shown else (0, 0)), deed
        assert not shown or (f"bad.py forfeits as red (seed {seed}, move" in error and shown in error), error
        assert "pacsim/interop" not in error


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("\nprint 'hello'", "", "line 2: not Python 3"),
        ("", "", "neither createTeam nor create_team"),
        ("def createTeam(a, b, c): pass", ":depth=3", "unexpected keyword argument 'depth'"),
    ],
)
def test_a_file_that_is_no_team_is_an_error(tmp_path, source, options, message):
    with pytest.raises(pacsim.InputError, match=message):
        pacsim.evaluate(ctf.Game(), f"{write(tmp_path / 'team.py', source)}{options}", 1)


def test_a_folder_plays_a_round_robin_from_both_colours(tmp_path, capsys):
    write(tmp_path / "greedy" / "myTeam.py", EXAMPLE.read_text())
    write(tmp_path / "greedy" / "baselineTeam.py", EXAMPLE.read_text())
    write(tmp_path / "broken.py", "def createTeam(:")
    write(tmp_path / "capture.py", "team = module.createTeam(0, 2, True)")
    teams = find_teams(tmp_path)
    assert list(teams) == ["broken", "greedy"]
    games = round_robin({**teams, "montecarlo": "montecarlo"}, ctf.Game(layout="duel"), boards=2)
    assert len(games) == len(games.groupby(["red", "blue", "seed"])) == 12
    table = standings(games)
    assert list(table.index) == ["montecarlo", "greedy", "broken"]
    assert table.loc["broken", ["lost", "forfeited", "mean lead"]].tolist() == [8, 8, -1]
    assert "broken.py, line 1" in capsys.readouterr().err
