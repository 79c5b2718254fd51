"""Names the situation just ahead of the hero."""

from pacsim.core.compile import kernel
from pacsim.core.records import Record
from pacsim.games.platformer.cells import MUZZLE, is_pit, slot_of, tile_of
from pacsim.games.platformer.state import SHELL, TILE

SCENARIOS = ("gap", "cannons", "crowd", "open ground")
GAP, CANNONS, CROWD, OPEN_GROUND = range(len(SCENARIOS))
LOOK_AHEAD = 7  # columns
CROWD_SIZE = 2


@kernel
def recognise(sight: Record) -> int:
    """A gap outranks a crowd, and a crowd outranks cannons."""
    state, terrain = sight.state, sight.terrain
    here, features, enemies = tile_of(state.hero.x), 0, 0
    for slot in range(slot_of(terrain, here), slot_of(terrain, here + LOOK_AHEAD) + 1):
        if is_pit(terrain, slot):
            return GAP
        features |= terrain.columns[slot].contents
    for place in range(state.count):
        body = state.bodies[place]
        enemies += body.kind <= SHELL and -TILE < body.x - state.hero.x < TILE * LOOK_AHEAD
    return CROWD if enemies >= CROWD_SIZE else CANNONS if features & MUZZLE else OPEN_GROUND
