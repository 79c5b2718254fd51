"""One tick of the ant colonies: launch the ants, lay the best one's pheromone, and choose whom to follow.

An ant has a choice only at junctions, so it walks a corridor at a time.
"""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.core.rng import uniform
from pacsim.games.mspacman.chart import update_chart
from pacsim.games.mspacman.colony.findings import (
    clearance,
    collector_appeal,
    explorer_appeal,
    harvest,
    hunter_distance,
    scent,
    wins_power_pill,
)
from pacsim.games.mspacman.colony.nest import COLLECTOR, EXPLORER, INITIAL_PHEROMONE, KINDS
from pacsim.games.mspacman.paths import count_moves, forward_moves, maze_of, nth_move
from pacsim.games.mspacman.safety import lead_at_end, watch_ghosts, way_in
from pacsim.games.mspacman.senses import nearest_pill
from pacsim.games.mspacman.state import FAR, GHOSTS, NEUTRAL, NOWHERE

_KIND_COUNT = len(KINDS)


@inline
def _trail(colony: Record, corridor: Record) -> Record:
    return colony.trails[way_in(corridor.end, corridor.heading)]


@inline
def _weight(state: Record, maze: Record, nest: Record, kind: int, junction: int, move: int) -> float:
    """Pheromone times heuristic, or 0 for a corridor that leads where the ant has been."""
    corridor = maze.corridors[junction, move]
    trail = _trail(nest.colonies[kind], corridor)
    if trail.appeal_launch != nest.launch:
        trail.appeal_launch = nest.launch
        if kind == COLLECTOR:
            trail.appeal = collector_appeal(state, maze, nest, junction, move)
        else:
            trail.appeal = explorer_appeal(state, maze, corridor.end)
    return trail.pheromone * trail.appeal * (nest.visitor[corridor.end] != nest.walker)


@inline
def _turn(state: Record, maze: Record, nest: Record, kind: int, arrival: Record) -> int:
    """By chance in proportion to the weights, and otherwise the heaviest. NEUTRAL if there is no new way."""
    moves = forward_moves(maze, arrival.end, arrival.heading)
    total, most, choice = 0.0, 0.0, 0
    for index in range(count_moves(moves)):
        weight = _weight(state, maze, nest, kind, arrival.end, nth_move(moves, index))
        nest.running_totals[index] = total = total + weight
        choice, most = index if weight > most else choice, max(weight, most)
    if total == 0:
        return NEUTRAL
    luck, sampling = uniform(nest.rng), nest.colonies[kind].sampling
    mark = luck / sampling * total  # given that luck < sampling, their ratio is uniform too
    sampled = (nest.running_totals[0] <= mark) + ((count_moves(moves) > 2) & (nest.running_totals[1] <= mark))
    return nth_move(moves, sampled if luck < sampling else choice)


@inline
def _walk(state: Record, maze: Record, nest: Record, kind: int, walk: Record, move: int) -> None:
    colony, others = nest.colonies[kind], nest.colonies[1 - kind]
    node, time, legs, worth, borrowed = state.pac, 0, 0, 0.0, 0.0
    powered, clear = False, nest.nearest_hunter
    nest.walker += 1
    nest.visitor[node], walk.died = nest.walker, False
    while move != NEUTRAL:
        corridor = maze.corridors[node, move]
        walk.moves[legs], legs = move, legs + 1
        trail = _trail(colony, corridor)
        trail.pheromone += colony.evaporation * (INITIAL_PHEROMONE - trail.pheromone)
        if kind == COLLECTOR:
            worth += harvest(state, maze, nest, node, move, time)
        else:
            powered = powered or wins_power_pill(state, maze, nest, node, move, time)
            lead = 1 if powered else lead_at_end(maze, nest.lookout, corridor, time)
            if lead <= 0:
                walk.died, time = True, max(lead + FAR, time)
                break
            clear_before, clear = clear, hunter_distance(state, maze, corridor.end)
            worth += clearance(clear_before, clear, time, corridor.steps)
        borrowed += _trail(others, corridor).pheromone * min(corridor.steps, nest.length - time)
        node, time = corridor.end, time + corridor.steps
        nest.visitor[node] = nest.walker
        move = _turn(state, maze, nest, kind, corridor) if time < nest.length else NEUTRAL
    if kind == COLLECTOR and worth == 0 and nest.nearest_pill != NOWHERE:
        worth = scent(maze, nest, node, time)
    walk.worth, walk.quality = worth, worth + colony.borrowing * borrowed
    walk.steps, walk.legs = time, legs


@inline
def _rank(walk: Record) -> float:
    """The living by quality, above the dead by how long they lasted."""
    return float(walk.steps - FAR) if walk.died else walk.quality


@kernel
def _launch(state: Record, maze: Record, nest: Record, kind: int) -> None:
    """The ants take turns at her open directions."""
    colony, exits = nest.colonies[kind], maze.exits[state.pac]
    colony.best = colony.deaths = way = 0
    for ant in range(nest.ants):
        walk = colony.walks[ant]
        _walk(state, maze, nest, kind, walk, nth_move(exits, way))
        way = way + 1 if way + 1 < count_moves(exits) else 0
        colony.deaths += walk.died
        if _rank(walk) > _rank(colony.walks[colony.best]):
            colony.best = ant
    _lay_pheromone(maze, colony, state.pac)


@inline
def _lay_pheromone(maze: Record, colony: Record, node: int) -> None:
    """Borrowed quality is not laid, or each colony would amplify the other without limit."""
    walk = colony.walks[colony.best]
    for leg in range(walk.legs - walk.died):
        corridor = maze.corridors[node, walk.moves[leg]]
        trail, node = _trail(colony, corridor), corridor.end
        trail.pheromone += colony.deposit * (max(walk.worth, INITIAL_PHEROMONE) - trail.pheromone)


@inline
def _look_round(state: Record, maze: Record, nest: Record) -> None:
    if update_chart(state, maze, nest.chart):
        for kind in range(_KIND_COUNT):
            for way in range(4 * maze.nodes):
                nest.colonies[kind].trails[way].pheromone = INITIAL_PHEROMONE
    watch_ghosts(state, maze, nest.lookout)
    nest.launch += 1
    nest.nearest_hunter = hunter_distance(state, maze, state.pac)
    nest.pill_worth = (maze.pills + maze.power_pills) / max(state.pills_left + state.power_pills_left, 1)
    nest.nearest_pill = nearest_pill(state, maze, state.pac, True)
    nest.any_edible = False
    for number in range(GHOSTS):
        nest.any_edible |= state.ghosts[number].edible_time > 0


@kernel
def follow_ants(state: Record, world: Record, nest: Record) -> int:
    maze = maze_of(state, world)
    _look_round(state, maze, nest)
    for kind in range(_KIND_COUNT):
        _launch(state, maze, nest, kind)
    alarmed = nest.nearest_hunter <= nest.danger or nest.colonies[EXPLORER].deaths >= nest.panic * nest.ants
    nest.followed = EXPLORER if alarmed else COLLECTOR
    colony = nest.colonies[nest.followed]
    return np.int64(colony.walks[colony.best].moves[0])  # type: ignore[return-value]
