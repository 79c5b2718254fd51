import pytest

import pacsim
from pacsim.core.records import blank, clone
from pacsim.games import mspacman
from pacsim.games.mspacman.ghosts.pack import Pack, pack_request
from pacsim.games.mspacman.state import GHOSTS, Move

STOCK = ("random", "starter", "aggressive", "legacy", "legacy2", "reversing")


def mean_score(agent, ghosts, games=60, **settings):
    game = mspacman.Game(ghosts=ghosts, **settings)
    return pacsim.evaluate(game, agent, games, jobs=1, progress=False)["score"].mean()


@pytest.fixture(scope="module")
def choices():
    """Moments of real games at which a ghost had a choice, as a Python team was shown them."""
    views = []

    def team(view):
        views.append(view)
        return view.legal_moves[view.rng.integers(len(view.legal_moves))]

    game = mspacman.Game(ghosts=team)
    pacsim.evaluate(game, "starter", 2, jobs=1, progress=False)
    return views


def request(team, view, **ghost):
    mind, state = blank(team.controller.mind), clone(view.sight)
    team.prepare(mind)
    for name, value in ghost.items():
        state.ghosts[name][state.deciding] = value
    return Move(pack_request(state, view.board, mind))


def steps_to_her(view, move):
    """By walking: to the next junction, or to her if she is met first, and then by the shortest path."""
    before, node, steps = view.position, view.neighbours()[move], 1
    while node != view.pacman and len(ways := set(view.neighbours(node).values()) - {before}) == 1:
        before, node, steps = node, ways.pop(), steps + 1
    return steps + view.distance(view.pacman, node)


def test_plain_pack_takes_the_shortest_way_that_needs_no_turning_back(choices):
    assert len(choices) > 200
    for view in choices:
        steps = {move: steps_to_her(view, move) for move in view.legal_moves}
        assert steps[request(Pack(), view, edible_time=0)] == min(steps.values())
        assert steps[request(Pack(), view, edible_time=199)] == max(steps.values())


def test_a_bold_ghost_hunts_when_it_will_recover_before_they_meet(choices):
    far = [view for view in choices if view.distance(view.pacman) > 30]
    assert all(request(Pack(bold=1), v, edible_time=21) == request(Pack(), v, edible_time=0) for v in far)
    assert any(request(Pack(bold=0), v, edible_time=21) != request(Pack(), v, edible_time=0) for v in far)


@pytest.mark.parametrize("name", Pack.parameters())
def test_every_parameter_changes_some_choice_and_none_gives_an_illegal_one(choices, name):
    declared = Pack.parameters()[name]
    low, high = (
        [request(Pack().with_settings({name: end}), view) for view in choices]
        for end in (declared.low, declared.high)
    )
    assert low != high
    assert all({a, b} <= set(view.legal_moves) for a, b, view in zip(low, high, choices, strict=True))


@pytest.mark.parametrize("agent", ["starter", "ca"])
def test_evolved_ghosts_beat_every_stock_team_on_the_original_mazes(reference, agent):
    mazes = mspacman.load_mazes(reference / "mspacman" / "mazes")
    stock = [mean_score(agent, team, mazes=mazes) for team in STOCK]
    assert mean_score(agent, "evolved", mazes=mazes) < min(stock)


def test_the_overlay_names_each_job_and_leaves_the_frame_alone():
    replay = pacsim.record(mspacman.Game(ghosts="pack"), "ca", seed=1)
    frames = replay.frames
    assert replay.explain(0, seat=1).caption == "All are in the lair."
    tick = int((frames["ghosts"]["lair_time"] + frames["ghosts"]["edible_time"] == 0).all(axis=1).argmax())
    before, overlay = frames[tick].tobytes(), replay.explain(tick, seat=1)
    assert (overlay.caption.count("leads"), overlay.caption.count("supports")) == (1, 3)
    assert len(overlay.layers) == GHOSTS
    assert frames[tick].tobytes() == before


def test_a_python_team_sees_her_heading_beside_the_ghosts_own(choices):
    assert all(view.pacman_heading == view.sight.heading for view in choices)
    assert any(view.pacman_heading != view.heading for view in choices)
