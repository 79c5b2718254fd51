from tests.conftest import ROOT


def test_the_player_shows_playout_values_and_a_team_file(lab):
    page = lab.run(
        "import pacsim\nfrom pacsim.games import ctf\ngame = ctf.Game(layout='duel', move_limit=200)",
        "pacsim.watch(game, 'montecarlo', tick=40)",
        f"pacsim.watch(game, {str(ROOT / 'examples' / 'myTeam.py')!r})",
    )
    explained, team_file = (page.locator(".pacsim-player").nth(number) for number in range(2))
    explained.get_by_text("best mean of 30 playouts").wait_for()
    assert "chance of each patrol point" in explained.inner_text()
    team_file.get_by_label("next tick").click()
    team_file.get_by_text("tick 1 /").wait_for()
    assert "199" in team_file.inner_text()
