"""The platformer's claims, on levels from the original generator."""

from collections.abc import Callable, Iterator

from pacsim.experiment import claims
from pacsim.experiment.claims import ClaimLike
from pacsim.experiment.evaluate import evaluate
from pacsim.experiment.project import project_folder
from pacsim.experiment.statistics import mean_interval
from pacsim.experiment.store import load_result
from pacsim.games.platformer import FEATURES, AStar, Game, HandTuned

_BUDGET = 1000  # as in notebook 05


def bred_weights() -> list[list[float]]:
    """The best of each of notebook 05's runs, after both stages."""
    log = load_result(project_folder() / "data" / "results" / "05" / "two_stages.json.gz").query("stage == 2")
    return log.loc[log.groupby("run")["score"].idxmax(), list(FEATURES)].to_numpy().tolist()


def evolved_search(game: Game, weights: list[list[float]], _: Callable[[int], int]) -> Iterator[ClaimLike]:
    """Nothing in a game is random, so each level is played once, and the intervals are over the runs."""
    yardstick = evaluate(game, HandTuned(budget=_BUDGET), games=1)
    runs = [evaluate(game, AStar.of(each, budget=_BUDGET, hit_size=1), games=1) for each in weights]
    won, hits = (mean_interval([(run[c] - yardstick[c]).mean() for run in runs]) for c in ("won", "hits"))
    claim = "As good as the hand-written function: unseen levels"
    yield claim, f"{won:+.0%} finished, of {len(yardstick)} levels", claims.above(won, -0.05)
    yield "The same, in hits on unseen levels (within 0.5)", f"{hits} more a level", claims.below(hits, 0.5)
