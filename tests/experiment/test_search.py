import json
import math
import subprocess
import sys
import time

import numpy as np
import pandas as pd
import pytest

from pacsim.core.errors import InputError
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.search import FIRST_TRAINING_SEED, playoff, search
from pacsim.optimize import CMAES, Box, Optimizer, PlusStrategy, RandomSearch
from tests.conftest import ROOT
from tests.toy_game import Coins, Guesser

BOX = Box(-1, 1, 3)
OPTIMIZERS = {
    "random": lambda: RandomSearch(BOX, 4, seed=1),
    "plus": lambda: PlusStrategy(BOX, 2, 3, seed=1),
    "cma": lambda: CMAES(BOX, seed=1),
}


@pytest.fixture(autouse=True)
def checkpoints(tmp_path, monkeypatch):
    monkeypatch.setattr("pacsim.experiment.checkpoint.cache_folder", lambda: tmp_path)
    return tmp_path / "checkpoints"


def noisy_bowl(point, seed):
    return {"score": np.random.default_rng(seed).normal(0, 0.01) - point @ point, "ticks": np.int64(10)}


def guesser(point):
    return Guesser(heads=point[0])


def same_search(first, second):
    np.testing.assert_array_equal(first.candidates, second.candidates)
    pd.testing.assert_frame_equal(first.log.drop(columns="candidate"), second.log.drop(columns="candidate"))


class Counted:
    """A fitness whose count of calls is no part of its identity."""

    calls = 0

    def __getstate__(self):
        return {}

    def __call__(self, point, seed):
        self.calls += 1
        return noisy_bowl(point, seed)


def interrupt_at(generation):
    def interrupt(history):
        if history.generations == generation:
            raise KeyboardInterrupt

    return interrupt


@pytest.mark.parametrize(
    ("budget", "evaluations", "reason"),
    [
        ({"generations": 3}, 12, "generations"),
        ({"evaluations": 9}, 12, "evaluations"),
        ({"ticks": 80, "generations": 9}, 8, "ticks"),
        ({"until": lambda history: history.evaluations > 16}, 20, "until"),
    ],
)
def test_a_budget_ends_the_search_with_its_generation(budget, evaluations, reason):
    history = search(RandomSearch(BOX, 4), noisy_bowl, **budget)
    assert (len(history.log), history.reason) == (evaluations, reason)
    assert history.curve["ticks"].iloc[-1] == history.ticks == 10 * evaluations


def test_the_log_holds_candidates_extras_and_notes():
    class Counting(Optimizer):
        def __init__(self):
            super().__init__()
            self.waiting = [[1, 2], [3]]

        def ask(self):
            return self.waiting.pop(0) if self.waiting else []

        def tell(self, candidates, scores):
            return {"alone": [True]} if len(scores) == 1 else None

    history = search(Counting(), lambda n: {"score": n * n, "odd": n % 2}, generations=9)
    assert (history.reason, history.best, history.best_score, history.top(2)) == ("exhausted", 3, 9, [3, 2])
    assert history.log[["generation", "candidate", "score", "odd"]].to_numpy().tolist() == [
        [0, 1, 1, 1],
        [0, 2, 4, 0],
        [1, 3, 9, 1],
    ]
    assert history.log["alone"].isna().tolist() == [True, True, False]
    assert history.curve[["best", "mean"]].to_numpy().tolist() == [[4, 2.5], [9, 9]]


@pytest.mark.parametrize(("seeds", "different"), [("generation", 3), ("evaluation", 12), ("fixed", 1)])
def test_training_seeds_never_meet_test_seeds_or_the_playoffs(seeds, different):
    history = search(RandomSearch(BOX, 4), lambda _, seed: seed, generations=3, seeds=seeds)
    assert len(set(history.scores)) == different
    assert min(history.scores) >= FIRST_TRAINING_SEED
    assert playoff([0], lambda _, seed: seed)["score"][0] not in history.scores


@pytest.mark.parametrize("fitness", [GameFitness(Coins(), guesser, 5), noisy_bowl], ids=["threads", "python"])
def test_the_result_is_the_same_on_any_number_of_cores(fitness):
    same_search(*(search(CMAES(Box(0, 1, 2)), fitness, generations=5, jobs=jobs) for jobs in (1, 3)))


def test_game_fitness_finds_the_better_call_and_counts_ticks():
    fitness = GameFitness(Coins(heads=0.9), guesser, games=10)
    history = search(PlusStrategy(Box(0, 1), 2, 4), fitness, generations=25)
    assert playoff(history.optimizer.favourites(), fitness)["candidate"][0][0] > 0.9
    assert history.ticks == history.evaluations * 10 * 20


@pytest.mark.parametrize("make", OPTIMIZERS.values(), ids=OPTIMIZERS)
def test_an_interrupted_search_resumes_by_default_without_repeating_work(make, checkpoints):
    whole, fitness = search(make(), noisy_bowl, generations=8, checkpoint=False), Counted()
    with pytest.raises(KeyboardInterrupt):
        search(make(), fitness, generations=8, on_generation=interrupt_at(5), jobs=1)
    same_search(search(make(), fitness, generations=8, jobs=1), whole)
    assert fitness.calls == whole.evaluations
    assert not list(checkpoints.iterdir())


def test_a_killed_process_resumes_to_the_uninterrupted_result(tmp_path):
    script, saved = tmp_path / "run.py", tmp_path / "run.jsonl"
    script.write_text(
        "import sys, time\n"
        "from pacsim.experiment.search import search\n"
        "from pacsim.optimize import Box, PlusStrategy\n"
        "pause = lambda history: time.sleep(float(sys.argv[2]))\n"
        "optimizer = PlusStrategy(Box(-1, 1, 3), 2, 3, seed=1)\n"
        "history = search(optimizer, sum, generations=300, checkpoint=sys.argv[1], on_generation=pause)\n"
        "print(history.scores)"
    )
    with subprocess.Popen([sys.executable, script, saved, "0.1"], cwd=ROOT) as process:
        while process.poll() is None and not (saved.exists() and "outcomes" in saved.read_text()):
            time.sleep(0.05)
        process.kill()
    assert 1 < len(saved.read_text().splitlines()) < 300
    resumed = subprocess.check_output([sys.executable, script, saved, "0"], cwd=ROOT)
    assert json.loads(resumed) == search(OPTIMIZERS["plus"](), sum, generations=300).scores


def test_a_checkpoint_cut_at_any_byte_resumes_and_can_be_extended(tmp_path):
    path, make = tmp_path / "run.jsonl", OPTIMIZERS["plus"]
    search(make(), noisy_bowl, generations=3, checkpoint=path)
    text, longer = path.read_bytes(), search(make(), noisy_bowl, generations=5, checkpoint=False)
    for cut in range(text.index(b"\n"), len(text), 37):
        path.write_bytes(text[:cut])
        same_search(search(make(), noisy_bowl, generations=5, checkpoint=path), longer)


def test_another_searchs_checkpoint_and_other_files_are_refused_and_left_alone(tmp_path):
    path = tmp_path / "run.jsonl"
    search(RandomSearch(BOX), lambda point: point[0], generations=2, checkpoint=path)
    for optimizer, fitness in [
        (RandomSearch(BOX), lambda point: point[1]),
        (RandomSearch(BOX, seed=1), lambda point: point[0]),
    ]:
        with pytest.raises(InputError, match="checkpoint of another search"):
            search(optimizer, fitness, generations=2, checkpoint=path)
    path.write_text("my notes")
    with pytest.raises(InputError, match="not a pacsim checkpoint"):
        search(RandomSearch(BOX), sum, generations=2, checkpoint=path)
    assert path.read_text() == "my notes"


def test_an_optimiser_that_does_not_repeat_itself_is_not_given_old_scores(tmp_path):
    class Unseeded(RandomSearch):
        def ask(self):
            return [np.random.default_rng().random(3)]

    search(Unseeded(BOX), sum, generations=2, checkpoint=tmp_path / "run.jsonl")
    with pytest.raises(InputError, match="proposed other candidates"):
        search(Unseeded(BOX), sum, generations=2, checkpoint=tmp_path / "run.jsonl")


@pytest.mark.parametrize(
    ("fitness", "options", "message"),
    [
        (sum, {}, "Say when the search ends"),
        (sum, {"generations": 0}, "generations must be"),
        (sum, {"ticks": 5}, "budget in ticks needs"),
        (sum, {"generations": 1, "seeds": "same"}, "seeds must be one of"),
        (lambda _: math.nan, {"generations": 1}, "must return a number"),
        (lambda _: None, {"generations": 1}, "it returned None"),
        (lambda _: {"points": 1}, {"generations": 1}, 'under "score"'),
        (lambda point: point, {"generations": 1}, "single numbers"),
    ],
)
def test_bad_input_names_its_cause(fitness, options, message):
    with pytest.raises(InputError, match=message):
        search(RandomSearch(BOX), fitness, **options)


def test_an_empty_file_becomes_a_checkpoint_and_a_damaged_score_is_made_again(tmp_path):
    (path := tmp_path / "run.jsonl").touch()
    first = search(RandomSearch(BOX), sum, generations=3, checkpoint=path)
    path.write_text(path.read_text().replace(repr(first.scores[1]), "NaN"))
    same_search(search(RandomSearch(BOX), sum, generations=3, checkpoint=path), first)
