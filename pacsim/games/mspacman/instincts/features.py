"""Which situation `reflex` is in, the features of each open move, and when she must choose again."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.instincts.attention import CLEARING, HUNTING, LURING, clipped, nears, saturated
from pacsim.games.mspacman.instincts.bait import acceptable_scatter, bait_in, note_baits, scatter
from pacsim.games.mspacman.instincts.quarry import choose_quarry, ticks_to_catch
from pacsim.games.mspacman.instincts.survey import AMPLE_LEAD, survey_routes
from pacsim.games.mspacman.instincts.threats import is_coming, watch
from pacsim.games.mspacman.paths import distance, maze_of, opposite
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.senses import nearest_pill, nearest_power_pill
from pacsim.games.mspacman.state import CONTACT_DISTANCE, GHOSTS, NOWHERE

FEATURES = (
    "reaches the next junction",
    "could be cut off there",
    "lead there",
    "chance of escape",
    "choice of escapes",
    "room to move",
    "time before she is cut off",
    "reaches a power pill",
    "reaches a ripe power pill",
    "touches a hunter",
    "nears an oncoming hunter",
    "nears the distant stray",
    "catches the quarry soon",
    "nears a distant power pill",
    "power pill in this corridor",
    "eats a power pill",
    "eats a ripe power pill",
    "safely nears a pill",
    "hungrily nears a pill",
    "safe pills in this corridor",
    "last pill in this corridor",
    "turns back",
)
_FIRST, _CUT_OFF, _LEAD, _ESCAPE, _ESCAPES, _ROOM, _TIME, _REFUGE, _STRIKE = range(9)
_TOUCHES, _ONCOMING, _STRAY, _QUARRY = range(9, 13)
_BAIT, _PASSES_POWER, _EATS_POWER, _EATS_RIPE = range(13, 17)
_PILL, _HUNGRY, _PILLS_AHEAD, _LAST_PILL, _TURNS_BACK = range(17, len(FEATURES))

_NEAR, _DISTANT = 10, 30  # the steps at which each is half true
_TOUCHING = CONTACT_DISTANCE + 3  # a step each, and one to spare
_LONGEST_STRIDE = 6
_FAMISHED = 1500  # ticks without a pill


@kernel
def look_around(attention: Record, state: Record, world: Record) -> None:
    maze = maze_of(state, world)
    watch(attention, state, maze)
    note_baits(attention, state, maze)
    choose_quarry(attention, state, maze)
    attention.pill = nearest_pill(state, maze, state.pac, False)
    attention.power_pill = nearest_power_pill(state, maze, state.pac)
    attention.ripe_below = acceptable_scatter(attention, state, world, maze)
    if state.pills_eaten != attention.pills_eaten:
        attention.pills_eaten, attention.last_meal = state.pills_eaten, state.time
    if attention.quarry != NOWHERE:
        attention.situation = HUNTING
    else:
        attention.situation = LURING if state.power_pills_left else CLEARING


@inline
def _read_routes(features: np.ndarray, attention: Record) -> None:
    survey = attention.survey
    features[_FIRST], features[_CUT_OFF] = survey.first, survey.lead <= 0
    features[_LEAD] = clipped(survey.lead / AMPLE_LEAD)
    features[_ESCAPE], features[_ESCAPES] = survey.escape, saturated(survey.escapes, 2)
    features[_ROOM], features[_TIME] = saturated(survey.room, 5), survey.time / attention.horizon
    features[_REFUGE], features[_STRIKE] = survey.refuge, survey.strike


@inline
def _read_ghosts(features: np.ndarray, attention: Record, state: Record, maze: Record, move: int) -> None:
    touches, oncoming, stray, quarry = False, 0.0, 0.0, 0.0
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if nears(maze, state.pac, maze.neighbour[state.pac, move], ghost.node):
            steps = distance(maze, state.pac, ghost.node)
            if ghost.edible_time <= steps // 2 + CONTACT_DISTANCE:  # it will have recovered
                touches |= steps <= _TOUCHING
                if is_coming(ghost, maze, state.pac):
                    oncoming = max(oncoming, 1 - saturated(steps, _NEAR))
            if number == attention.stray:
                stray = saturated(steps, _DISTANT)
    if attention.quarry != NOWHERE:
        delay = ticks_to_catch(attention, state, maze, attention.quarry, move) - attention.soonest_catch
        quarry = 1 - saturated(delay, _NEAR)
    features[_TOUCHES], features[_ONCOMING] = touches, oncoming
    features[_STRAY], features[_QUARRY] = stray, quarry


@inline
def _read_power_pills(
    features: np.ndarray, attention: Record, state: Record, maze: Record, move: int
) -> None:
    features[_BAIT] = 0
    if nears(maze, state.pac, maze.neighbour[state.pac, move], attention.power_pill):
        features[_BAIT] = saturated(distance(maze, state.pac, attention.power_pill), _DISTANT)
    bait, steps = bait_in(attention, maze.corridors[state.pac, move])
    eats = bait != NOWHERE and steps == 1
    ripe = eats and scatter(attention, state, maze, bait, steps) < attention.overripe * attention.ripe_below
    features[_PASSES_POWER], features[_EATS_POWER], features[_EATS_RIPE] = bait != NOWHERE, eats, ripe


@inline
def _pills_in_corridor(state: Record, maze: Record, move: int) -> int:
    node, count = state.pac, 0
    for _ in range(maze.corridors[node, move].steps):
        node = maze.neighbour[node, move]
        move, pill = maze.onward[node, move], maze.pill_at[node]
        count += NOWHERE < pill < maze.pills and has_pill(state, pill)
    return count


@inline
def _read_pills(features: np.ndarray, attention: Record, state: Record, maze: Record, move: int) -> None:
    """A pill tempts her only as far as she could get away afterwards, until hunger breaks a stalemate."""
    escape, count = attention.survey.escape, _pills_in_corridor(state, maze, move)
    nearer = nears(maze, state.pac, maze.neighbour[state.pac, move], attention.pill)
    features[_PILL] = nearer * escape
    features[_HUNGRY] = nearer * clipped((state.time - attention.last_meal) / _FAMISHED)
    features[_PILLS_AHEAD] = escape * (count > 0)
    features[_LAST_PILL] = 0 < count == state.pills_left


@kernel
def read_features(features: np.ndarray, attention: Record, state: Record, maze: Record, move: int) -> None:
    """Fill in the features of an open move, each from 0 to 1. Call `look_around` first."""
    survey_routes(attention, state, maze, move)
    _read_routes(features, attention)
    _read_ghosts(features, attention, state, maze, move)
    _read_power_pills(features, attention, state, maze, move)
    _read_pills(features, attention, state, maze, move)
    features[_TURNS_BACK] = move == opposite(state.heading)


@inline
def clear_steps(attention: Record, state: Record, maze: Record, move: int) -> int:
    """How far she can go this way before there is anything to think again about."""
    there, steps = maze.neighbour[state.pac, move], _LONGEST_STRIDE
    for number in range(GHOSTS):
        node = state.ghosts[number].node
        if nears(maze, state.pac, there, node):
            steps = min(steps, (distance(maze, state.pac, node) - _TOUCHING + 1) // 2)
    if nears(maze, state.pac, there, attention.power_pill):
        steps = min(steps, distance(maze, there, attention.power_pill))
    return steps
