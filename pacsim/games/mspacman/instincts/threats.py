"""Where the ghosts are bound, and how likely each is to cut her off at a junction."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.instincts.attention import clipped, nears
from pacsim.games.mspacman.paths import distance, forward_moves, opposite
from pacsim.games.mspacman.safety import watch_ghosts, way_in
from pacsim.games.mspacman.senses import is_hunting
from pacsim.games.mspacman.state import CONTACT_DISTANCE, FAR, GHOSTS, NEUTRAL, NOWHERE

_TRAIL_BLUR = 10  # steps over which a follower turns back into a menace


@inline
def is_coming(ghost: Record, maze: Record, node: int) -> bool:
    """Whether its last step brought it nearer to a node."""
    if ghost.heading == NEUTRAL:
        return False
    return nears(maze, maze.neighbour[ghost.node, opposite(ghost.heading)], ghost.node, node)


@kernel
def watch(attention: Record, state: Record, maze: Record) -> None:
    """Note each ghost's next junction, and which is the stray: the one that least often comes for her."""
    watch_ghosts(state, maze, attention.lookout)
    attention.stray = 0
    for number in range(GHOSTS):
        ghost, threat = state.ghosts[number], attention.lookout.threats[number]
        if threat.steps == 0 and ghost.heading != NEUTRAL:
            threat.way_in = way_in(ghost.node, ghost.heading)
        heading = NEUTRAL if threat.way_in == NOWHERE else threat.way_in & 3
        attention.turns[number] = forward_moves(maze, threat.choice, heading)
        attention.approaches[number] += ghost.lair_time > 0 or is_coming(ghost, maze, state.pac)
        if attention.approaches[number] <= attention.approaches[attention.stray]:
            attention.stray = number


@inline
def weigh_menaces(attention: Record, state: Record, maze: Record, move: int) -> None:
    """A ghost on her heels could take a short cut, but it nearly always follows."""
    there = maze.neighbour[state.pac, move]
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        menace = attention.stray_menace if number == attention.stray else attention.menace
        behind = nears(maze, there, state.pac, ghost.node)
        if behind and is_hunting(ghost) and is_coming(ghost, maze, state.pac):
            menace *= clipped((distance(maze, state.pac, ghost.node) - attention.trail) / _TRAIL_BLUR + 0.5)
        attention.menaces[number] = menace


@inline
def steps_to_meet(threat: Record, maze: Record, corridor: Record) -> int:
    """For a ghost coming down a corridor the other way, its steps to her end of it. Otherwise 0 or less."""
    back = maze.corridors[corridor.end, opposite(corridor.heading)]
    if threat.way_in != way_in(back.end, back.heading):
        return 0
    return threat.steps - (back.steps - corridor.steps)


@inline
def meets_head_on(threat: Record, maze: Record, corridor: Record, time: int, powered_at: int) -> bool:
    """Whether she runs into it, while it is dangerous, in a corridor that she enters at `time`."""
    steps = steps_to_meet(threat, maze, corridor)
    meeting = (time + steps) // 2
    if threat.harmless:
        meeting = meeting * 4 // 3  # it comes at half speed
    return steps > time and threat.harmless - CONTACT_DISTANCE <= meeting <= powered_at + 1


@inline
def steps_to_block(attention: Record, maze: Record, number: int, corridor: Record) -> int:
    """A ghost's fewest steps to a corridor's end, never turning back; FAR if it comes the way she does."""
    threat, end = attention.lookout.threats[number], corridor.end
    if threat.choice == end:
        return FAR if threat.way_in == way_in(end, corridor.heading) else threat.steps
    fewest, by_way_of = FAR, end
    for turn in range(4):
        if attention.turns[number] >> turn & 1:
            onward = maze.corridors[threat.choice, turn]
            steps = threat.steps + onward.steps + distance(maze, onward.end, end)
            if steps < fewest:
                fewest, by_way_of = steps, onward.end
    back = opposite(corridor.heading)
    if by_way_of == end:
        return FAR if threat.choice == maze.corridors[end, back].end else fewest
    return FAR if nears(maze, end, maze.neighbour[end, back], by_way_of) else fewest


@inline
def risk_of_block(attention: Record, state: Record, maze: Record, number: int, end: int, ticks: int) -> float:
    """The chance that a ghost which could be at a junction in so many ticks really goes there.

    The stray is the less likely to the further it has to go, and a chaser the more it leads away from her.
    """
    threat = attention.lookout.threats[number]
    steps = ticks - threat.steps
    if number == attention.stray:
        return attention.menaces[number] * clipped(1 - attention.stray_fade * steps / 100)
    detour = steps + distance(maze, state.pac, end) - distance(maze, state.pac, threat.choice)
    return attention.menaces[number] * clipped(1 - attention.fade * detour / 100)
