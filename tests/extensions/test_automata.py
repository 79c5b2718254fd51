import numpy as np
import pytest

import pacsim
from pacsim.core.match import Match
from pacsim.core.records import blank, clone
from pacsim.core.seat import BARE_MIND
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.ca import Automaton
from pacsim.games.mspacman.agents.ca_dynamic import DynamicAutomaton
from pacsim.games.mspacman.agents.ca_lookahead import LookaheadAutomaton
from pacsim.games.mspacman.agents.ca_network import INPUTS, NEURONS, NetworkAutomaton
from pacsim.games.mspacman.automaton import traps
from pacsim.games.mspacman.automaton.choice import best_moves, is_lost
from pacsim.games.mspacman.automaton.escape import survival
from pacsim.games.mspacman.automaton.sketch import Sketch
from pacsim.games.mspacman.drawing import view_maze
from pacsim.games.mspacman.state import Move
from pacsim.games.mspacman.view import PacView

GAME = mspacman.Game(ghosts="legacy")


def play(agent, games=10, game=GAME):
    return pacsim.evaluate(game, agent, games, jobs=1, progress=False)


def mind_of(agent):
    mind = blank(agent.controller.mind)
    agent.prepare(mind)
    return mind


def network(**weights):
    """`network(G_travelled=-4)` has that one weight."""
    matrix = np.zeros((len(NEURONS), len(INPUTS)))
    for name, weight in weights.items():
        matrix[NEURONS.index(name[0]), INPUTS.index(name[2:])] = weight
    return NetworkAutomaton(weights=matrix.ravel())


@pytest.fixture(scope="module")
def replay():
    return pacsim.record(GAME, "ca", seed=2)


@pytest.mark.parametrize(
    "variation", ["ca-network", "ca-lookahead:horizon=0", "ca-dynamic:updates=17,patience=17"]
)
def test_each_variation_switched_off_plays_as_the_automaton(variation):
    assert play(variation).equals(play("ca"))


def test_dynamic_stops_where_a_sweep_of_the_whole_maze_would(replay):
    agent, counts = DynamicAutomaton(updates=60, patience=4), set()
    for state in replay.frames[:-1:23]:
        maze, choices = view_maze(state, GAME.world), []
        for made in range(61):
            mind = mind_of(plain := Automaton(updates=made))
            _, _, move = plain.unfold(state, maze, mind, -1)
            choices.append(best_moves(mind.grid, maze, state.pac, maze.exits[state.pac]))
            if choices[-5:] == [choices[-1]] * 5 and not is_lost(mind.grid, maze, state.pac, choices[-1]):
                break
        mind = mind_of(agent)
        assert (agent.controller.decide(state, GAME.world, mind), mind.updates_made) == (move, made)
        counts.add(made)
    assert min(counts) == 4
    assert max(counts) > 24  # so some had to start again, twice


def test_dynamic_goes_on_until_a_distant_pill_arrives():
    overlay = Sketch.parse("..@" + "." * 24 + "p").explain(DynamicAutomaton(patience=3, fallback=False))
    assert "She goes right. The automaton settled after 27 updates." in overlay.caption


def test_a_weight_on_distance_gives_a_value_its_range():
    scene, short_sighted = Sketch.parse("..@.......G"), network(G_travelled=-4)  # 1 - 4 * 5 / 20 = 0
    assert "right G" in scene.explain(NetworkAutomaton()).caption
    overlay = scene.explain(short_sighted)
    assert "right e" in overlay.caption
    assert ("G takes e at steps 1 to 5", False) in overlay.panel
    assert ("G takes e at steps 1 to 5", True) in scene.explain(short_sighted, step=5).panel


def test_the_rule_follows_the_state_of_the_game():
    agent = network(p_danger=-2)
    assert agent.rule(danger=0.4)[:, 0, 0].all()
    assert not agent.rule(danger=0.6)[:, 0, 0].any()
    assert "right p" in Sketch.parse("..@...p").explain(agent).caption
    assert "right e" in Sketch.parse("G.@...p").explain(agent).caption


def test_the_wrong_number_of_weights_is_refused():
    with pytest.raises(pacsim.InputError, match="32 numbers, not 2"):
        NetworkAutomaton(weights=(1, 2))


def longest_life(view, move, ticks):
    """Every route that does not turn back, on the forward model that Python agents have."""
    future = view.copy("aggressive").step(move)
    if future.sight["deaths"] > view.sight["deaths"]:
        return 0
    onward = [way for way in future.legal_moves if way != future.heading ^ 2]
    return 1 if ticks == 1 else 1 + max(longest_life(future, way, ticks - 1) for way in onward)


def test_survival_agrees_with_trying_every_route(replay):
    escape, found = mind_of(LookaheadAutomaton(horizon=40)).escape, set()
    for death in traps.deaths(replay.frames, GAME.world):
        for state in replay.frames[death - 40 : death : 4]:
            view = PacView(clone(state), GAME.world, np.random.default_rng(0))
            for move in view.legal_moves:
                ticks = survival(state, GAME.world, int(move), escape, blank(BARE_MIND))
                assert ticks == longest_life(view, move, 40) == escape.trail_length
                found.add(ticks)
    assert 40 in found
    assert len(found) > 10


def test_a_trap_needs_a_hunter_coming_from_each_side(replay):
    state, maze = clone(replay.frames[0]), view_maze(replay.frames[0], GAME.world)
    left, right = maze.neighbour[state.pac, Move.LEFT], maze.neighbour[state.pac, Move.RIGHT]
    state.ghosts[0] = (left, Move.RIGHT, 0, 0)
    assert not traps.is_trapped(state, GAME.world)
    for heading, edible_time, trapped in [
        (Move.LEFT, 0, True),
        (Move.RIGHT, 0, False),
        (Move.LEFT, 9, False),
    ]:
        state.ghosts[1] = (right, heading, edible_time, 0)
        assert traps.is_trapped(state, GAME.world) == trapped


def test_looking_ahead_makes_traps_far_rarer():
    def trap_rate(agent):
        match, trapped, ticks = Match(GAME, agent), 0, 0
        for seed in range(5):
            match.begin(seed)
            frames = match.film(24_000)
            trapped, ticks = trapped + sum(traps.deaths(frames, GAME.world).values()), ticks + len(frames)
        return trapped / ticks

    assert trap_rate(LookaheadAutomaton()) < trap_rate(Automaton()) / 4


def test_lookahead_scores_20_000_on_the_original_mazes(reference):
    game = mspacman.Game(ghosts="legacy", mazes=reference / "mspacman" / "mazes")
    assert play("ca-lookahead", game=game)["score"].mean() > 20_000


@pytest.mark.parametrize("agent", ["ca-dynamic", "ca-learned", "ca-lookahead", "ca-lookahead:model=random"])
def test_the_overlay_names_the_move_that_was_made(agent):
    replay = pacsim.record(GAME.with_settings({"lives": 1, "levels": 1}), agent, seed=1)
    for tick in range(0, len(replay.frames) - 2, 17):
        move = Move(replay.frames["heading"][tick + 1])
        assert f"She goes {move.name.lower()}." in replay.explain(tick).caption


def test_the_learned_rule_beats_the_published_one_on_mazes_that_it_never_saw():
    game = mspacman.Game(ghosts="starter", mazes=mspacman.mazes.UNSEEN_MAZES)
    assert play("ca-learned", 100, game)["score"].mean() > 1.2 * play("ca", 100, game)["score"].mean()
