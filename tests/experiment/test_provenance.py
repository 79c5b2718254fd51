"""A stored result says what was really played to make it."""

import json

import pandas as pd
import pytest

import pacsim
from pacsim.experiment.describe import describe
from pacsim.experiment.fitness import GameFitness
from pacsim.experiment.parallel import Workers
from pacsim.games import ctf, minepac, mspacman, platformer
from pacsim.games.minepac.missions import Missions
from pacsim.optimize import CMAES, Box

pytestmark = pytest.mark.usefixtures("empty_store")

GAME = mspacman.Game(ghosts="legacy", levels=1, lives=1)
FIRST_SEED = 700


def made(function, *arguments, **keywords):
    return pacsim.remember(function, *arguments, **keywords).attrs["made"]


def starter(danger, seed=FIRST_SEED, jobs=None):
    return pacsim.evaluate(GAME, f"starter:danger={danger}", games=4, seed=seed, jobs=jobs)


def sweep(dangers, later=900):
    parts = [pacsim.remember(starter, danger) for danger in dangers]
    return pd.concat([*parts, starter(dangers[0], seed=later)])


def test_it_records_parameters_that_were_not_passed_and_the_code_that_it_reached():
    record = made(sweep, [5, 9])
    assert record["arguments"] == {"dangers": [5, 9], "later": 900}
    assert record["globals"]["GAME"]["settings"]["lives"] == 1
    assert "games=4" in record["code"]["starter"]
    assert {"python", "pacsim", "numba", "numpy"} <= record["versions"].keys()


def test_it_records_the_games_of_its_parts_whether_they_were_played_or_recalled():
    pacsim.remember(starter, 5)
    (played,) = made(sweep, [5, 9])["played"]
    assert (played["game"], played["games"], played["seeds"]) == ("mspacman", 12, [[700, 703], [900, 903]])
    agent, ghosts = played["seats"]
    assert (agent["agent"], agent["variants"]) == ("starter", [{"danger": 5}, {"danger": 9}])
    assert ghosts["agent"] == "legacy"
    assert [maze.partition(",")[0] for maze in played["settings"]["mazes"]] == [m.name for m in GAME.layouts]


def spread(jobs, processes):
    with Workers(jobs, runs_python=processes) as workers:
        # A long first item leaves the rest to the other worker.
        return pd.concat(workers.map(slow_first if processes and jobs > 1 else starter, range(6)))


def slow_first(danger):
    import multiprocessing
    import os
    import time
    from pathlib import Path

    proof = Path(os.environ["PACSIM_CACHE"], "a worker played")
    if multiprocessing.parent_process():
        proof.touch()
    while not proof.exists():
        time.sleep(0.05)
    return starter(danger)


@pytest.mark.parametrize("processes", [False, True])
def test_the_record_is_the_same_on_threads_and_in_other_processes(processes):
    alone = made(spread, 1, False)["played"]
    assert alone[0]["games"] == 24
    assert made(spread, 2, processes)["played"] == alone


def test_results_computed_side_by_side_keep_their_own_games():
    with Workers(2) as workers:
        records = workers.map(lambda seed: made(starter, 5, seed), range(0, 80, 10))
    assert [record["played"][0]["seeds"] for record in records] == [[[s, s + 3]] for s in range(0, 80, 10)]


def test_a_search_is_recorded_by_its_span_of_seeds_and_what_its_candidates_shared():
    def run():
        fitness = GameFitness(GAME, lambda genes: f"ca:updates=2,decay={genes[0]}", games=2)
        return pacsim.search(CMAES(Box(0.01, 0.2, 2), population=40), fitness, generations=3).log[["seed"]]

    log = pacsim.remember(run)
    (played,) = log.attrs["made"]["played"]
    assert (played["games"], played["seeds"]) == (240, [])
    assert played["training seeds within"] == [log.seed.min(), log.seed.max() + 1]
    agent = played["seats"][0]
    assert (agent["variants"], agent["settings"]["updates"]) == ("more than 64", 2)
    assert "decay" not in agent["settings"]


def test_strings_written_straight_into_a_mind_are_not_taken_for_the_seated_one():
    (played,) = made(lambda: pd.DataFrame(Missions(minepac.Game()).rows("TAT")))["played"]
    assert "moves" not in played["seats"][0]["settings"]


def test_a_recorded_game_counts_too():
    (played,) = made(lambda: pd.DataFrame([pacsim.record(GAME, "starter", seed=5).result]))["played"]
    assert played["seeds"] == [[5, 5]]


@pytest.mark.parametrize(
    ("kind", "setting", "maps"),
    [
        (mspacman.Game, "mazes", lambda: mspacman.load_mazes()[:2]),
        (ctf.Game, "layout", lambda: ["arena", "RANDOM1"]),
        (minepac.Game, "maze", lambda: ["rooms", "maze1"]),
        (platformer.Game, "level", lambda: [platformer.Game().level_of(seed) for seed in (1, 2)]),
    ],
)
def test_a_map_is_told_apart_by_its_digest_and_never_written_out(kind, setting, maps):
    first, second = (json.dumps(describe(kind(**{setting: each}))) for each in maps())
    assert first != second
    assert "sha256:" in first
    assert len(first) < 700
