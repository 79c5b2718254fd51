"""What a team may know: everything but where distant opponents are."""

from pacsim.core.compile import inline, kernel
from pacsim.core.pointers import copy_record
from pacsim.core.records import Record
from pacsim.core.rng import below
from pacsim.games.ctf.geometry import manhattan
from pacsim.games.ctf.state import NOWHERE, PLAYERS, SONAR_NOISE, STOP


@inline
def team_sees(state: Record, board: Record, team: int, cell: int) -> bool:
    """Whether a cell is within sight of either member, walls notwithstanding."""
    first, second = state.players[team].cell, state.players[team + 2].cell
    return min(manhattan(board, first, cell), manhattan(board, second, cell)) <= board.sight_range


@kernel
def observe(sight: Record, state: Record, board: Record, rng: Record) -> None:
    """Write to `sight` what the mover knows of a state in which nobody is hidden."""
    copy_record(sight, state)
    here, team = state.players[state.mover].cell, state.mover & 1
    for index in range(PLAYERS):
        player = sight.players[index]
        sight.sonar[index] = (
            manhattan(board, here, player.cell) + below(rng, 2 * SONAR_NOISE + 1) - SONAR_NOISE
        )
        if not team_sees(state, board, team, player.cell):
            player.cell, player.heading, player.has_stepped = NOWHERE, STOP, False
