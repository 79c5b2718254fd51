"""The one optimiser loop: ask, score, tell, log."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import Any, Literal

import numpy as np
import pandas as pd

from pacsim.core.errors import InputError
from pacsim.core.files import FilePath
from pacsim.core.interrupt import check_for_stop
from pacsim.core.parameters import Parameter, whole_number
from pacsim.experiment.checkpoint import Checkpoint
from pacsim.experiment.fitness import SEEDS_PER_EVALUATION, Fitness
from pacsim.experiment.history import History
from pacsim.experiment.progress import progress_bar
from pacsim.experiment.scoring import Scorer
from pacsim.optimize.base import Candidate, Optimizer

FIRST_TRAINING_SEED = 2**32
"""No search plays a seed below this, so the seeds that people test on are always unseen."""

_SEEDS = Parameter("generation", choices=("generation", "evaluation", "fixed"))
_SEARCH_STREAM, _PLAYOFF_STREAM = range(2)
_BAR_SECONDS = 0.25


def search(
    optimizer: Optimizer[Candidate],
    fitness: Fitness,
    *,
    generations: int | None = None,
    evaluations: int | None = None,
    ticks: int | None = None,
    until: Callable[[History[Candidate]], bool] | None = None,
    seeds: Literal["generation", "evaluation", "fixed"] | None = None,
    on_generation: Callable[[History[Candidate]], object] | None = None,
    checkpoint: FilePath | bool = True,
    progress: bool = True,
    jobs: int | None = None,
    cluster: str | None = None,
) -> History[Candidate]:
    """Run a new optimiser to the end of the generation in which a budget is spent or `until` is true.

    seeds: how often the fitness gets a new seed. By default the optimiser says; with most, a generation
        shares one, so that its candidates meet the same luck. All seeds follow from the optimiser's.
    on_generation: called after each generation, as `pacsim.viz.LiveCurve()` wants to be.
    checkpoint: by default an unfinished search is kept in the cache folder, and the same call resumes it.
        A file of your own outlasts the search, so a later call can continue with a larger budget.
    jobs, cluster: where candidates are scored; all cores by default. The result is the same anywhere.
    """
    budget = _Budget(generations, evaluations, ticks, until)
    if not isinstance(optimizer, Optimizer):
        raise InputError(f"The optimizer must be an instance of Optimizer, not {optimizer!r:.80}.")
    policy = _SEEDS.checked("seeds", optimizer.seeds if seeds is None else seeds)
    history, first_seed = History(optimizer), _first_seed(optimizer.seed, _SEARCH_STREAM)
    with ExitStack() as stack:
        score = stack.enter_context(closing(Scorer(fitness, jobs, cluster)))
        bar = stack.enter_context(closing(_Bar(budget, progress)))
        if saved := Checkpoint.open(checkpoint, optimizer, fitness, policy):
            stack.callback(saved.write)
        while not history.reason:
            check_for_stop()
            candidates = optimizer.ask()
            if len(candidates):
                _run_generation(
                    history, candidates, _seeds(history, first_seed, policy, candidates), score, saved
                )
            history.reason = budget.spent(history) if len(candidates) else "exhausted"
            bar.show(history)
            if on_generation:
                on_generation(history)
        if saved:
            saved.finish()
    return history


def playoff(
    candidates: Sequence[Any],
    fitness: Fitness,
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
) -> pd.DataFrame:
    """Score finalists again, all on one training seed that no search has met. The best comes first.

    The winner's score is still the best of several, so test it on other seeds before you quote it.
    """
    if not len(candidates):
        raise InputError("A playoff needs at least one candidate.")
    shared = _first_seed(whole_number("seed", seed), _PLAYOFF_STREAM)
    with closing(Scorer(fitness, jobs, cluster)) as score:
        table = pd.DataFrame(score(candidates, [shared] * len(candidates)))
    table["candidate"] = pd.Series(list(candidates), dtype=object)
    return table.sort_values("score", ascending=False, kind="stable").reset_index(drop=True)


def _run_generation(
    history: History[Any],
    candidates: Sequence[Any],
    seeds: list[int],
    score: Scorer,
    saved: Checkpoint | None,
) -> None:
    outcomes = saved.recall(history.generations, candidates) if saved else None
    if outcomes is None:
        outcomes = score(candidates, seeds)
        if saved:
            saved.add(history.generations, candidates, outcomes)
    scores = [outcome["score"] for outcome in outcomes]
    history.add(candidates, seeds, outcomes, scores, history.optimizer.tell(candidates, list(scores)))


def _first_seed(seed: int, stream: int) -> int:
    scrambled = np.random.SeedSequence([seed, stream]).generate_state(1, np.uint64)[0]
    return FIRST_TRAINING_SEED + int(scrambled) % 2**52  # with 2**52 to go, seeds stay exact as floats


def _seeds(history: History[Any], first: int, policy: str, candidates: Sequence[Any]) -> list[int]:
    if policy == "evaluation":
        return [first + (history.evaluations + i) * SEEDS_PER_EVALUATION for i in range(len(candidates))]
    return [first + (policy == "generation") * history.generations * SEEDS_PER_EVALUATION] * len(candidates)


class _Budget:
    def __init__(
        self, generations: int | None, evaluations: int | None, ticks: int | None, until: Callable | None
    ) -> None:
        given = {"generations": generations, "evaluations": evaluations, "ticks": ticks}
        self.limits = {name: whole_number(name, n, 1) for name, n in given.items() if n is not None}
        self.until = until
        if not self.limits and until is None:
            raise InputError("Say when the search ends: give generations, evaluations, ticks or until.")

    def spent(self, history: History[Any]) -> str:
        if "ticks" in self.limits and "ticks" not in history.outcomes[-1]:
            raise InputError('A budget in ticks needs a fitness that returns {"score": ..., "ticks": ...}.')
        if self.until and self.until(history):
            return "until"
        for name, limit in self.limits.items():
            if getattr(history, name) >= limit:
                return name
        return ""


class _Bar:
    """A progress bar that costs nothing until the search has proved to be long."""

    def __init__(self, budget: _Budget, wanted: bool) -> None:
        self.unit = next(iter(budget.limits), "evaluations")
        self.total = budget.limits.get(self.unit)
        self.due = time.monotonic() + _BAR_SECONDS if wanted else math.inf
        self.bar: Any = None

    def show(self, history: History[Any]) -> None:
        if time.monotonic() > self.due and history.sizes:
            self.due = time.monotonic() + _BAR_SECONDS
            if self.bar is None:
                self.bar = progress_bar(self.total, type(history.optimizer).__name__, self.unit[:-1])
            self.bar.set_postfix_str(f"best {max(history.scores[-history.sizes[-1] :]):,.6g}", refresh=False)
            self.bar.update(min(getattr(history, self.unit), self.total or math.inf) - self.bar.n)

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()
