"""The speed suite's own logic. Nothing here is timed."""

import importlib
from pathlib import Path

import pytest


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    return lambda name: importlib.import_module(f"speed.{name}")


@pytest.mark.parametrize("name", ["ctf", "minepac", "mspacman", "platformer", "pursuit"])
def test_each_games_benchmarks_still_import(load, name):
    assert load(name).SETUP.game.name == name


def test_every_optimizer_can_be_benchmarked(load):
    suite = load("optimizers")
    kinds = suite.optimizers()
    assert len(kinds) >= 12
    assert all(len(suite.made(kind).ask()) for kind in kinds)


def test_a_group_rewrites_only_its_own_tables(load):
    page = load("page")
    text = page.with_section(page.with_section("# Speeds\n", "one", "old\n"), "two", "other\n")
    rows = [
        {"Work": "read", "Warm": 0.0123},
        {"Work": "play", "Cold": 12.3, "Warm": 0.5, "A second": 2_345_678.0, "Of": "ticks", "Original": None},
    ]
    table = """\
| Work | Cold | Warm | A second |
| --- | ---: | ---: | ---: |
| read |  | 12 ms |  |
| play | 12 s | 0.5 s | 2.35M ticks |
"""
    assert page.with_section(text, "one", page.tables(rows)) == text.replace("old\n", table)
