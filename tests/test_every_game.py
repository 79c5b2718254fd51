"""The contract, run on every game and every built-in agent."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pacsim
from pacsim.core.match import Match
from pacsim.core.specs import built_in, resolve
from pacsim.experiment.replay import Recorder
from pacsim.games import NAMES, game_class

every_game = pytest.mark.parametrize("game", [game_class(name)() for name in NAMES], ids=NAMES)
EVERY_AGENT = [(name, agent) for name in NAMES for agent in built_in(game_class(name).role)]


def wanderer(view):
    return view.legal_moves[view.rng.integers(len(view.legal_moves))]


@every_game
def test_equal_seeds_agree_on_any_number_of_jobs_and_other_seeds_differ(game):
    one, two = (pacsim.evaluate(game, wanderer, games=6, jobs=jobs) for jobs in (1, 2))
    pd.testing.assert_frame_equal(one, two)
    assert len(one.drop(columns="seed").drop_duplicates()) > 1


@pytest.mark.parametrize(("name", "agent"), EVERY_AGENT)
def test_an_agent_forgets_the_last_game(name, agent):
    game = game_class(name)()
    match = Match(game, resolve(game.role, agent))
    openings = []
    for seed in (1, 2, 1):
        recorder = Recorder(match, seed)
        recorder.advance(150)
        openings.append((match.results(), recorder.answers[0][0].tolist()))
    assert openings[0] == openings[2]


@every_game
def test_a_replay_is_the_evaluated_game_and_survives_saving(game, tmp_path):
    replay = pacsim.record(game, wanderer, seed=5)
    assert replay.result["score"] == pacsim.evaluate(game, wanderer, games=1, seed=5).score[0]
    replay.save(tmp_path / "game.json")
    original, loaded = (pacsim.watch(each, seat=0) for each in (replay, tmp_path / "game.json"))
    assert loaded.replay.result == replay.result
    assert np.array_equal(original.still(len(replay.frames) // 2), loaded.still(len(replay.frames) // 2))
    loaded.save_gif(tmp_path / "game.gif", stop=12)
    assert Image.open(tmp_path / "game.gif").n_frames > 1


JUNK = st.sampled_from([None, -1, 2**70, 1.5, "", "x\n", [], [[]], [[9, -9]], [None], {}, {"a": 1}, True])


@every_game
def test_a_damaged_replay_loads_or_is_refused(game, tmp_path):
    file = tmp_path / "game.json"
    pacsim.record(game, wanderer).save(file)
    text = file.read_text()

    @settings(max_examples=60, deadline=None, derandomize=True, database=None)
    @given(st.data(), JUNK)
    def check(data, junk):
        document = json.loads(text)
        part = data.draw(st.sampled_from([document, document["settings"]]))
        part[data.draw(st.sampled_from(sorted(part)))] = junk
        file.write_text(json.dumps(document))
        try:
            assert pacsim.load_replay(file).scene.frames > 0
        except pacsim.InputError as error:
            assert "game.json" in str(error)

    check()


@every_game
def test_an_illegal_answer_names_seed_tick_and_value(game):
    for agent in (lambda view: 99, pacsim.compiled(lambda state, world, mind: 99)):
        with pytest.raises(pacsim.AgentError, match=r"seed 3, tick [01]: it answered 99"):
            pacsim.evaluate(game, agent, games=1, seed=3)
