from dataclasses import dataclass

import numpy as np
import pytest

import pacsim
from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.records import clone
from pacsim.games.platformer import (
    AStar,
    Champion,
    Game,
    HandTuned,
    Keys,
    Level,
    Scenarios,
    scenario_sequence,
)

HARD = Game(difficulty=15, length=160, time_limit=30)


def path_of(game, agent, seed=0):
    match = Match(game, agent)
    match.begin(seed)
    return match.film(450)


@dataclass(frozen=True, kw_only=True)
class Unhurried(AStar):
    """Plays every child out in full."""

    def prepare(self, mind):
        super().prepare(mind)
        mind["limits"]["forecasts"] = False


@pytest.mark.parametrize("settings", [{}, {"duck": True}, {"hold": 1}, {"hit_size": 1}])
def test_the_forecast_changes_no_decision(settings):
    rng = np.random.default_rng(0)
    for seed in range(12):
        weights = rng.uniform(-1, 1, 8)
        weights[6] = -abs(weights[6])
        quick, plain = (kind.of(weights, budget=400, **settings) for kind in (AStar, Unhurried))
        assert path_of(HARD, quick, seed).tobytes() == path_of(HARD, plain, seed).tobytes()


def plain_search(view, agent):
    """The report's search, in plain Python on the public view."""
    open_nodes, children, node = [], 0, (0, 0, None, view)
    while not node[3].won and node[1] < agent.depth and children < agent.budget:
        _, depth, first, parent = node
        family = {}
        for keys in agent.actions:
            child = parent.copy().step(keys, agent.hold)
            if child.won or not child.over:
                score = agent.score(child, view) + depth + 1
                family.setdefault(score, (score, depth + 1, keys if first is None else first, child))
        children += 11
        open_nodes += family.values()
        node = open_nodes.pop(min(range(len(open_nodes)), key=lambda place: open_nodes[place][0]))
    return node[2]


def test_the_compiled_search_is_the_plain_one():
    agent, held = AStar.of([-1, 0, 0.5, 0, 1, 0, -0.2, 0.3], budget=500), []

    def plain(view):
        if view.tick % 2 == 0:
            held.append(plain_search(view, agent))
        return held[-1]

    game = Game(level="meadow")
    assert pacsim.evaluate(game, plain, 1).equals(pacsim.evaluate(game, agent, 1))


@pytest.mark.parametrize("agent", [AStar(), HandTuned(), Scenarios(), Champion(width=12)])
def test_nothing_beyond_the_screen_changes_a_decision(agent):
    differed = 0
    for seed, cut in enumerate(range(25, 85, 4)):
        real, other = HARD.level_of(seed), HARD.level_of(seed + 100)
        spliced = Level(
            "spliced", tuple(a[:cut] + b[cut:] for a, b in zip(real.rows, other.rows, strict=True))
        )
        matches = [Match(Game(level=level), agent) for level in (real, spliced)]
        for match in matches:
            match.begin(0)
        states = [match.record.stage.state for match in matches]
        while matches[0].playing and states[0].hero.x + 160 < 16 * cut - 16:  # a bullet can fly in from there
            for match in matches:
                match.advance()
            assert states[0]["keys"] == states[1]["keys"]
        assert states[0].hero.x + 160 >= 16 * cut - 16
        differed += not np.array_equal(matches[0].film(60)["y"], matches[1].film(60)["y"])
    assert differed > 10


@pytest.mark.parametrize("agent", ["astar", "hand-tuned", "scenarios"])
def test_the_shipped_agents_finish_unseen_levels(agent):
    results = pacsim.evaluate(Game(difficulty=5, max_difficulty=15), agent, 60, seed=7000)
    assert results["won"].mean() >= 0.96
    assert results["hits"].mean() < 0.25


def test_a_positive_weight_on_x_times_vx_runs_away():
    assert pacsim.evaluate(HARD, AStar(x_vx=0.5), 5)["score"].max() < 200


def test_the_budget_and_the_depth_end_a_search():
    for agent, expansions in (AStar(budget=23), 3), (AStar(depth=1), 1), (AStar(budget=26, duck=True), 2):
        match = Match(HARD, agent)
        match.begin(0)
        match.advance()
        assert match.players[0].keeps_alive["family_count"] == expansions


def test_a_doomed_search_still_answers():
    assert pacsim.evaluate(Game(level="-" * 40 + "\n" + "-" * 40), "astar:budget=50000", 1)["fell"].all()


def test_one_set_of_weights_for_every_scenario_is_astar():
    same = Scenarios(weights=AStar().weights * 4)
    assert path_of(HARD, same).tobytes() == path_of(HARD, AStar()).tobytes()
    timid = Scenarios(weights=AStar(x_vx=1).weights + AStar().weights * 3)
    assert pacsim.evaluate(Game(level="meadow", time_limit=20), timid, 1)["distance"].item() < 41 * 16
    with pytest.raises(InputError, match="32 numbers"):
        Scenarios(weights=[0] * 8)


def test_scenarios_are_recognised_in_order():
    things = "-" * 40 + "B" + "-" * 29 + "yyy" + "-" * 27
    ground = "X" * 20 + "--" + "X" * 78
    seen = scenario_sequence(Game(level=f"{things}\n{ground}"), "astar")
    assert seen == ["open ground", "gap", "open ground", "cannons", "open ground", "crowd", "open ground"]


@pytest.mark.parametrize("agent", [AStar(), HandTuned(), Scenarios()])
def test_the_overlay_shows_the_search_that_chose_the_keys(agent):
    match = Match(HARD, agent)
    match.begin(1)
    match.advance(40)
    for _ in range(12):
        mind = clone(match.minds[0])
        match.advance()
        stage = match.record.stage
        overlay = agent.explain(clone(stage.sight), match.record.board, mind, -1)
        assert overlay.caption.startswith(Keys(int(stage.state["keys"])).label + ",")
        assert overlay.steps == match.players[0].keeps_alive["family_count"]
