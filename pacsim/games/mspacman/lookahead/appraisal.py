"""Adds up what a route is worth: its meals and hunts, less its power pills and risks. All is in points."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.lookahead.grazing import idling, meal_worth, survey_pills, walk_to_next_meal
from pacsim.games.mspacman.lookahead.hunting import hunt_prospect, shorten_hunt, size_up_prey, trust_lost
from pacsim.games.mspacman.lookahead.pricing import last_pill_cost, power_pill_cost, set_price, walk_to_ambush
from pacsim.games.mspacman.lookahead.risks import post_sentry, refuge_lost, risk
from pacsim.games.mspacman.paths import maze_of

_NEGLIGIBLE = 0.05


@kernel
def take_stock(mind: Record, root: Record, world: Record) -> None:
    """Settles, before a search, all that is the same for every route."""
    maze = maze_of(root, world)
    survey_pills(mind.grazer, root, maze)
    set_price(mind.steward, root, world)
    size_up_prey(mind.hunter, root, mind.model)
    post_sentry(mind.sentry, root, maze, mind.model)


@kernel
def meal_gain(mind: Record, route: Record, maze: Record, root: Record) -> float:
    """What a route gains, its points apart, by the pill or power pill that it has just eaten."""
    state, weight = route.state, mind.hunter.weight
    if maze.pill_at[state.pac] < maze.pills:
        cost = weight * last_pill_cost(mind.steward, state)
    else:
        cost = weight * power_pill_cost(mind.steward, route.trust) + refuge_lost(mind.sentry, state)
        shorten_hunt(mind.hunter, state, mind.model)
    return meal_worth(mind.grazer, state, maze, state.level == root.level) - cost


@inline
def appraise(mind: Record, route: Record, maze: Record, root: Record) -> float:
    """Settles the accounts of a route's last stride. Returns its gain with all that it still promises."""
    beam, state, ticks = mind.beam, route.state, route.stride.ticks
    route.gain -= ticks * idling(mind.grazer, state, root)
    if beam.risk_discount > _NEGLIGIBLE:
        route.gain -= beam.risk_discount * ticks * risk(mind.sentry, state, maze, root)
    # A wide search always finds a fine hunt among guessed turns. So as trust in the guesses runs out,
    # the points that it finds give way to a rough estimate from where she stood at the time.
    hunt, lost = hunt_prospect(mind.hunter, state, maze), route.trust * trust_lost(mind.hunter, state, ticks)
    route.gain += beam.discount * lost * hunt
    route.trust -= lost
    walks = walk_to_next_meal(mind.grazer, state, maze) + walk_to_ambush(mind.steward, state, maze)
    return route.gain + beam.discount * (route.trust * hunt - walks)
