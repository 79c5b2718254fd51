import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def reference():
    """The folder of the original simulators' maps and traces."""
    folder = Path(os.environ.get("PACSIM_REFERENCE", ROOT.parent / "shared" / "reference"))
    if not folder.is_dir():
        pytest.skip("the original maps and traces are absent; set PACSIM_REFERENCE to their folder")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("PACSIM_FORBID_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped here: {report.longrepr}"
    return report


@pytest.fixture
def empty_store(tmp_path, monkeypatch):
    """A store of its own. Kernels that are already imported keep the usual cache."""
    monkeypatch.setenv("PACSIM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
