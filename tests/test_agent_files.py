"""Every built-in agent saves and loads, and a damaged file plays or is refused by name."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacsim
from pacsim.core.agent_files import save_agent
from pacsim.core.match import Match
from pacsim.core.specs import built_in, resolve
from pacsim.games import NAMES, game_class

EVERY_AGENT = [(name, agent) for name in NAMES for agent in built_in(game_class(name).role)]
JUNK = st.sampled_from(
    [None, -1, 0, 1, 2**70, 0.5, "", "(", "x y", [], [1.0], [[1]], [1.0] * 9, {"a": 1}, True]
)


@pytest.mark.parametrize(("name", "agent"), EVERY_AGENT)
def test_a_saved_agent(name, agent, tmp_path):
    game, file = game_class(name)(), tmp_path / "saved.json"
    original = resolve(game.role, agent)
    save_agent(game.role, original, file)
    text = file.read_text(encoding="utf-8")
    file.write_bytes(("\ufeff\n" + text).replace("\n", "\r\n").encode())
    assert resolve(game.role, file) == original

    @settings(max_examples=25, deadline=None, derandomize=True, database=None)
    @given(st.data(), JUNK)
    def check(data, junk):
        document = json.loads(text)
        part = data.draw(st.sampled_from([document["parameters"] or document, document]))
        part[data.draw(st.sampled_from(sorted(part)))] = junk
        file.write_text(json.dumps(document))
        try:
            match = Match(game, resolve(game.role, file))
        except pacsim.InputError as error:
            assert "saved.json" in str(error)
        else:
            match.begin(0)
            match.advance(5)
            assert match.tick > 0

    check()
