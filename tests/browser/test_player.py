"""The player, the stepper and keyboard play, in JupyterLab."""

import re

from playwright.sync_api import expect

SETUP = "import pacsim\nfrom pacsim.games import mspacman, platformer\ngame = mspacman.Game()\n"


def drawn(page, moment):
    expect(page.locator(".pacsim-player")).to_have_attribute("data-drawn", moment, timeout=30_000)


def picture(page):
    return page.locator(".pacsim-player canvas").first.evaluate("canvas => canvas.toDataURL()")


def test_stepper_steps_through_updates_and_ticks(lab):
    page = lab.run(SETUP + "pacsim.Stepper(game, 'ca', ['updates', 'decay'], tick=300)")
    drawn(page, "300:17")
    settled = picture(page)
    page.get_by_label("previous update").click()
    drawn(page, "300:16")
    assert picture(page) != settled
    page.get_by_label("update", exact=True).fill("0")
    drawn(page, "300:0")
    page.get_by_label("play updates").click()
    drawn(page, "300:17")
    assert picture(page) == settled
    page.get_by_label("next tick").click()
    drawn(page, "301:17")
    expect(page.locator(".pacsim-caption")).to_contain_text("She goes")

    page.locator(".pacsim-player canvas").hover(position={"x": 424, "y": 376})  # a power pill
    expect(page.locator(".pacsim-tooltip")).to_contain_text("strength")

    page.locator(".widget-slider", has_text="updates").locator(".noUi-handle").press("ArrowRight")
    drawn(page, "301:18")
    page.get_by_text("Replay with these").click()
    expect(page.locator(".pacsim-status")).to_contain_text("ca:updates=18")


def test_two_agents_play_side_by_side_and_jump_to_a_death(lab):
    page = lab.run(SETUP + "pacsim.watch(game, {'<b>a</b>': 'random', 'b': 'nearest-pill'})")
    drawn(page, "0")
    expect(page.locator(".pacsim-status").first).to_contain_text("<b>a</b> · score 0")
    page.get_by_label("play", exact=True).click()
    drawn(page, re.compile(r"\d\d"))
    death = page.get_by_label("jump to").locator("option").nth(1).get_attribute("value")
    page.get_by_label("jump to").select_option(index=1)
    drawn(page, death)
    expect(page.locator(".pacsim-status").first).to_contain_text("lives 3")
    page.get_by_label("next tick").click()
    expect(page.locator(".pacsim-status").first).to_contain_text("lives 2")


def test_a_text_scene_can_be_edited(lab):
    page = lab.run("from pacsim.viz.sketchpad import sketchpad\nsketchpad('G.....@..G')")
    caption, editor = page.locator(".pacsim-caption"), page.locator(".pacsim-text-scene textarea")
    expect(caption).to_contain_text("She goes left")
    editor.fill("G..@.....G")
    expect(caption).to_contain_text("She goes right")
    editor.fill("G..x")
    expect(page.get_by_text("line 1: unknown symbol 'x'")).to_be_visible()


def run_cell(page, code):
    """The text that a statement prints in the page's kernel."""
    return page.evaluate(
        """async code => {
            const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
            const future = kernel.requestExecute({ code });
            let text = "";
            future.onIOPub = message => (text += message.content.text ?? "");
            await future.done;
            return text.trim();
        }""",
        code,
    )


def test_a_game_played_by_keyboard_is_saved_under_its_players_name(lab):
    page = lab.run(SETUP + "game = mspacman.Game(ghosts='legacy', lives=1)\n(console := pacsim.play(game))")
    drawn(page, "0")
    page.get_by_label("your name").fill("test/player")
    page.get_by_role("button", name="Start", exact=True).click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".pacsim-player")).to_contain_text("saved for test/player", timeout=120_000)
    assert (
        run_cell(page, "print(pacsim.human_games(game)[['player', 'seed']].values.tolist())")
        == "[['test/player', 0]]"
    )
    assert run_cell(page, "print(mspacman.Move.RIGHT in console.replays[0].answers[0])") == "True"
    assert run_cell(page, "print(len(pacsim.human_games(mspacman.Game())))") == "0"


def test_the_platformer_follows_held_keys_and_pauses_without_focus(lab):
    page = lab.run(
        SETUP + "console = pacsim.play(platformer.Game(difficulty=0, time_limit=4), 'runner')\nconsole"
    )
    drawn(page, "0")
    page.get_by_role("button", name="Start", exact=True).click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Continue", exact=True).click()
    page.keyboard.down("ArrowRight")
    expect(page.locator(".pacsim-player")).to_contain_text("saved for runner", timeout=60_000)
    assert float(run_cell(page, "print(console.replays[0].result['distance'])")) > 50


def test_the_overlay_can_be_switched_to_the_opponents(lab):
    page = lab.run(SETUP + "pacsim.watch(mspacman.Game(ghosts='evolved'), 'ca', tick=130)")
    caption = page.locator(".pacsim-caption")
    expect(caption).to_contain_text("She goes")
    page.get_by_label("whose overlay").select_option(label="opponent")
    expect(caption).to_contain_text("leads")
    expect(page.get_by_label("previous update")).to_be_hidden()
