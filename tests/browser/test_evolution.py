import nbformat
from playwright.sync_api import expect

from tests.conftest import ROOT


def opening(name):
    """A notebook's code, as far as its sliders."""
    cells = [
        cell.source for cell in nbformat.read(ROOT / "notebooks" / name, 4).cells if cell.cell_type == "code"
    ]
    return cells[: 1 + next(number for number, cell in enumerate(cells) if "viz.explore(" in cell)]


def enter(page, slider, value):
    readout = page.locator(".widget-slider", has_text=slider).locator(".widget-readout")
    readout.fill(str(value))
    readout.press("Enter")


def test_a_search_draws_its_curve_under_its_cell_once(lab):
    page = lab.run(
        "import pacsim\nfrom pacsim import optimize, viz\n"
        "optimizer = optimize.CMAES(optimize.Box(0, 1, 3))\n"
        "history = pacsim.search(optimizer, sum, generations=30, on_generation=viz.LiveCurve())"
    )
    expect(page.locator("img.widget-image")).to_have_count(1)
    expect(page.locator("img.widget-image")).to_have_js_property("naturalWidth", 700)


def test_a_slider_runs_a_small_evolution_and_redraws_its_curve(lab):
    page = lab.run(*opening("02_genetic_programming.ipynb"))
    expect(page.get_by_text("12 generations, 480 evaluations")).to_be_visible()
    before = page.locator("img.widget-image").get_attribute("src")
    enter(page, "generations", 3)
    expect(page.get_by_text("3 generations, 120 evaluations")).to_be_visible(timeout=30_000)
    expect(page.locator("img.widget-image")).not_to_have_attribute("src", before)


def test_choosing_a_mutation_redraws_what_it_touches(lab):
    page = lab.run(*opening("03_neuroevolution.ipynb"))
    before = page.locator("img.widget-image").get_attribute("src")
    page.locator(".widget-dropdown", has_text="kind").locator("select").select_option(label="all")
    expect(page.locator("img.widget-image")).not_to_have_attribute("src", before, timeout=30_000)
    expect(page.locator("img.widget-image")).to_be_visible()
