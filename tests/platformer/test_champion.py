import pytest

import pacsim
from pacsim.core.errors import InputError
from pacsim.core.match import Match
from pacsim.core.records import clone
from pacsim.games.platformer import Champion, Game, Keys

HARD = Game(difficulty=15, length=160, time_limit=30)
NARROW = Champion(width=20)


def path_of(agent, seed=0):
    match = Match(HARD, agent)
    match.begin(seed)
    return match.film(150)[["x", "y"]].tolist()


def test_it_finishes_unhurt_and_sooner_than_hand_tuned():
    ours, theirs = (
        pacsim.evaluate(HARD, agent, 6, seed=7000, jobs=1) for agent in ("champion", "hand-tuned")
    )
    assert ours["won"].all()
    assert not ours["hits"].any()
    assert (ours["ticks"] - ours["par"]).sum() < (theirs["ticks"] - theirs["par"]).sum()


def test_open_ground_takes_par():
    result = pacsim.evaluate(Game(level="-" * 60 + "\n" + "X" * 60), "champion", 1)
    assert result["ticks"].item() == result["par"].item()


def test_he_looks_further_when_held_up():
    heights = [2] * 12 + [4, 8, 4, 4] + [2] * 24  # a step, and then a wall as high as he can jump
    rows = ["".join("-X"[height > row] for height in heights) for row in reversed(range(15))]
    game = Game(level="\n".join(rows), time_limit=15)
    fixed, stretching = (pacsim.evaluate(game, Champion(horizon=8, stretch=ticks), 1) for ticks in (0, 24))
    assert (fixed["won"].item(), stretching["won"].item()) == (0, 1)


def test_a_wider_second_search_saves_a_narrow_beam_from_a_hit():
    game = Game(difficulty=10, max_difficulty=15)
    once, twice = (
        pacsim.evaluate(game, Champion(width=30, alarm=times), 1, seed=700_029) for times in (1, 6)
    )
    assert once["hits"].item() > twice["hits"].item() == 0


def test_a_game_owes_nothing_to_the_one_before():
    together = pacsim.evaluate(HARD, NARROW, 3, jobs=1).iloc[-1]
    assert together.equals(pacsim.evaluate(HARD, NARROW, 1, seed=2).iloc[0])


@pytest.mark.parametrize(
    "part", ["grain", "keep_plan", "momentum", "height", "footing", "perch", "clearance"]
)
def test_each_part_can_be_switched_off(part):
    without = NARROW.with_settings({part: 0})
    assert any(path_of(without, seed) != path_of(NARROW, seed) for seed in range(20))


@pytest.mark.parametrize("agent", [Champion(width=2, horizon=1), Champion(width=1000, horizon=48, grain=0)])
def test_a_doomed_search_still_answers_and_explains(agent):
    match = Match(Game(level="-" * 40 + "\n" + "-" * 40), agent)
    match.begin(0)
    while match.playing:
        mind = clone(match.minds[0])
        match.advance()
    assert match.record.stage.state.hero.y > 256
    assert "0 ticks ahead" in agent.explain(match.record.stage.sight, match.record.board, mind, -1).caption


def test_a_beam_wider_than_its_workspace_is_refused():
    with pytest.raises(InputError, match="width must be a whole number from 2 to 1,000"):
        Champion(width=1001)


def test_the_overlay_shows_the_search_that_chose_the_keys():
    match = Match(HARD, NARROW)
    match.begin(1)
    match.advance(40)
    for _ in range(20):
        mind = clone(match.minds[0])
        match.advance()
        stage = match.record.stage
        overlay = NARROW.explain(clone(stage.sight), match.record.board, mind, -1)
        assert overlay.caption.startswith(Keys(int(stage.state["keys"])).label + ",")
        assert NARROW.horizon <= overlay.steps <= NARROW.horizon + NARROW.stretch
    assert NARROW.explain(stage.sight, match.record.board, mind, 2).caption == "tick 3"
