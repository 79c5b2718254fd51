import nbformat
from playwright.sync_api import expect

from tests.browser.lab import ROOT


def test_run_all_steps_the_automaton_and_reaches_the_verdicts(lab):
    notebook = nbformat.read(ROOT / "notebooks" / "01_cellular_automaton.ipynb", 4)
    for cell in notebook.cells:
        cell.get("outputs", []).clear()
    page = lab.run_notebook(notebook)
    expect(page.locator(".pacsim-player[data-drawn$=':17']")).to_have_count(1, timeout=60_000)
    expect(page.get_by_role("cell", name="17 updates are the best")).to_be_attached()
