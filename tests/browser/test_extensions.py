"""The widgets of notebooks 07 and 09, made by their own cells."""

import nbformat
from playwright.sync_api import expect

from tests.conftest import ROOT


def run_cells(lab, name, *marks):
    cells = nbformat.read(ROOT / "notebooks" / name, 4).cells
    marks = ('SCALE = "quick"', "import pacsim", *marks)
    return lab.run(*(c.source for c in cells if c.cell_type == "code" and any(m in c.source for m in marks)))


def press(page, slider, key):
    page.locator(".widget-slider", has_text=slider).locator(".noUi-handle").press(key)


def test_sliders_change_when_the_automaton_stops_and_what_it_foresees(lab):
    page = run_cells(lab, "07_automaton_extensions.ipynb", '"ca-dynamic", {"patience"', "veto = ")
    dynamic, lookahead = (page.locator(".pacsim-caption").nth(number) for number in range(2))
    expect(dynamic).to_contain_text("settled after", timeout=30_000)
    expect(lookahead).to_contain_text("is caught after", timeout=30_000)
    press(page, "updates", "Home")
    expect(dynamic).to_contain_text("reached its limit after 0 updates", timeout=30_000)
    press(page, "horizon", "Home")
    expect(lookahead).not_to_contain_text("is caught after", timeout=30_000)


def test_sliders_replay_the_ghosts_and_the_chase(lab):
    page = run_cells(lab, "09_pursuit.ipynb", "def watch_pack(", "def tactics(", "def chase(")
    ghosts, chase = (page.locator(".pacsim-caption").nth(number) for number in range(2))
    expect(ghosts).to_contain_text("leads", timeout=30_000)
    expect(chase).to_contain_text("of 8 examples", timeout=30_000)
    status = page.locator(".pacsim-status").first
    before = status.inner_text().partition("score")[0].strip()
    press(page, "flank", "End")
    expect(status).not_to_contain_text(before, timeout=30_000)
    page.locator(".widget-dropdown", has_text="evader").locator("select").select_option(label="planner")
    expect(chase).to_contain_text("Its best plan escapes", timeout=30_000)
