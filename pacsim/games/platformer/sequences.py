"""The scenarios that an agent meets on its way through a level."""

from pacsim.core.match import Match
from pacsim.core.specs import AgentLike, resolve
from pacsim.games.platformer.game import Game
from pacsim.games.platformer.planning.recogniser import SCENARIOS, recognise


def scenario_sequence(game: Game, agent: AgentLike, seed: int = 0, case: int = 0) -> list[str]:
    """A name for each stretch of ticks in which the same scenario is recognised."""
    match, met = Match(game, resolve(game.role, agent)), [""]
    match.begin(seed, case)
    sight = match.record.stage.sight
    while match.playing:
        match.advance()
        if (scenario := SCENARIOS[recognise(sight)]) != met[-1]:
            met.append(scenario)
    return met[1:]
