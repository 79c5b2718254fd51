"""What docs/agents.md promises of every game's view."""

import math

import numpy as np
import pytest

from pacsim import InputError
from pacsim.core.match import Match
from pacsim.core.specs import resolve
from pacsim.games import NAMES, game_class

MAZE_GAMES = {"ctf": "food", "minepac": "diamonds", "mspacman": "pills"}


def first_view(name):
    game, views = game_class(name)(), []
    match = Match(game, resolve(game.role, lambda view: views.append(view) or view.legal_moves[0]))
    match.begin(0)
    match.advance(2)
    return views[0]


every_planner = pytest.mark.parametrize(
    "name", [name for name in NAMES if hasattr(game_class(name).role.view, "step")]
)


@every_planner
def test_only_a_copy_steps_and_it_stops_when_the_game_is_over(name):
    view = first_view(name)
    before = view.sight.tobytes()
    with pytest.raises(InputError, match="Only a copy"):
        view.step(view.legal_moves[0])
    plan = view.copy()
    with pytest.raises(InputError, match="99"):
        plan.step(99)
    while not plan.over:
        assert plan.step(plan.legal_moves[0]) is plan
    end = plan.sight.tobytes()
    assert plan.step(plan.legal_moves[0]).sight.tobytes() == end != before == view.sight.tobytes()


@every_planner
def test_mark_takes_one_place_several_or_none(name):
    view = first_view(name)
    view.mark(view.position, "#ff0000", "here")
    view.mark([view.position] * 2, label=[1, 2])
    view.mark(None)
    view.mark([])
    one, two, *none = view.overlay.layers
    assert (one["labels"], two["labels"], two["points"]) == (["here"], ["1", "2"], one["points"] * 2)
    assert [layer["points"] for layer in none] == [[], []]
    with pytest.raises(InputError, match="one for each"):
        view.mark(view.position, label=["a", "b"])
    with pytest.raises(InputError):
        view.mark("north")


@pytest.mark.parametrize(("name", "goods"), MAZE_GAMES.items())
def test_of_several_places_the_nearest_counts(name, goods):
    view = first_view(name)
    places = getattr(view, goods)
    nearest = view.nearest(places)
    assert view.distance(places) == view.distance(np.array(places)) == min(map(view.distance, places))
    assert view.distance(nearest) == view.distance(view.position, origin=nearest) == view.distance(places)
    assert view.towards(places) == view.towards(nearest) != view.away_from(places)
    assert view.copy().step(view.towards(places)).distance(nearest) == view.distance(nearest) - 1
    assert (view.nearest([]), view.distance([]), view.distance(None)) == (None, math.inf, math.inf)
    assert view.towards([]) in view.legal_moves
