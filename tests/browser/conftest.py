import pytest

from tests.browser.lab import find_chromium, running_lab


@pytest.fixture(scope="session")
def jupyterlab(tmp_path_factory):
    if not find_chromium():
        pytest.skip("no Chromium on PATH; PACSIM_CHROMIUM can name one")
    with running_lab(tmp_path_factory.mktemp("jupyter")) as lab:
        yield lab


@pytest.fixture
def lab(jupyterlab):
    yield jupyterlab
    jupyterlab.close_pages()
