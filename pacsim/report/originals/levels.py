"""The platformer's claims, on levels from the original generator."""

from collections.abc import Callable, Iterator

from pacsim.experiment import claims
from pacsim.experiment.claims import ClaimLike
from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.project import project_folder
from pacsim.experiment.statistics import mean_interval
from pacsim.experiment.store import load_result, remember
from pacsim.games.platformer import FEATURES, AStar, Game, HandTuned

_BUDGET = 1000  # as in notebook 05


def bred_weights() -> list[list[float]]:
    """The best of each of notebook 05's runs, after both stages."""
    log = load_result(project_folder() / "data" / "results" / "05" / "two_stages.json.gz").query("stage == 2")
    return log.loc[log.groupby("run")["score"].idxmax(), list(FEATURES)].to_numpy().tolist()


def evolved_search(game: Game, weights: list[list[float]], _: Callable[[int], int]) -> Iterator[ClaimLike]:
    """Nothing in a game is random, so each level is played once, and the intervals are over the runs."""
    yardstick = remember(evaluate, game, HandTuned(budget=_BUDGET), games=1)
    runs = [remember(evaluate, game, AStar.of(each, budget=_BUDGET, hit_size=1), games=1) for each in weights]
    won, hits = (mean_interval([(run[c] - yardstick[c]).mean() for run in runs]) for c in ("won", "hits"))
    claim = "Evolved weights finish as many unseen levels as the hand-written function (within 5 points)"
    yield (
        claim,
        f"the share of {len(yardstick)} levels finished differs by {won:+.0%}",
        claims.above(won, -0.05),
    )
    claim = "Evolved weights take as few hits on unseen levels as the hand-written function (within 0.5)"
    yield claim, f"{hits:.2f} more hits a level", claims.below(hits, 0.5)
