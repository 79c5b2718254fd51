"""Users' agents and ghost teams: in Python, in files, and compiled."""

import numpy as np
import pytest

import pacsim
from pacsim.games import mspacman
from pacsim.games.mspacman.paths import maze_of, towards
from pacsim.games.mspacman.senses import nearest_pill

GAME = mspacman.Game(ghosts="legacy")


def scores(agent, game=GAME):
    return pacsim.evaluate(game, agent, games=3, jobs=1).score.tolist()


def starter(view, danger=20):
    for ghost in view.hunters:
        if view.distance(ghost) < danger:
            return view.away_from(ghost)
    return view.towards(view.prey or view.pills + view.power_pills)


def test_the_view_is_enough_to_write_the_starter():
    assert scores(starter) == scores("starter")


def test_a_ghost_team_is_written_like_an_agent():
    team = mspacman.Game(ghosts=lambda view: view.towards(view.pacman))
    assert scores("starter", team) == scores("starter", mspacman.Game(ghosts="aggressive"))
    assert pacsim.record(team, "ca").explain(300).caption.startswith("She sees")


def test_a_file_is_read_afresh_and_takes_parameters(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("def mine(view, pick=0):\n    return view.legal_moves[pick]\n")
    first, last = scores(f"{file}:mine"), scores(f"{file}:mine:pick=-1")
    file.write_text("def mine(view):\n    return view.legal_moves[-1]\n")
    assert first != last == scores(f"{file}:mine")
    file.write_text("\nimport no_such_module\n")
    with pytest.raises(pacsim.InputError, match=r"mine\.py, line 2: ModuleNotFoundError"):
        scores(f"{file}:mine")


def test_planning_and_tampering_leave_the_game_alone():
    def meddler(view):
        move, future = starter(view), view.copy(ghosts="aggressive")
        for _ in range(3):
            future.step(future.legal_moves[0])
        assert future.over or future.tick == view.tick + 3
        view.sight["score"] = 10**6
        return move

    assert scores(meddler) == scores("starter")


def test_what_an_agent_draws_is_kept_for_the_player():
    def drawing(view):
        view.mark(view.nearest(view.pills), label="next")
        view.say(f"tick {view.tick}")
        return starter(view)

    overlay = pacsim.record(GAME, drawing).explain(5)
    assert (overlay.caption, overlay.layers[0]["labels"]) == ("tick 5", ["next"])


def test_a_view_checks_its_arguments():
    with pytest.raises(pacsim.AgentError, match=r"seed 0, tick 0: .*9999 is not a node"):
        scores(lambda view: view.towards(9999))


@pacsim.compiled(wall_at=-1, calls=0)
def grazer(state, world, mind):
    mind.calls += 1
    maze = maze_of(state, world)
    if state.time == mind.wall_at or mind.calls != state.time + 1:
        return 0
    return towards(maze, state.pac, nearest_pill(state, maze, state.pac, True), maze.exits[state.pac])


def test_a_compiled_agent_plays_like_the_built_in_one():
    assert scores(grazer) == scores("nearest-pill")


def test_a_compiled_agents_faults_name_seed_and_tick():
    table = np.zeros(3, int)
    with pytest.raises(pacsim.AgentError, match="grazer failed at seed 0, tick 1: it answered 0"):
        scores(grazer.with_settings({"wall_at": 1}))
    with pytest.raises(pacsim.AgentError, match="seed 0, tick 3: IndexError"):
        scores(pacsim.compiled(lambda state, world, mind: 3 + table[state.time]))
    with pytest.raises(pacsim.AgentError, match="cannot be compiled"):
        scores(pacsim.compiled(lambda state, world, mind: state.no_such_field))


def test_two_scripts_keep_their_own_helpers(tmp_path):
    for folder, pick in (("a", 0), ("b", -1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"PICK = {pick}")
        (tmp_path / folder / "mine.py").write_text(
            "import helper\nmine = lambda view: view.legal_moves[helper.PICK]"
        )
    assert scores(f"{tmp_path}/a/mine.py:mine") == scores(lambda view: view.legal_moves[0])
    assert scores(f"{tmp_path}/b/mine.py:mine") == scores(lambda view: view.legal_moves[-1])
