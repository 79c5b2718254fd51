from pacsim.interop.berkeley.api.arena import Arena
from pacsim.interop.berkeley.api.capture import GameState
from pacsim.interop.berkeley.api.layout import Layout
from pacsim.interop.berkeley.api.state_data import GameStateData


def opening_state(board, moves=1200):
    arena = Arena(board)
    return GameState(GameStateData(arena.opening, Layout(arena), 0, moves), [])
