"""The store under two processes at once, and under a kill in mid-write."""

import os
import subprocess
import sys

import pandas as pd

import pacsim
from pacsim.experiment.store import save_result

PROGRAM = """
import pandas, pacsim
for n in range(40):
    table = pacsim.remember(pandas.DataFrame, {"n": range(n * 100)})
    assert table.n.tolist() == list(range(n * 100))
"""

KILLED = """
import os, sys
from pacsim.core.files import replacing
with replacing(sys.argv[1]) as scratch:
    scratch.write_bytes(b"half a fi")
    os._exit(9)
"""


def test_two_processes_share_the_store(tmp_path):
    environment = os.environ | {"PACSIM_CACHE": str(tmp_path)}
    processes = [subprocess.Popen([sys.executable, "-c", PROGRAM], env=environment) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert sorted(len(pacsim.load_result(file)) for file in (tmp_path / "results").iterdir()) == [
        *range(0, 4000, 100)
    ]


def test_a_kill_in_mid_write_keeps_what_was_finished(tmp_path):
    file = tmp_path / "result.json.gz"
    save_result(pd.DataFrame({"n": [1, 2]}), file)
    assert subprocess.run([sys.executable, "-c", KILLED, file], check=False).returncode == 9
    assert pacsim.load_result(file).n.tolist() == [1, 2]
