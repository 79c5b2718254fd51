"""Capture the flag's claims, on Berkeley's layouts."""

from collections.abc import Callable, Iterator, Mapping

import pandas as pd

from pacsim.experiment import claims
from pacsim.experiment.claims import ClaimLike
from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.statistics import proportion_interval
from pacsim.experiment.store import remember
from pacsim.games.ctf import Game


def monte_carlo(games: Mapping[str, Game], count: Callable[[int], int]) -> Iterator[ClaimLike]:
    for claim, team, bar in [
        (
            "Short playouts with the others frozen make a team that beats the baseline",
            "montecarlo:carrying=false",
            0.5,
        ),
        (
            "Our aim: valuing carried food, the team wins 95% of games against the baseline",
            "montecarlo",
            0.95,
        ),
    ]:
        played = pd.concat(remember(evaluate, game, team, count(50)) for game in games.values())
        rate = proportion_interval(played["won"])
        yield claim, f"on {len(games)} layouts, wins {rate:.1%}", claims.above(rate, bar)
