"""The disk cache is used, and is never stale. Each run is a new process on a copy of the package."""

import os
import shutil
import subprocess
import sys

import pytest

from pacsim.core.sources import PACKAGE

PROGRAM = """
from pacsim.core.match import Match
from pacsim.core.specs import resolve
from pacsim.games.mspacman import Game
game = Game(ghosts="random")
print(Match(game, resolve(game.role, "random")).play(0, 5)["score"].tolist())
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    shutil.copytree(PACKAGE, folder / "pacsim", ignore=shutil.ignore_patterns("__pycache__"))
    environment = os.environ | {"PACSIM_CACHE": str(folder / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(file=None, old="", new=""):
        if file:
            source = folder / "pacsim" / file
            assert old in source.read_text()
            source.write_text(source.read_text().replace(old, new))
        options = {"cwd": folder, "env": environment, "capture_output": True, "text": True, "check": True}
        done = subprocess.run([sys.executable, "-c", PROGRAM], **options)
        return done.stdout, "compiling" in done.stderr

    assert run()[1], "the first run compiles, and says so"
    return run


def test_a_second_process_compiles_nothing(run):
    assert run()[1] is False


@pytest.mark.parametrize(
    "edit",
    [
        ("core/rng.py", ">> np.uint64(31)", ">> np.uint64(29)"),
        ("games/mspacman/rules.py", "state.score += PILL_POINTS", "state.score += PILL_POINTS + 1"),
        ("games/mspacman/state.py", "CONTACT_DISTANCE = 2", "CONTACT_DISTANCE = 9"),
    ],
    ids=["a kernel in the core", "a kernel that the engine calls", "a constant"],
)
def test_an_edit_in_another_file_changes_the_next_run(run, edit):
    before, _ = run()
    after, _ = run(*edit)
    assert after != before


def test_results_of_code_edited_under_a_running_process_are_not_shared(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "pacsim", ignore=shutil.ignore_patterns("__pycache__"))
    start = "import time, pacsim.optimize.base as old; from pacsim.core.sources import folder_digest; "
    edit = "time.sleep(0.05); open(old.__file__, 'a').write('EDITED = True'); "
    show = "print(folder_digest('optimize'))"
    programs = (start + edit + show, start + show, start + show)
    during, after, again = (
        subprocess.check_output([sys.executable, "-c", p], cwd=tmp_path) for p in programs
    )
    assert during != after == again
