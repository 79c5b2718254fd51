"""The sliders and the policy editor of notebook 08, in JupyterLab."""

from playwright.sync_api import expect

SETUP = "import ipywidgets, pacsim\nfrom pacsim import viz\nfrom pacsim.games import mspacman\n"
SETUP += "game = mspacman.Game(ghosts='legacy', levels=1)"
EDITOR = """
from pacsim.games.mspacman.agents.rule_policy import RulePolicy
editor = ipywidgets.Textarea('always ToDot on', continuous_update=False)
viz.explore(lambda rules: pacsim.watch(game, RulePolicy(rules=rules), tick=20), rules=editor)
"""


def test_sliders_and_the_editor_change_what_the_overlays_say(lab):
    page = lab.run(
        SETUP,
        "pacsim.Stepper(game, 'pambush:wary_ghost=0,power_ghost=0', {'wary_ghost': [0, 100]}, tick=70)",
        "pacsim.Stepper(game, 'ants', ['ants'], tick=70)",
        EDITOR,
    )
    pambush, ants, policy = (page.locator(".pacsim-caption").nth(number) for number in range(3))

    expect(pambush).to_contain_text("Rule 7", timeout=30_000)
    page.get_by_label("wary ghost").select_option("100")
    expect(pambush).to_contain_text("Rule 5", timeout=30_000)

    expect(ants).to_contain_text("of 19 explorers died", timeout=30_000)
    page.locator(".widget-slider", has_text="ants").locator(".noUi-handle").press("ArrowRight")
    expect(ants).to_contain_text("of 20 explorers died", timeout=30_000)
    page.locator(".pacsim-player").nth(1).get_by_label("previous update").click()
    expect(ants).to_contain_text("Explorer 20 of 20", timeout=30_000)

    expect(policy).to_contain_text("ToDot keeps", timeout=30_000)
    editor = page.locator(".widget-textarea textarea")
    editor.fill("always KeepDirection on")
    editor.blur()
    expect(policy).to_contain_text("KeepDirection keeps", timeout=30_000)
    editor.fill("always Dance on")
    editor.blur()
    expect(page.get_by_text("line 1: Unknown module 'Dance'")).to_be_visible(timeout=30_000)
