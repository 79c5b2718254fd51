"""A real JupyterLab on this machine's loopback address, driven by headless Chromium."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
PATIENCE_MS = 180_000  # a cold cache compiles first
# JupyterLab then keeps every cell in the page, and asks no server for news.
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


class Lab:
    """`lab.run(cell, ...)` runs a new notebook of these cells, and returns its Playwright page."""

    def __init__(self, browser, folder, url, token):
        self.browser, self.folder, self.url, self.token = browser, folder, url, token
        self.pages = []

    def run(self, *cells):
        return self.run_notebook(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        )

    def run_notebook(self, notebook):
        name = f"test{secrets.token_hex(4)}"
        notebook.cells.append(nbformat.v4.new_code_cell("print('all', 'done')"))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        page = self.browser.new_page(viewport={"width": 1400, "height": 1100})
        self.pages.append(page)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{self.url}lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
        error = page.locator("[data-mime-type='application/vnd.jupyter.stderr']", has_text="Traceback")
        page.get_by_text("all done", exact=True).or_(error).first.wait_for(state="attached")
        assert not error.count(), error.first.inner_text()
        page.set_default_timeout(30_000)
        return page

    def close_pages(self):
        while self.pages:
            page = self.pages.pop()
            page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")
            page.close()


def server_environment(home):
    for name, values in SETTINGS.items():
        file = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "PACSIM_DATA": "data",
    }
    folders |= {
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "jupyter",
    }
    return (
        os.environ
        | {name: str(home / folder) for name, folder in folders.items()}
        | {"PYTHONPATH": str(ROOT)}
    )


def server_url(server, runtime):
    for _ in range(1200):
        assert server.poll() is None, "JupyterLab stopped"
        for file in runtime.glob("jpserver-*-open.html"):
            return json.loads(file.with_name(file.name.replace("-open.html", ".json")).read_text())["url"]
        time.sleep(0.1)
    raise TimeoutError("JupyterLab did not start")


def find_chromium():
    return os.environ.get("PACSIM_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def running_lab(home):
    folder, token = home / "notebooks", secrets.token_hex()
    folder.mkdir()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly", "--log-level=ERROR"]
    environment = server_environment(home) | {"JUPYTER_TOKEN": token}
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        url = server_url(server, home / "runtime")
        with sync_playwright() as playwright:
            yield Lab(
                playwright.chromium.launch(executable_path=find_chromium(), args=QUIET), folder, url, token
            )
    finally:
        server.terminate()
        server.wait(60)
