import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pacsim
from pacsim.interop.gymnasium import SINGLE_PLAYER

every_environment = pytest.mark.parametrize("name", SINGLE_PLAYER)


@every_environment
@pytest.mark.filterwarnings("error")
def test_passes_gymnasiums_checker(name):
    check_env(gymnasium.make(f"pacsim/{name}-v0", render_mode="rgb_array").unwrapped)


@every_environment
def test_an_episode_is_the_game_that_evaluate_plays(name):
    def policy(view):
        moves = [move for move in view.MOVES if move in view.legal_moves]
        return moves[int(np.abs(view.observation()).sum() * 1000) % len(moves)]

    environment = gymnasium.make(f"pacsim/{name}-v0").unwrapped
    _, info = environment.reset(seed=4)
    total, over = info["score"], False
    while not over:
        observation, reward, over, _, info = environment.step(
            environment.moves.index(policy(environment.view))
        )
        assert observation in environment.observation_space
        total += reward
    expected = pacsim.evaluate(environment.game, policy, games=1, seed=4).iloc[0]
    assert (total, info["ticks"]) == pytest.approx((expected.score, expected.ticks))


def test_settings_reach_the_game():
    assert gymnasium.make("pacsim/mspacman-v0", ghosts="legacy").unwrapped.game.ghosts.name == "legacy"
    with pytest.raises(pacsim.InputError, match="ghost"):
        gymnasium.make("pacsim/mspacman-v0", ghost="legacy")
