"""What figures are made from: a picture of a maze, and the way that a string takes through it."""

from typing import NamedTuple

from PIL import Image

from pacsim.core.match import Match
from pacsim.core.render import render
from pacsim.games.minepac.agents.string import StringAgent
from pacsim.games.minepac.game import Game
from pacsim.games.minepac.rules import at_junction


class Step(NamedTuple):
    x: int  # where the move starts
    y: int
    dx: int
    dy: int
    letter: str  # the heuristic that chose this direction
    junction: bool  # whether it chose here
    diamonds: int  # collected before the move


def route(game: Game, moves: str | StringAgent, seed: int = 0) -> list[Step]:
    """Every move of one mission."""
    agent = moves if isinstance(moves, StringAgent) else StringAgent(moves=moves)
    match, positions, steps = Match(game, agent), game.layout.positions.tolist(), []
    match.begin(seed)
    state = match.record.state
    while match.playing:
        (x, y), junction, diamonds = (
            positions[state.cell],
            at_junction(state, game.world),
            int(state.diamonds),
        )
        match.advance()
        (next_x, next_y), letter = positions[state.cell], agent.moves[match.minds[0]["last_place"]]
        steps.append(Step(x, y, next_x - x, next_y - y, letter, junction, diamonds))
    return steps


def picture(game: Game) -> Image.Image:
    """The maze as a mission begins, with every zombie present, inside a border one cell wide."""
    match = Match(Game(maze=game.maze, noise=0), StringAgent())
    match.begin(0)
    return render(game.scene(match.frame(), match.record), 0)
