"""Small hand-set positions for tests."""

import numpy as np

from pacsim.core.records import blank, clone
from pacsim.core.rng import seed_stream
from pacsim.games import ctf


def view_of(layout, mover=0, quirks=False, **players):
    """The opening of a layout. `p1={"at": (3, 1), "scared": 5}` changes player 1; `at` None hides it."""
    board = ctf.Board(layout.split("\n"), quirks)
    state = clone(board.record.opening)
    state.mover, state.moves_left = mover, 1200
    for name, fields in players.items():
        player = state.players[int(name[1])]
        for field, value in fields.items():
            if field != "at":
                player[field] = value
            elif value is None:
                player["cell"] = -1
            else:
                player["cell"] = board.cell(value)
                player["is_pacman"] = (2 * value[0] >= board.width) != int(name[1]) % 2
    return ctf.View(state, board.record, np.random.default_rng(0)).copy()


def mind_of(team, seed=0):
    mind = blank(team.controller.mind)
    team.prepare(mind)
    seed_stream(mind.rng, seed, 0)
    return mind


def decision(team, view, mind=None):
    return ctf.Move(team.controller.decide(view.sight, view.board, mind_of(team) if mind is None else mind))
