"""`pacsim reproduce` on a small project, in real kernels."""

import signal
import subprocess
import sys

import nbformat
import pytest
from PIL import Image

import pacsim
from pacsim.core.sources import PACKAGE

COMMAND = [sys.executable, "-c", "from pacsim.cli import main; main()", "reproduce", "--scale", "paper"]
SLOW = """
import os, time, pandas, pacsim
study = pacsim.Study("41", SCALE)

def part(n):
    while n == 1 and os.environ.get("HOLD"):
        print("pacsim: held", file=__import__("sys").stderr, flush=True)
        time.sleep(0.2)
    with open(os.environ["LOG"], "a") as log:
        log.write(str(n))
    return pandas.DataFrame({"n": [n]})

whole = study.result("whole", lambda: pandas.concat([pacsim.remember(part, n) for n in range(3)]))
study.claims([("Three | parts", len(whole), "holds")])
"""
DRAWS = """
import pacsim
from pacsim import viz
pacsim.Study("10", SCALE).figure("league", viz.figure()[0])
"""


@pytest.fixture
def project(tmp_path, monkeypatch, empty_store):
    for folder in ("notebooks", "data/published"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOG", str(tmp_path / "log"))
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE.parent))
    write_notebook("41_slow", SLOW)
    return tmp_path


def write_notebook(name, code):
    cells = [
        nbformat.v4.new_markdown_cell("# A study\n\nOf something."),
        nbformat.v4.new_code_cell('SCALE = "quick"', metadata={"tags": ["parameters"]}),
        nbformat.v4.new_code_cell(code),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), f"notebooks/{name}.ipynb")


def reproduce(*options):
    return subprocess.run([*COMMAND, *options], capture_output=True, text=True, check=False)


def test_a_clone_redraws_from_the_report_and_a_fresh_run_computes_all_and_resumes(project, monkeypatch):
    assert "41: computing whole" in reproduce().stdout
    monkeypatch.setenv("PACSIM_CACHE", str(project / "another cache"))
    assert "computing" not in reproduce().stdout
    assert (project / "log").read_text() == "012"

    monkeypatch.setenv("HOLD", "1")
    with subprocess.Popen([*COMMAND, "--fresh"], stdout=subprocess.PIPE, text=True) as running:
        assert any("41: held" in line for line in running.stdout)
        running.send_signal(signal.SIGINT)
    assert running.returncode != 0
    monkeypatch.delenv("HOLD")
    assert "Resuming" in reproduce("--fresh").stdout
    assert (project / "log").read_text() == "012" + "012"
    assert pacsim.load_result("data/results/41/whole.json.gz").n.tolist() == [0, 1, 2]
    assert not list((project / "another cache" / "unfinished").iterdir())


def test_a_failing_notebook_is_named_and_the_others_are_finished(project):
    write_notebook("09_broken", "1 / 0")
    write_notebook("10_draws", DRAWS)
    (project / "notebooks" / "11_damaged.ipynb").write_text("{")
    ended = reproduce()
    assert ended.returncode == 1
    assert "09_broken.ipynb failed with ZeroDivisionError" in ended.stderr
    assert "11_damaged.ipynb" in ended.stderr
    assert "Traceback" not in ended.stderr
    assert Image.open("figures/thumbnails/10.png").width == 400
    findings = (project / "docs" / "findings.md").read_text()
    assert "| **[41 A study](../notebooks/41_slow.ipynb)** |" in findings
    assert r"| Three \| parts | 3 | holds |  |" in findings


def test_only_a_paper_run_rewrites_the_report(project):
    code = "import pacsim, pandas\npacsim.Study('42', SCALE).result('r', pandas.DataFrame, {'s': [SCALE]})"
    write_notebook("42_test", code)
    assert reproduce("42").returncode == reproduce("42", "--scale", "quick").returncode == 0
    assert pacsim.load_result("data/results/42/r.json.gz").s[0] == "paper"
    assert pacsim.load_result("build/quick/data/results/42/r.json.gz").s[0] == "quick"
    saved = nbformat.read("notebooks/42_test.ipynb", 4).cells[1:]
    assert [cell.source for cell in saved] == ['SCALE = "quick"', code]
    assert "paper" in saved[1].outputs[0].data["text/plain"]
