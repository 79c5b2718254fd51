"""Whose overlay a replay shows."""

import pytest

import pacsim
from pacsim.games import ctf, mspacman


def saying(text):
    def agent(view):
        view.say(text)
        return view.legal_moves[0]

    return agent


def test_ghosts_explain_themselves_between_junctions_too():
    game = mspacman.Game(ghosts="evolved")
    replay = pacsim.record(game, "starter")
    for tick in (135, 130, 131, 400):
        expected = game.ghosts.explain(replay.frames[tick], game.world, game.ghosts.new_mind(), -1)
        assert replay.explain(tick, seat=1) == expected
    assert replay.explain(130) is None


def test_a_compiled_opponent_explains_itself_against_a_python_agent():
    as_opponent = pacsim.record(ctf.Game(opponent="montecarlo", move_limit=200), saying("red"))
    captions = {as_opponent.explain(tick, seat=1).caption for tick in range(100, 120)}
    assert len(captions) > 1
    assert {as_opponent.explain(tick).caption for tick in range(100, 120)} == {"red"}


def test_two_python_players_keep_their_own_overlays():
    replay = pacsim.record(mspacman.Game(ghosts=saying("boo"), lives=1), saying("help"))
    ticks = range(len(replay.frames) - 1)
    assert {replay.explain(tick).caption for tick in ticks} == {"help"}
    assert {overlay.caption for tick in ticks if (overlay := replay.explain(tick, seat=1))} == {"boo"}


def test_watch_opens_on_the_first_seat_that_has_an_overlay():
    game = mspacman.Game(ghosts="evolved")
    assert [pacsim.watch(game, agent).seat for agent in ("ca", "starter")] == [0, 1]
    assert pacsim.watch(game, "ca", tick=130, seat=1).still() != pacsim.watch(game, "ca", tick=130).still()
    with pytest.raises(pacsim.InputError, match="seat"):
        pacsim.watch(game, "ca", seat=2)
