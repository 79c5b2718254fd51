"""A survey of the routes that start with a move, each with the chance that no ghost cuts it off.

Nothing is moved: her steps to each junction are held against the ghosts' steps from where they stand.
"""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.instincts.attention import LURING, MAX_CORRIDORS, clipped
from pacsim.games.mspacman.instincts.bait import bait_in, scatter
from pacsim.games.mspacman.instincts.threats import (
    meets_head_on,
    risk_of_block,
    steps_to_block,
    weigh_menaces,
)
from pacsim.games.mspacman.paths import distance, forward_moves
from pacsim.games.mspacman.state import CONTACT_DISTANCE, FAR, GHOSTS, NOWHERE

AMPLE_LEAD = 16  # steps
_HOPELESS = 0.15  # routes with less chance are not followed
_RIPENING = 0.16  # the fall in scatter over which a power pill goes from worthless to ripe


@inline
def _run_gauntlet(attention: Record, state: Record, maze: Record, leg: Record, powered_at: int) -> int:
    """Lower a leg's chance for each ghost that could block it. Returns her least lead at its end."""
    corridor, least_lead = maze.corridors[leg.node, leg.move], AMPLE_LEAD
    arrival = leg.time + corridor.steps
    for number in range(GHOSTS):
        threat = attention.lookout.threats[number]
        if meets_head_on(threat, maze, corridor, leg.time, powered_at):
            leg.chance = 0
            break
        too_far = threat.steps + distance(maze, threat.choice, corridor.end) > arrival + AMPLE_LEAD + 4
        if too_far or leg.counted >> number & 1:
            continue
        steps = steps_to_block(attention, maze, number, corridor)
        steps += 2 * max(arrival - powered_at, 0)  # it must reach a power pill before she does
        ticks = max(threat.harmless, steps + threat.harmless // 2)
        lead = ticks - arrival - CONTACT_DISTANCE
        least_lead = min(least_lead, lead)
        if lead <= 0:
            certain = leg.time == 0 and threat.choice == corridor.end
            leg.chance *= (
                0 if certain else 1 - risk_of_block(attention, state, maze, number, corridor.end, ticks)
            )
            leg.counted |= 1 << number
    return least_lead


@inline
def _note_power_pill(
    attention: Record, state: Record, maze: Record, bait: int, ticks: int, chance: float
) -> None:
    survey = attention.survey
    survey.refuge = max(survey.refuge, chance)
    if attention.situation == LURING:
        margin = attention.ripe_below - scatter(attention, state, maze, bait, ticks)
        survey.strike = max(survey.strike, chance * clipped(margin / _RIPENING + 0.5))


@inline
def _plan(leg: Record, node: int, move: int, time: int, depth: int, counted: int, chance: float) -> None:
    leg.node, leg.move, leg.time, leg.depth, leg.counted, leg.chance = (
        node,
        move,
        time,
        depth,
        counted,
        chance,
    )


@kernel
def survey_routes(attention: Record, state: Record, maze: Record, move: int) -> None:
    """Fill in `attention.survey`. A route ends at the horizon, at a power pill, or when it is hopeless."""
    weigh_menaces(attention, state, maze, move)
    survey, legs, waiting = attention.survey, attention.legs, 1
    survey.escape = survey.escapes = survey.room = survey.time = survey.refuge = survey.strike = 0
    _plan(legs[0], state.pac, move, 0, 1, 0, 1.0)
    while waiting:
        waiting -= 1
        leg = legs[waiting]
        corridor = maze.corridors[leg.node, leg.move]
        bait, steps = bait_in(attention, corridor)
        lead = _run_gauntlet(attention, state, maze, leg, FAR if bait == NOWHERE else leg.time + steps)
        chance, counted, depth, arrival = leg.chance, leg.counted, leg.depth, leg.time + corridor.steps
        if depth == 1:
            survey.first, survey.lead = chance, lead
        if chance < _HOPELESS:
            continue
        if bait != NOWHERE:
            _note_power_pill(attention, state, maze, bait, leg.time + steps, chance)
            continue
        survey.room += chance
        survey.time = max(survey.time, chance * min(arrival, attention.horizon))
        if arrival >= attention.horizon or depth == MAX_CORRIDORS:
            survey.escape = max(survey.escape, chance)
            survey.escapes += chance
            continue
        onward = forward_moves(maze, corridor.end, corridor.heading)
        for turn in range(4):
            if onward >> turn & 1:
                _plan(legs[waiting], corridor.end, turn, arrival, depth + 1, counted, chance)
                waiting += 1
