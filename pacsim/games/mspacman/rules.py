"""One tick of the 2012 Ms. Pac-Man vs Ghosts simulator, phase by phase."""

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.mspacman.paths import (
    distance,
    forward_moves,
    includes,
    index,
    maze_of,
    opposite,
    random_move,
)
from pacsim.games.mspacman.state import (
    CONTACT_DISTANCE,
    EDIBLE_TIMES,
    EXTRA_LIFE_SCORE,
    FIRST_GHOST_POINTS,
    GHOSTS,
    LAIR_TIMES,
    LEFT,
    NEUTRAL,
    NOWHERE,
    PILL_POINTS,
    POWER_PILL_POINTS,
    TURN_BACK,
)


@kernel
def new_game(state: Record, world: Record) -> None:
    state.score = state.time = state.level = state.deciding = 0
    state.pills_eaten = state.power_pills_eaten = state.ghosts_eaten = state.deaths = 0
    state.lives = world.lives
    state.extra_life_given = not world.extra_life
    state.over = False
    state.maze = world.first_maze
    _start_level(state, maze_of(state, world))


@inline
def step(
    state: Record,
    world: Record,
    move: int,
    ghost_moves: tuple[int, int, int, int],
    reversal: bool,
    rng: Record,
) -> None:
    """Play one tick. `reversal` is the random event; `rng` turns a ghost whose request leaves a choice."""
    maze = maze_of(state, world)
    _move_pac(state, maze, move)
    ate_power_pill = _eat(state, maze)
    if not ((ate_power_pill or reversal) and _reverse_ghosts(state, maze)):
        for number in range(GHOSTS):
            _move_ghost(state.ghosts[number], maze, ghost_moves[number], rng)
    died = _resolve_contacts(state, maze)
    for number in range(GHOSTS):
        _count_down(state.ghosts[number], maze, died)
    if state.score >= EXTRA_LIFE_SCORE and not state.extra_life_given:
        state.extra_life_given = True
        state.lives += 1
    state.time += 1
    state.level_time += 1
    if state.time >= world.game_ticks:
        state.over = True
        state.score += state.lives * world.life_bonus
    elif state.pills_left + state.power_pills_left == 0 or state.level_time >= world.level_ticks:
        _end_level(state, world)


@inline
def has_pill(state: Record, pill: int) -> bool:
    return state.pill_bits[index(pill >> 6)] >> (pill & 63) & 1 == 1


@inline
def rests(ghost: Record) -> bool:
    """An edible ghost moves at half speed."""
    return ghost.lair_time > 0 or (ghost.edible_time > 0 and ghost.edible_time & 1 == 0)


@inline
def has_decision(ghost: Record, maze: Record) -> bool:
    return maze.onward[index(ghost.node), index(ghost.heading)] == NEUTRAL and not rests(ghost)


@inline
def _move_pac(state: Record, maze: Record, move: int) -> None:
    exits = maze.exits[index(state.pac)]
    if not includes(exits, move):
        move = state.heading if includes(exits, state.heading) else NEUTRAL
    state.heading = move
    if move != NEUTRAL:
        state.pac = maze.neighbour[index(state.pac), index(move)]


@inline
def _eat(state: Record, maze: Record) -> bool:
    """Returns whether she ate a power pill."""
    pill = maze.pill_at[index(state.pac)]
    if pill == NOWHERE or not has_pill(state, pill):
        return False
    state.pill_bits[pill >> 6] ^= 1 << (pill & 63)
    if pill < maze.pills:
        state.score += PILL_POINTS
        state.pills_left -= 1
        state.pills_eaten += 1
        return False
    state.score += POWER_PILL_POINTS
    state.power_pills_left -= 1
    state.power_pills_eaten += 1
    state.ghost_value = FIRST_GHOST_POINTS
    for number in range(GHOSTS):
        if state.ghosts[number].lair_time == 0:
            state.ghosts[number].edible_time = EDIBLE_TIMES[state.level % len(EDIBLE_TIMES)]
    return True


@kernel
def _reverse_ghosts(state: Record, maze: Record) -> bool:
    """Returns whether any ghost turned round, in which case no other moves."""
    any_turned = False
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if ghost.lair_time == 0 and ghost.heading != NEUTRAL:
            ghost.heading = opposite(ghost.heading)
            ghost.node = maze.neighbour[ghost.node, ghost.heading]
            any_turned = True
    return any_turned


@inline
def _move_ghost(ghost: Record, maze: Record, request: int, rng: Record) -> None:
    if rests(ghost):
        return
    move = maze.onward[index(ghost.node), index(ghost.heading)]
    if move == NEUTRAL:
        move = _granted(ghost, maze, request, rng)
    ghost.heading = move
    ghost.node = maze.neighbour[index(ghost.node), index(move)]


@inline
def _granted(ghost: Record, maze: Record, request: int, rng: Record) -> int:
    allowed = forward_moves(maze, ghost.node, ghost.heading)
    if includes(allowed, request):
        return request
    if request == TURN_BACK and ghost.heading != NEUTRAL:
        return opposite(ghost.heading)
    return ghost.heading if includes(allowed, ghost.heading) else random_move(rng, allowed)


@inline
def _resolve_contacts(state: Record, maze: Record) -> bool:
    """Returns whether she lost a life."""
    for number in range(GHOSTS):
        ghost = state.ghosts[number]
        if 0 <= distance(maze, state.pac, ghost.node) <= CONTACT_DISTANCE:
            if ghost.edible_time == 0:
                _lose_life(state, maze)
                return True
            state.score += state.ghost_value
            state.ghost_value *= 2
            state.ghosts_eaten += 1
            _send_to_lair(ghost, maze, LAIR_TIMES[0, state.level % len(EDIBLE_TIMES)])
    return False


@inline
def _count_down(ghost: Record, maze: Record, died: bool) -> None:
    if ghost.edible_time > 0 and not died:
        ghost.edible_time -= 1
    if ghost.lair_time > 0:
        ghost.lair_time -= 1
        if ghost.lair_time == 0:
            ghost.node = maze.exit


@kernel
def _lose_life(state: Record, maze: Record) -> None:
    state.lives -= 1
    state.deaths += 1
    if state.lives == 0:
        state.over = True
    else:
        _reset_positions(state, maze)


@kernel
def _end_level(state: Record, world: Record) -> None:
    if world.pays_for_leftovers:
        state.score += (state.pills_left * PILL_POINTS + state.power_pills_left * POWER_PILL_POINTS) // 2
    state.level += 1
    if state.level == world.levels:
        state.over = True
    else:
        state.maze = (state.maze + 1) % world.maze_count
        _start_level(state, maze_of(state, world))


@kernel
def _start_level(state: Record, maze: Record) -> None:
    state.level_time = 0
    state.pills_left, state.power_pills_left = maze.pills, maze.power_pills
    for word in range(len(state.pill_bits)):
        state.pill_bits[word] = maze.all_pill_bits[word]
    _reset_positions(state, maze)


@kernel
def _reset_positions(state: Record, maze: Record) -> None:
    state.pac, state.heading = maze.start, LEFT
    state.ghost_value = FIRST_GHOST_POINTS
    for number in range(GHOSTS):
        _send_to_lair(state.ghosts[number], maze, LAIR_TIMES[number, state.level % len(EDIBLE_TIMES)])


@inline
def _send_to_lair(ghost: Record, maze: Record, ticks: int) -> None:
    ghost.node, ghost.heading, ghost.edible_time, ghost.lair_time = maze.lair, NEUTRAL, 0, ticks
