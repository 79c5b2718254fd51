"""The widgets in JupyterLab, timed inside Chromium. It borrows the browser tests' server."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from timing import show

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.lab import find_chromium, running_lab

SETUP = "import pacsim\nfrom pacsim.games import mspacman, platformer\ngame = mspacman.Game(lives=20)\n"

# Milliseconds from each click until the player has painted.
CLICKS = """async label => {
    const player = document.querySelector(".pacsim-player"), times = [];
    for (let click = 0; click < 15; click++) {
        const started = performance.now();
        const painted = new Promise(done => new MutationObserver(done).observe(player, {attributes: true}));
        player.querySelector(`[aria-label='${label}']`).click();
        await painted;
        times.push(performance.now() - started);
    }
    return times;
}"""

# Ticks played and frames painted, per second.
WATCH = """async () => {
    const player = document.querySelector(".pacsim-player"), tick = () => parseInt(player.dataset.drawn);
    let frames = 0;
    new MutationObserver(() => frames++).observe(player, {attributes: true});
    const [first, started] = [tick(), performance.now()];
    await new Promise(done => setTimeout(done, 4000));
    const seconds = (performance.now() - started) / 1000;
    return [(tick() - first) / seconds, frames / seconds];
}"""

LAST_CELL = "window.jupyterapp.commands.execute('notebook:run-cell')"


def stepper(lab):
    page = lab.run(SETUP + "pacsim.Stepper(game, 'ca', ['updates', 'decay'], tick=300)")
    page.wait_for_selector("[data-drawn='300:17']")
    for label in ("previous update", "next tick"):
        times = page.evaluate(CLICKS, label)
        show(f"stepper, {label}", statistics.median(times), "ms", f"worst {max(times):.0f}")
    page.get_by_label("play", exact=True).click()
    show("playing with the overlay, at 25 ticks a second", page.evaluate(WATCH)[1], "frames/s")


def opening(lab):
    page = lab.run(
        SETUP + "pacsim.watch(game, 'ca', seed=1);", "pacsim.watch(game, 'ca', tick=24_000, why=False)"
    )
    page.wait_for_selector("[data-drawn='24000']")
    page.locator(".jp-Cell .jp-InputPrompt").nth(1).click()
    page.evaluate("delete document.querySelector('.pacsim-player').dataset.drawn")
    started = time.perf_counter()
    page.evaluate(LAST_CELL)
    page.wait_for_selector("[data-drawn='24000']")
    show("a 24,000-tick game, from Run to picture", time.perf_counter() - started, "s")


def keyboard(lab):
    for game, true_rate in (("game", 25), ("platformer.Game(difficulty=0)", 24)):
        page = lab.run(SETUP + f"pacsim.play({game})")
        page.wait_for_selector("[data-drawn='0']")
        page.get_by_role("button", name="Start", exact=True).click()
        ticks, frames = page.evaluate(WATCH)
        show(f"keyboard play, true rate {true_rate}", ticks, "ticks/s", f"{frames:.1f} frames/s")
        lab.close_pages()


if __name__ == "__main__" and find_chromium():
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        for benchmark in (stepper, opening, keyboard):
            benchmark(lab)
            lab.close_pages()
