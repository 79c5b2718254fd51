"""The figures on maps that a user brings. Here pacsim's own maps stand in for the originals."""

import gzip
import shutil

import pytest

import pacsim
from pacsim.core.sources import PACKAGE
from pacsim.games import ctf, platformer
from pacsim.games.mspacman.mazes import UNSEEN_MAZES
from pacsim.report.findings import ORIGINALS, write_findings
from pacsim.report.originals import measure_originals

RESULTS = PACKAGE.parent / "data" / "results"

pytestmark = pytest.mark.usefixtures("empty_store")


def claims_of(file):
    return set(pacsim.load_result(file)["Published claim"])


def test_it_measures_the_committed_claims_and_stores_no_map_or_path(tmp_path):
    (tmp_path / "one.lay").write_text(str(ctf.Board.random(1)))
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "one.txt").write_text(str(platformer.Game(length=100).level_of(1)))
    measured = dict(measure_originals(tmp_path, UNSEEN_MAZES, tmp_path, tmp_path / "levels", effort=0.01))
    assert list(measured) == ["01", "02", "03", "05", "06", "07", "08", "09", "10"]
    for number in measured:
        file = tmp_path / ORIGINALS / f"{number}.json.gz"
        assert claims_of(file) == claims_of(RESULTS / "originals" / file.name)
        text = gzip.decompress(file.read_bytes()).decode()
        assert "sha256:" in text
        assert not any(mark in text for mark in (str(tmp_path), str(PACKAGE), "%%%", "###"))


def test_a_report_made_without_the_originals_keeps_their_column(tmp_path):
    shutil.copytree(RESULTS / "01", tmp_path / "data" / "results" / "01")
    write_findings(tmp_path)
    claim, measured, verdict = pacsim.load_result(RESULTS / "originals" / "01.json.gz").iloc[0]
    page = (tmp_path / "docs" / "findings.md").read_text().replace("\\", "")
    (row,) = (line for line in page.splitlines() if line.startswith(f"| {claim} |"))
    assert row.endswith(f"| {measured}: {verdict} |")


def test_a_folder_without_maps_is_refused_before_any_game(tmp_path):
    with pytest.raises(pacsim.InputError, match=r"no \.lay file"):
        next(measure_originals(tmp_path, UNSEEN_MAZES, tmp_path, None))
    assert not (tmp_path / "data").exists()
