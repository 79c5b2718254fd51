import numpy as np
import pytest

from pacsim.core.compile import entry_point, kernel
from pacsim.core.errors import AgentError
from pacsim.core.match import Match
from pacsim.core.records import blank
from pacsim.core.specs import resolve
from tests.toy_game import STATE, Coins, Guesser


def match_of(agent, game=None):
    game = game or Coins()
    return Match(game, resolve(game.role, agent))


def test_a_game_depends_on_its_seed_alone():
    together = match_of("guesser").play(seed=0, games=50)
    apart = [match_of("guesser").play(seed)[0] for seed in range(50)]
    assert together.tolist() == [row.item() for row in apart]
    assert len(set(together["score"])) > 3


def test_agent_and_game_draw_from_separate_streams():
    # On one shared stream a fair guesser would call every toss of a fair coin.
    scores = match_of("guesser", Coins(heads=0.5)).play(0, 2000)["score"]
    assert scores.mean() == pytest.approx(10, abs=0.2)


def test_a_python_agent_meets_the_same_game_as_a_compiled_one():
    assert match_of(lambda view: 1).play(7, 20).tolist() == match_of(Guesser(heads=1)).play(7, 20).tolist()


def test_memory_does_not_pass_between_games():
    class Tiring:
        calls = 0

        def __call__(self, view):
            self.calls += 1
            return int(self.calls <= 5)

    for agent in (Tiring, Tiring()):
        assert match_of(agent, Coins(heads=1)).play(0, 3)["score"].tolist() == [5, 5, 5]


def test_an_agents_error_names_seed_tick_and_cause():
    with pytest.raises(AgentError, match="seed 4, tick 3: ZeroDivisionError"):
        match_of(lambda view: 0 // (3 - int(view.sight.ticks))).play(4)


@pytest.mark.parametrize("answer", [2, None, "heads", 1.0, True])
def test_an_illegal_answer_is_named(answer):
    with pytest.raises(AgentError, match=f"seed 0, tick 0: it answered {answer!r}"):
        match_of(lambda view: answer).play(0)


def test_a_restored_snapshot_plays_on_identically():
    match = match_of("guesser")
    match.begin(3)
    match.advance(5)
    snapshot = match.snapshot()
    first = match.film(100)
    match.restore(snapshot)
    assert len(first) == 15
    assert np.array_equal(match.film(100), first)


def test_a_kernel_that_another_has_already_called_can_be_an_entry_point():
    inner = kernel(lambda state, world, mind: 0)
    kernel(lambda state, world, mind: inner(state, world, mind))(*[blank(STATE)] * 3)
    assert entry_point(inner, STATE, STATE, STATE)
