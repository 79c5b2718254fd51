"""Where the opponents may be: a Bayes filter over the cells, for each of the two."""

import numpy as np

from pacsim.core.compile import inline, kernel
from pacsim.core.records import Record
from pacsim.games.ctf import sets
from pacsim.games.ctf.agents.senses import mover
from pacsim.games.ctf.geometry import cells_of, legal_moves, manhattan, side_of
from pacsim.games.ctf.observation import team_sees
from pacsim.games.ctf.rules import successor
from pacsim.games.ctf.state import MOVE_COUNT, NOWHERE, PLAYERS, SONAR_NOISE


@kernel
def track_opponents(sight: Record, board: Record, mind: Record) -> None:
    """Since our last turn exactly one opponent has moved: the one before the mover."""
    index, belief = mover(sight), mind.tracker
    for rival in range(1 - (index & 1), PLAYERS, 2):
        track, opponent = belief.tracks[rival >> 1], sight.players[rival]
        track.has_raided |= opponent.is_pacman
        if belief.before.players[rival].cell != NOWHERE:
            _pin(track, board, belief.before.players[rival].cell)
        if opponent.cell != NOWHERE:
            _pin(track, board, opponent.cell)
            continue
        if rival == (index - 1) % PLAYERS:
            _predict(track, board, mind, rival)
            eaten = _vanished(belief.before, sight, board)
            if mind.food_clues and opponent.is_pacman and eaten != NOWHERE:
                _pin(track, board, eaten)
        if not (mind.belief and _weigh(track, sight, board, mind, rival)):
            for cell in range(board.cells):
                track.odds[cell] = 1.0
            _weigh(track, sight, board, mind, rival)


@kernel
def _pin(track: Record, board: Record, cell: int) -> None:
    for other in range(board.cells):
        track.odds[other] = 0.0
    track.odds[cell], track.likeliest = 1.0, cell


@kernel
def _predict(track: Record, board: Record, mind: Record, rival: int) -> None:
    """Any legal move may have been made, but those towards our side are `drift` times as likely."""
    belief, our_side = mind.tracker, 1 - (rival & 1)
    was_seen = belief.before.players[rival].cell != NOWHERE
    for cell in range(board.cells):
        belief.spread[cell], track.odds[cell] = track.odds[cell], 0.0
    for cell in range(board.cells):
        if belief.spread[cell] == 0:
            continue
        total = 0.0
        for move in range(MOVE_COUNT):
            total += _appeal(board, our_side, cell, move, mind.drift)
        for move in range(MOVE_COUNT):
            appeal, target = _appeal(board, our_side, cell, move, mind.drift), board.neighbour[cell, move]
            if was_seen and appeal > 0:  # the move may have been its death
                successor(belief.after, belief.before, board, rival, move)
                target = belief.after.players[rival].cell
            track.odds[target] += belief.spread[cell] * appeal / total


@inline
def _appeal(board: Record, our_side: int, cell: int, move: int, drift: float) -> float:
    if not legal_moves(board, cell) >> move & 1:
        return 0.0
    nears = board.steps_home[our_side, board.neighbour[cell, move]] < board.steps_home[our_side, cell]
    return drift if nears else 1.0


@kernel
def _vanished(before: Record, sight: Record, board: Record) -> int:
    """The cell of our side whose food or capsule has just gone, or NOWHERE."""
    first, end = cells_of(board, mover(sight) & 1)
    for word in range(first >> 6, (end + 63) >> 6):
        had = sets.word_within(before.food, word, first, end)
        had |= sets.word_within(before.capsules, word, first, end)
        gone = had & ~(sight.food.words[word] | sight.capsules.words[word])
        if gone:
            for bit in range(64):
                if gone >> bit & 1:
                    return word * 64 + bit
    return NOWHERE


@kernel
def _weigh(track: Record, sight: Record, board: Record, mind: Record, rival: int) -> bool:
    """Strike out the cells that the observation rules out. Returns whether any is left."""
    team, here = mover(sight) & 1, sight.players[sight.mover].cell
    is_pacman, total, highest = sight.players[rival].is_pacman, 0.0, 0.0
    for cell in range(board.cells):
        if track.odds[cell] == 0:
            continue
        noise = np.int64(sight.sonar[rival]) - manhattan(board, here, cell)
        if (
            (side_of(board, cell) == team) != is_pacman
            or (mind.sonar and abs(noise) > SONAR_NOISE)
            or (mind.food_clues and is_pacman and sets.holds(sight.food, cell))
            or team_sees(sight, board, team, cell)
        ):
            track.odds[cell] = 0.0
        total += track.odds[cell]
        if track.odds[cell] > highest:
            track.likeliest, highest = cell, track.odds[cell]
    if total > 0:
        for cell in range(board.cells):
            track.odds[cell] /= total
    return total > 0
