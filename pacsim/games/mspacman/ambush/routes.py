"""The cheapest way to a pill, a power pill or an edible ghost: Dijkstra's search over the junctions."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record, record
from pacsim.games.mspacman.chart import CHART, steps_along, update_chart
from pacsim.games.mspacman.paths import distance, forward_moves, opposite
from pacsim.games.mspacman.rules import has_pill
from pacsim.games.mspacman.safety import LOOKOUT, gets_there_first, lead_at_end, route_safety, watch_ghosts
from pacsim.games.mspacman.senses import is_hunting
from pacsim.games.mspacman.state import FAR, GHOSTS, MAX_NODES, NEUTRAL, NODES_PER_TILE, NOWHERE

PILL, POWER_PILL, EDIBLE_GHOST = range(3)
COST_NAMES = ("ghost", "receding", "cut_off", "corner", "power_pill", "bare", "turn_back")
COSTS = record(**dict.fromkeys((f"{name}_cost" for name in COST_NAMES), np.float64))

_ESCAPE_DEPTH = 3  # the corridors that must stay open behind a pill or an edible ghost

_ARRIVAL = record(
    cost=np.float32,
    search=np.int32,  # the one in which it was found
    time=np.int32,
    origin=np.int16,  # where its last corridor begins
    move=np.int8,  # and in which direction
    first_move=np.int8,
)
ROUTER = record(
    goal=np.int64,
    wary=np.bool_,  # whether ghosts cost anything
    search=np.int32,
    target=np.int64,  # the node of the cheapest goal
    best=_ARRIVAL,  # at the target
    waiting=np.int64,
    frontier=(np.int16, MAX_NODES),
    junctions=(_ARRIVAL, MAX_NODES),
    lookout=LOOKOUT,
    chart=CHART,
)


@inline
def _ghost_cost(state: Record, maze: Record, costs: Record, node: int) -> float:
    total = 0.0
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if is_hunting(ghost):
            steps, onward = distance(maze, node, ghost.node), maze.onward[ghost.node, ghost.heading]
            recedes = onward != NEUTRAL and distance(maze, node, maze.neighbour[ghost.node, onward]) > steps
            cost = costs.receding_cost if recedes else costs.ghost_cost
            total += cost / (1 + steps / NODES_PER_TILE) ** 2
    return total


@inline
def _cut_off_cost(state: Record, maze: Record, router: Record, costs: Record, node: int, move: int) -> float:
    """Charged where a ghost could catch her, and the more the sooner."""
    if node == state.pac and router.goal != POWER_PILL:
        lead = route_safety(state, maze, router.lookout, move, _ESCAPE_DEPTH, -FAR)
    else:
        lead = lead_at_end(maze, router.lookout, maze.corridors[node, move], router.junctions[node].time)
    return 0.0 if lead > 0 else costs.cut_off_cost / (1 + max(lead + FAR, 0) / NODES_PER_TILE)


@inline
def _first_goal(state: Record, maze: Record, router: Record, node: int, move: int) -> tuple[int, int]:
    """The first goal in a corridor and the steps to it, or NOWHERE and the steps to the corridor's end."""
    corridor, stretch = maze.corridors[node, move], router.chart.stretches[node, move]
    target, steps = NOWHERE, int(corridor.steps)
    if router.goal == EDIBLE_GHOST:
        for number in range(GHOSTS):
            ghost = state.ghosts[number]
            along = steps_along(maze, corridor, ghost.node) if ghost.edible_time > 0 else 0
            if 0 < along <= steps:
                target, steps = ghost.node, along
        return target, steps
    for index in range(stretch.last - 1, stretch.first - 1, -1):
        stop = router.chart.stops[index]
        if has_pill(state, stop.pill) and (stop.pill >= maze.pills) == (router.goal == POWER_PILL):
            return maze.pill_node[stop.pill], steps - stop.before_end
    return target, steps


@inline
def _ground_cost(
    state: Record, maze: Record, router: Record, costs: Record, node: int, move: int, steps: int
) -> float:
    """What the first `steps` of a corridor cost, ghosts apart. Its corners count in full."""
    stretch, short_of_end = router.chart.stretches[node, move], maze.corridors[node, move].steps - steps
    pills = power_pills = 0
    for index in range(stretch.first, stretch.last):
        stop = router.chart.stops[index]
        passed = has_pill(state, stop.pill) & (stop.before_end >= short_of_end)
        pills, power_pills = pills + passed, power_pills + (passed & (stop.pill >= maze.pills))
    tiles = steps / NODES_PER_TILE
    cost = tiles + costs.bare_cost * max(tiles - pills, 0) + costs.corner_cost * stretch.bends
    if router.goal != POWER_PILL:
        cost += costs.power_pill_cost * power_pills
    return cost + costs.turn_back_cost * (node == state.pac and move == opposite(state.heading))


@inline
def _follow(state: Record, maze: Record, router: Record, costs: Record, node: int, move: int) -> None:
    """Prices one corridor, as far as its first goal or else its end."""
    start, end = router.junctions[node], maze.corridors[node, move].end
    target, steps = _first_goal(state, maze, router, node, move)
    arrival = router.junctions[end] if target == NOWHERE else router.best
    is_new = arrival.search != router.search
    if not is_new and arrival.cost <= start.cost:
        return
    cost = start.cost + _ground_cost(state, maze, router, costs, node, move, steps)
    if router.wary:
        cost += _ghost_cost(state, maze, costs, end if target == NOWHERE else target)
        if target == NOWHERE or router.goal != POWER_PILL or not gets_there_first(state, maze, target):
            cost += _cut_off_cost(state, maze, router, costs, node, move)
    if is_new or cost < arrival.cost:
        arrival.cost, arrival.search, arrival.time = cost, router.search, start.time + steps
        arrival.origin, arrival.move = node, move
        arrival.first_move = move if node == state.pac else start.first_move
        if target != NOWHERE:
            router.target = target
        elif is_new:
            router.frontier[router.waiting] = end
            router.waiting += 1


@inline
def _take_cheapest(router: Record) -> int:
    cheapest = 0
    for index in range(1, router.waiting):
        if router.junctions[router.frontier[index]].cost < router.junctions[router.frontier[cheapest]].cost:
            cheapest = index
    node = router.frontier[cheapest]
    router.waiting -= 1
    router.frontier[cheapest] = router.frontier[router.waiting]
    return node


@kernel
def cheapest_move(state: Record, maze: Record, router: Record, costs: Record) -> int:
    """The first move to the cheapest of `router.goal`, or NEUTRAL if there is none."""
    update_chart(state, maze, router.chart)
    watch_ghosts(state, maze, router.lookout)
    router.search += 1
    start = router.junctions[state.pac]
    start.cost, start.search, start.time = 0, router.search, 0
    router.frontier[0], router.waiting, router.target = state.pac, 1, NOWHERE
    while router.waiting:
        node = _take_cheapest(router)
        arrival, moves = router.junctions[node], int(maze.exits[node])
        if router.target != NOWHERE and router.best.cost <= arrival.cost:
            break
        if node != state.pac:
            moves = forward_moves(maze, node, maze.corridors[arrival.origin, arrival.move].heading)
        for move in range(4):
            if moves >> move & 1:
                _follow(state, maze, router, costs, node, move)
    return NEUTRAL if router.target == NOWHERE else router.best.first_move
