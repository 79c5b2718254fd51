import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.champion import PARTS, Champion
from pacsim.games.mspacman.lookahead.habits import HABITS

LEGACY = mspacman.Game(ghosts="legacy")
RING = """
#########
#{}..G...#
#.#####.#
#.#####.#
#...S...#
#########
"""


def played(game, ticks, agent=None, seed=0):
    match = Match(game, agent or Champion())
    match.begin(seed)
    return match.film(ticks), match.minds[0]


def habits(mind, edible=False):
    return [HABITS[habit] for habit in mind["model"]["beliefs"]["habit"][:, int(edible)]]


@pytest.mark.parametrize(
    ("ghosts", "expected"),
    [
        ("legacy", [*HABITS[:3], "goes straight on"]),
        ("legacy2", ["scatters when crowded"] * 4),
        ("aggressive", ["chases by path"] * 4),
    ],
)
def test_she_learns_each_ghosts_habit_from_its_moves(ghosts, expected):
    assert habits(played(mspacman.Game(ghosts=ghosts), 2000)[1]) == expected


def test_she_knows_a_team_by_its_moves_alone():
    def aggressive(view):
        return view.towards(view.pacman)

    named, unnamed = (played(mspacman.Game(ghosts=team), 600)[0] for team in ("aggressive", aggressive))
    assert np.array_equal(named["pac"], unnamed["pac"])


def test_without_learning_she_keeps_her_first_guess():
    _, mind = played(LEGACY, 600, Champion(learns=False))
    assert (habits(mind), habits(mind, edible=True)) == (["chases by path"] * 4, ["flees"] * 4)


def test_she_cannot_foresee_a_random_reversal():
    calm, stormy = (
        played(mspacman.Game(ghosts="aggressive", reversal_rate=rate), 1500)[0] for rate in (0, 0.003)
    )
    first = np.flatnonzero((calm["ghosts"]["node"] != stormy["ghosts"]["node"]).any(axis=1))[0]
    assert first > 40
    assert np.array_equal(calm["pac"][: first + 1], stormy["pac"][: first + 1])


@pytest.mark.parametrize("budget", [200, 3000])
def test_she_keeps_to_her_budget_and_uses_most_of_it(budget):
    frames, mind = played(mspacman.Game(), 2000, Champion(budget=budget))
    assert 0.7 < mind["beam"]["simulated"] / (budget * len(frames)) < 1.08  # she starts with some savings


@pytest.mark.parametrize("ghosts", ["legacy", "legacy2"])
def test_she_clears_levels_and_eats_most_of_the_ghosts(ghosts):
    games = pacsim.evaluate(mspacman.Game(ghosts=ghosts, levels=2), "champion", games=2, jobs=1)
    assert (games.levels == 2).all()
    assert games.ghosts.mean() >= 26  # of 32


@pytest.mark.parametrize("part", PARTS)
def test_every_part_changes_her_play(part):
    whole, without = (played(LEGACY, 3000, Champion().with_settings(off))[0] for off in ({}, PARTS[part]))
    assert not np.array_equal(whole["pac"], without["pac"])


@pytest.mark.parametrize("agent", ["champion", "champion:horizon=12,stride=12,interval=100", "reflex"])
@pytest.mark.parametrize("corner", [".", "o"])
def test_a_maze_without_junctions_is_played_to_the_end(agent, corner):
    game = mspacman.Game(ghosts="aggressive", mazes=RING.format(corner), levels=2)
    assert pacsim.evaluate(game, agent, games=1, jobs=1).pills[0] >= 10


def test_the_widest_search_stays_inside_its_tables():
    agent = Champion(budget=20_000, horizon=480, stride=4, interval=100)
    _, mind = played(LEGACY, 3, agent)
    assert mind["beam"]["plan_end"] == 480


def test_the_overlay_shows_the_route_that_she_then_takes():
    replay = pacsim.record(mspacman.Game(ghosts="aggressive", levels=1), "champion")
    overlay, then = replay.explain(500), replay.explain(502)
    route, later = (shown.layers[0]["points"] for shown in (overlay, then))
    assert len(route) > 50
    assert route[1] == later[0]
    assert overlay.panel[0][0].startswith("Blinky chases by path (9")
