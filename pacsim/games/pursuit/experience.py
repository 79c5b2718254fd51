"""What a memory learns from: every step of the games that an agent won."""

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.match import Match
from pacsim.core.parameters import whole_number
from pacsim.core.specs import AgentLike, resolve
from pacsim.games.pursuit.game import Game
from pacsim.games.pursuit.senses import SENSES, mirrored, sense
from pacsim.games.pursuit.state import TICKS


@kernel
def _examples(frames: np.ndarray) -> np.ndarray:
    rows = np.zeros((len(frames) - 1, SENSES + 1), np.float32)
    for tick in range(len(rows)):
        rows[tick, SENSES] = mirrored(frames[tick + 1].turn, sense(frames[tick], rows[tick], True))
    return rows


def escapes(game: Game, agent: AgentLike, games: int, seed: int = 0) -> np.ndarray:
    """Play the seeds from `seed` up. Each step of each escape gives a row for `Memory`: senses, then turn."""
    match, found = Match(game, resolve(game.role, agent)), [np.zeros((0, SENSES + 1), np.float32)]
    frames = np.zeros(TICKS + 1, game.engine.frame)
    for number in range(whole_number("games", games)):
        match.begin(seed + number)
        frames[:1], played = match.frame(), match.film(TICKS)
        if not played["caught"][-1]:
            frames[1 : len(played) + 1] = played
            found.append(_examples(frames[: len(played) + 1]))
    return np.concatenate(found)
