"""The widgets in JupyterLab and Chromium, always on the clock. It borrows the browser tests' server."""

import statistics
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))
from tests.browser.lab import PATIENCE_MS, find_chromium, running_lab

IMPORTS = """import pacsim
from pacsim import viz
from pacsim.games import mspacman, platformer, pursuit
from pacsim.optimize import Box, TournamentGenetic
from pacsim.viz.sketchpad import sketchpad

def line(points=100, slope=1):
    figure, axes = viz.figure()
    axes.plot([x * slope % 97 for x in range(points)])
    return figure

def live_curve(generations):
    curve = viz.LiveCurve(show=False)
    pacsim.search(TournamentGenetic(Box(0, 1, 5)), sum, generations=generations, on_generation=curve, jobs=1)
    return curve

def room(side):
    return "\\n".join(["@" + "." * (side - 2) + "p", *["." * side] * (side - 2), "G" + "." * (side - 1)])

short, long = mspacman.Game(levels=1), mspacman.Game(lives=20)
"""
PAINTED, PICTURE = "[data-drawn]", ".widget-image"

# Each is a cell, its two sizes, and what appears once it is ready.
OPENINGS = {
    "`watch`, one level and 24,000 ticks": ("pacsim.watch({}, 'ca')", "short", "long", PAINTED),
    "the same, four side by side": ("pacsim.watch({}, ['ca'] * 4)", "short", "long", PAINTED),
    "`Stepper`, likewise": ("pacsim.Stepper({}, 'ca', ['updates'], tick=300)", "short", "long", PAINTED),
    "`sketchpad`, 81 and 900 cells": ("sketchpad(room({}))", 9, 30, PAINTED),
    "`explore`, a plot of 1,000 points": (
        "viz.explore(line, points=[{}], slope=(1, 99))",
        1000,
        10_000,
        PICTURE,
    ),
    "`LiveCurve`, with a search of 100 generations": ("live_curve({})", 100, 1000, PICTURE),
}

# Milliseconds from each press of a control until the widget shows the result.
RESPONSE = """async ([control, key, shown]) => {
    const output = document.querySelector(shown).closest(".jp-OutputArea");
    const [target, times] = [output.querySelector(control), []];
    for (let press = 0; press < 11; press++) {
        const started = performance.now();
        const changes = {subtree: true, attributeFilter: ["data-drawn", "src"]};
        const painted = new Promise(done => new MutationObserver(done).observe(output, changes));
        key ? target.dispatchEvent(new KeyboardEvent("keydown", {key})) : target.click();
        await painted;
        times.push(performance.now() - started);
        await new Promise(done => setTimeout(done, 50));
    }
    return times;
}"""
NEXT_TICK, SLIDER = ["[aria-label='next tick']", ""], [".noUi-handle", "ArrowRight"]

# Ticks played and frames painted, per second.
PACE = """async () => {
    const player = document.querySelector(".pacsim-player"), tick = () => parseInt(player.dataset.drawn);
    await new Promise(done => setTimeout(done, 300));
    await new Promise(done => new MutationObserver(done).observe(player, {attributes: true}));
    let [frames, last] = [0, performance.now()];
    new MutationObserver(() => (frames++, last = performance.now())).observe(player, {attributes: true});
    const [first, started] = [tick(), last];
    await new Promise(done => setTimeout(done, 3000));
    return [tick() - first, frames].map(count => (1000 * count) / (last - started));
}"""

CLEAR = "window.jupyterapp.commands.execute('notebook:clear-all-cell-outputs')"
RUN = """source => {
    const notebook = window.jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = 0;
    notebook.activeCell.model.sharedModel.setSource(source);
    window.jupyterapp.commands.execute("notebook:run-cell");
}"""


def run_cell(page, source, shown):
    """Seconds from Run until the widget is there."""
    page.evaluate(CLEAR)
    page.wait_for_selector(shown, state="detached")
    started = time.perf_counter()
    page.evaluate(RUN, source)
    page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
    return time.perf_counter() - started


def openings(page):
    for label, (cell, usual, larger, shown) in OPENINGS.items():
        cold, warm, ten_times = (run_cell(page, cell.format(size), shown) for size in (usual, usual, larger))
        control = SLIDER if any(name in cell for name in ("Stepper", "sketchpad", "explore")) else NEXT_TICK
        row = {"From Run to picture": label, "Cold": cold, "Warm": warm, "Ten times": ten_times}
        if "live_curve" not in cell:
            row["A click or slide"] = statistics.median(page.evaluate(RESPONSE, [*control, shown])) / 1000
        yield row


def paces(page):
    for label, cell, button, true_rate in (
        ("`watch`, with the automaton's overlay", "pacsim.watch(long, 'ca', tick=20_000)", "play", 25),
        ("Ms. Pac-Man by keyboard", "pacsim.play(long)", "Start", 25),
        ("the platformer by keyboard", "pacsim.play(platformer.Game(difficulty=0))", "Start", 24),
    ):
        run_cell(page, cell, PAINTED)
        page.locator(".pacsim-player").get_by_role("button", name=button, exact=True).click()
        ticks, frames = page.evaluate(PACE)
        yield {"Playing": label, "True rate": true_rate, "Ticks a second": ticks, "Frames a second": frames}


def rows():
    if not find_chromium():
        sys.exit("The widgets need Chromium, on PATH or named by PACSIM_CHROMIUM.")
    with running_lab(Path.cwd()) as lab:
        page = lab.run(IMPORTS)
        page.set_default_timeout(PATIENCE_MS)
        yield from openings(page)
        yield from paces(page)
        lab.close_pages()
