"""The files that docs/architecture.md tells a newcomer to write, put where it says and run."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import pacsim
from pacsim.core.agent import Agent
from pacsim.games import mspacman

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", PAGE, re.S))


def test_the_agent_plays_by_its_parameter():
    names = {"__name__": __name__}
    exec(FILES["pacsim/games/mspacman/agents/coward.py"], names)
    game = mspacman.Game(ghosts="legacy")
    fearless, wary, stock = (
        pacsim.evaluate(game, agent, games=5).score.tolist()
        for agent in (names["Coward"](danger=0), names["Coward"](), "nearest-pill")
    )
    assert wary != fearless == stock


def test_a_forgotten_decorator_is_named_and_not_played_with_zeros():
    class Forgetful(Agent):
        danger: int = pacsim.parameter(20)

    with pytest.raises(pacsim.InputError, match="Forgetful has parameters: put @dataclass"):
        Forgetful()
    assert dataclass(frozen=True, kw_only=True)(Forgetful)().danger == 20


def test_the_game_keeps_the_contract_and_both_reach_the_command_line(tmp_path):
    for folder in ("pacsim", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    with (tmp_path / "pacsim/games/mspacman/agents/__init__.py").open("a") as registry:
        registry.write("from pacsim.games.mspacman.agents.coward import Coward\nAGENTS += (Coward,)\n")

    def run(command):
        variables = os.environ | {"PYTHONPATH": str(tmp_path), "PACSIM_CACHE": str(tmp_path / "cache")}
        done = subprocess.run(
            [sys.executable, "-m", *command.split()],
            cwd=tmp_path,
            env=variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert " passed" in run(re.search(r"`(pytest .*? -k catch)`", PAGE)[1])
    assert "Mean score of 50 games" in run("pacsim play catch -n 50")
    assert "coward: Eats pills" in run("pacsim list mspacman")
