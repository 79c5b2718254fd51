"""Scores a generation: calls the fitness, here or on workers, and checks what it returns."""

import inspect
import math
import numbers
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pacsim.core.errors import InputError
from pacsim.experiment.checkpoint import Outcome
from pacsim.experiment.fitness import Fitness, GameFitness
from pacsim.experiment.parallel import Workers

_PARTS_PER_JOB = 8
_PLAIN_TYPES = (float, int, str, bool, type(None))


class Scorer:
    """Scores a generation on the workers, unless they were left to its choice and would only slow it."""

    def __init__(self, fitness: Fitness, jobs: int | None, cluster: str | None) -> None:
        self.judge, self.workers = Judge(fitness), Workers(jobs, cluster=cluster)
        self.remote, self.may_choose = cluster is not None, jobs is None and cluster is None
        self.evaluations, self.seconds = 0, 0.0  # of those it timed here, before it chose

    def __call__(self, candidates: Sequence[Any], seeds: list[int]) -> list[Outcome]:
        trials = list(zip(candidates, seeds, strict=True))
        if not self.remote and (self.workers.jobs == 1 or len(trials) == 1):
            return self.judge(trials)
        self.workers.runs_python = self.judge.runs_python(candidates[0])
        outcomes: list[Outcome] = []
        while self.may_choose and len(outcomes) < len(trials):
            started = time.perf_counter()
            outcomes += self.judge([trials[len(outcomes)]])
            self.seconds += (time.perf_counter() - started) * bool(self.evaluations)  # the first may compile
            self.evaluations += 1
            self.may_choose = not self._worth_sharing(len(trials))
        trials = trials[len(outcomes) :]
        size = 1 + len(trials) // (_PARTS_PER_JOB * self.workers.jobs)
        parts = self.workers.map(self.judge, [trials[i : i + size] for i in range(0, len(trials), size)])
        return outcomes + [outcome for part in parts for outcome in part]

    def _worth_sharing(self, batch: int) -> bool:
        # Processes are slow to start and to reach. Threads gain nothing where Python's share is most of it.
        so_far, per_generation = (0.5, 0.05) if self.workers.runs_python else (0.01, 0.004)
        each = self.seconds / self.evaluations
        return self.seconds > so_far and each > 1e-4 and each * batch > per_generation

    def close(self) -> None:
        self.workers.__exit__()


class Judge:
    """Calls a fitness in the way it asks to be called, and checks what it returns."""

    def __init__(self, fitness: Fitness) -> None:
        if not callable(fitness):
            raise InputError(f"The fitness must be a function of the candidate, not {fitness!r:.80}.")
        self.fitness = fitness
        self.takes_seed = isinstance(fitness, GameFitness) or "seed" in _parameter_names(fitness)

    def runs_python(self, candidate: Any) -> bool:
        """Whether it takes processes to use several cores. A fitness can say, in its `runs_python`."""
        answer = getattr(self.fitness, "runs_python", True)
        return bool(answer(candidate) if callable(answer) else answer)

    def __call__(self, trials: Sequence[tuple[Any, int]]) -> list[Outcome]:
        if self.takes_seed:
            return [_outcome(self.fitness(candidate, seed=seed), candidate) for candidate, seed in trials]
        return [_outcome(self.fitness(candidate), candidate) for candidate, _ in trials]


def _parameter_names(function: Callable[..., Any]) -> list[str]:
    try:
        return list(inspect.signature(function).parameters)[1:]
    except ValueError:  # some built-in functions do not say
        return []


def _outcome(result: Any, candidate: Any) -> Outcome:
    """The result as plain data, so that it is the same whether it is fresh or comes from a checkpoint."""
    outcome = dict(result) if isinstance(result, dict) else {"score": result}
    for name, value in outcome.items():
        if type(value) not in _PLAIN_TYPES or type(name) is not str:
            outcome[name] = _plain(name, value)
    score = outcome.get("score")
    if not isinstance(score, float | int) or math.isnan(score):
        raise InputError(
            f'A fitness must return a number, or a dict with one under "score", but for {candidate!r:.200} '
            f"it returned {result!r:.80}."
        )
    outcome["score"] = float(score)
    return outcome


def _plain(name: Any, value: Any) -> Any:
    if isinstance(name, str):
        if isinstance(value, np.generic | np.ndarray) and value.ndim == 0 and value.dtype.kind in "biufU":
            return value.item()
        if isinstance(value, numbers.Real):
            return int(value) if isinstance(value, numbers.Integral) else float(value)
    raise InputError(f"A fitness reports single numbers or texts by name, not {name!r}: {value!r:.80}.")
