"""Against the original simulator: every field of every recorded tick, and its controllers' scores."""

import gzip
import json
import math

import pytest

import pacsim
from pacsim.core.records import blank, clone
from pacsim.core.rng import RNG, bits
from pacsim.core.specs import resolve
from pacsim.games import mspacman
from pacsim.games.mspacman.game import GHOST_ROLE
from pacsim.games.mspacman.rules import has_decision, new_game, step
from pacsim.games.mspacman.state import STATE

AGENTS = {"StarterPacMan": "starter", "NearestPill": "nearest-pill"}
TEAMS = {"Aggressive": "aggressive", "Legacy": "legacy", "Legacy2": "legacy2"}
FIELDS = {
    name: name for name in ("score", "lives", "level", "maze", "ghost_value", "level_time", "time", "over")
}
FIELDS |= {"pills": "pills_left", "power": "power_pills_left"}

# Mean and SD of 1,000 games on the Java simulator, against random, starter, legacy, legacy2, aggressive.
MEASURED = {
    "starter": [(32009, 14921), (4002, 1565), (4761, 1810), (4315, 1275), (5892, 1489)],
    "nearest-pill": [(4519, 2573), (2387, 581), (3548, 679), (1971, 651), (2643, 1013)],
    "random": [(1853, 681), (1182, 555), (1534, 851), (1142, 483), (1683, 1242)],
}
PAIRINGS = [
    (agent, ghosts, *figures)
    for agent, row in MEASURED.items()
    for ghosts, figures in zip(["random", "starter", "legacy", "legacy2", "aggressive"], row, strict=True)
] + [("starter", "reversing", 41631, 16521)]


@pytest.fixture(scope="module")
def traces(reference):
    files = sorted((reference / "mspacman" / "traces").glob("*.jsonl.gz"))
    assert files
    return [[json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()] for file in files]


def described(state):
    places = {"pac": [state["pac"], state["heading"]], "ghosts": list(map(list, state["ghosts"].tolist()))}
    return places | {name: state[field] for name, field in FIELDS.items()}


def replayed(reference, trace):
    """Yields the state before each tick with that tick's line, checking each state on the way."""
    game = mspacman.Game(mazes=reference / "mspacman" / "mazes", first_maze=trace[0]["maze"])
    state, used, expected = blank(STATE), blank(RNG), blank(RNG)
    new_game(state, game.world)
    assert described(state).items() <= trace[0].items()
    for line in trace[1:]:
        yield game, state, line
        requests, draws = line["ghost_moves"], line["draws"]
        if max(draws) >= 0:  # we must draw exactly when the original did; then its outcomes are requested
            step(clone(state), game.world, line["pac_move"], tuple(requests), line["reversal"], used)
            for _ in range(sum(draw >= 0 for draw in draws)):
                bits(expected)
            requests = [draw if draw >= 0 else request for draw, request in zip(draws, requests, strict=True)]
        step(state, game.world, line["pac_move"], tuple(requests), line["reversal"], used)
        assert used["state"] == expected["state"]
        found = described(state)
        assert found == {name: line[name] for name in found}


def test_every_tick_of_every_trace(reference, traces):
    for trace in traces:
        assert sum(1 for _ in replayed(reference, trace)) == trace[-1]["time"]


def decider(role, name):
    agent = resolve(role, name)
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    return lambda state, world: agent.controller.decide(state, world, mind)


def test_deterministic_controllers_ask_for_the_recorded_moves(reference, traces):
    checked = dict.fromkeys([*AGENTS.values(), *TEAMS.values()], 0)
    for trace in traces:
        agent, team = AGENTS.get(trace[0]["pacman_controller"]), TEAMS.get(trace[0]["ghost_controller"])
        pac, ghosts = decider(mspacman.Game.role, agent or "random"), decider(GHOST_ROLE, team or "random")
        for game, state, line in replayed(reference, trace) if agent or team else ():
            if agent:
                assert pac(state, game.world) == line["pac_move"]
                checked[agent] += 1
            for number in range({None: 0, "legacy": 3}.get(team, 4)):  # Legacy's fourth ghost is random
                if has_decision(state["ghosts"][number], game.layouts[state["maze"]].maze):
                    state["deciding"] = number
                    assert ghosts(state, game.world) == line["ghost_moves"][number]
                    checked[team] += 1
    assert all(checked.values()), checked


@pytest.mark.parametrize(("agent", "ghosts", "mean", "sd"), PAIRINGS)
def test_mean_scores_agree_within_sampling_error(reference, agent, ghosts, mean, sd):
    game = mspacman.Game(ghosts=ghosts, mazes=reference / "mspacman" / "mazes")
    scores = pacsim.evaluate(game, agent, games=2000).score
    standard_error = math.hypot(sd / math.sqrt(1000), scores.sem())
    assert abs(scores.mean() - mean) < 3 * standard_error  # 3 allows for there being 16 comparisons
