"""How the game stands for the mover's team."""

from pacsim.core.compile import inline
from pacsim.core.records import Record
from pacsim.games.ctf.state import PLAYERS, SPARE_FOOD

LONG_SCARE = 16


@inline
def turns_left(sight: Record) -> int:
    """The mover's, this one included."""
    return (sight.moves_left + PLAYERS - 1) // PLAYERS


@inline
def guards(sight: Record) -> int:
    """How many opponents are at home, and not scared for long."""
    count = 0
    for rival in range(1 - (sight.mover & 1), PLAYERS, 2):
        count += not sight.players[rival].is_pacman and sight.players[rival].scared < LONG_SCARE
    return count


@inline
def has_enough(sight: Record, board: Record) -> bool:
    """Whether banking what both members carry would end the game."""
    me, mate = sight.players[sight.mover], sight.players[sight.mover ^ 2]
    return 2 * (me.returned + mate.returned + me.carrying + mate.carrying + SPARE_FOOD) >= board.total_food


@inline
def share_gone(sight: Record, board: Record, side: int) -> float:
    """How much of a side's food has been eaten, from 0 to 1."""
    return 1 - sight.food_on[side] / max(board.opening.food_on[side], 1)


@inline
def share_lost(sight: Record, board: Record) -> float:
    return share_gone(sight, board, sight.mover & 1)


@inline
def arrears(sight: Record, board: Record) -> float:
    """How far behind we are in the race to eat, from -1 to 1."""
    return share_lost(sight, board) - share_gone(sight, board, 1 - (sight.mover & 1))


@inline
def pressure(sight: Record, board: Record, mind: Record) -> float:
    """From 0 to 1, how much it matters to end the game soon: most when both opponents raid."""
    both_raid = mind.tracker.tracks[0].has_raided and mind.tracker.tracks[1].has_raided
    return 1.0 if both_raid else share_lost(sight, board)
