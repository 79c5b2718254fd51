"""The two widgets of notebook 04, made by its own cells."""

from pathlib import Path

import nbformat
from playwright.sync_api import expect

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "04_local_search.ipynb"


def cells_with(*marks):
    sources = [cell.source for cell in nbformat.read(NOTEBOOK, 4).cells if cell.cell_type == "code"]
    marks = ('SCALE = "quick"', "import pacsim", "GAMES = ", *marks)
    return [source for source in sources if any(mark in source for mark in marks)]


def test_a_typed_string_is_played_with_its_active_letter_marked(lab):
    page = lab.run(*cells_with("def mission("))
    caption, box = page.locator(".pacsim-caption"), page.locator(".widget-text input")
    expect(caption).to_contain_text("TT[A]AT: away from enemy", timeout=30_000)
    for typed, shown in [("tx", "letters T, A, R, not 'tx'"), ("t", "[T]: towards item")]:
        box.fill(typed)
        box.press("Enter")
        expect(page.get_by_text(shown)).to_be_visible()


def test_each_slider_reruns_the_race(lab):
    page = lab.run(*cells_with("def searches(", "def race(", "def quick_race("))
    chart = page.locator("img.widget-image")
    for name in ("noise", "population", "mutation", "cooling"):
        before = chart.screenshot()
        address = chart.get_attribute("src")
        page.locator(".widget-slider", has_text=name).locator(".noUi-handle").press("ArrowRight")
        expect(chart).not_to_have_attribute("src", address, timeout=30_000)
        assert chart.screenshot() != before
