"""The two widgets of notebook 05, made by its own cells."""

import nbformat
from playwright.sync_api import expect

from tests.conftest import ROOT


def test_the_replay_draws_the_tree_and_a_slider_reruns_the_level(lab):
    notebook = nbformat.read(ROOT / "notebooks" / "05_astar_evaluation.ipynb", 4)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    page = lab.run(*cells[: 1 + next(place for place, cell in enumerate(cells) if "viz.explore(" in cell)])

    replay = page.locator(".pacsim-player").first
    caption, canvas = replay.locator(".pacsim-caption"), replay.locator("canvas")
    expect(caption).to_contain_text("expansions", timeout=30_000)
    whole_tree = canvas.screenshot()
    replay.get_by_label("update", exact=True).fill("2")
    expect(caption).to_have_text("expansion 3")
    assert canvas.screenshot() != whole_tree

    sliders = page.locator(".widget-slider")
    expect(sliders).to_have_count(8)
    readout = sliders.filter(has_text="x vx").locator(".widget-readout")
    readout.fill("0.9")
    readout.press("Enter")
    expect(page.get_by_text("Fails after 540 ticks")).to_be_visible(timeout=30_000)  # it runs out of time
