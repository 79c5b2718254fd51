import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pacsim
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.rule_policy import RulePolicy
from pacsim.games.mspacman.policies.modules import MODULES
from pacsim.games.mspacman.policies.observations import OBSERVATIONS
from pacsim.games.mspacman.policies.pools import HAND_MADE, policy_text, random_pool
from pacsim.games.mspacman.state import DOWN, LEFT, RIGHT, UP
from tests.rules_and_ants.scenes import GAME, ask, fresh_mind, scene

# She is at a crossroads, with a hunter three tiles to her right and an edible ghost two tiles below.
CROSSROADS = scene((5, 4), ((8, 4), LEFT, 0), ((5, 6), DOWN, 100), heading=UP, pills=[(3, 4), (1, 1)])


def moves(rules, state=CROSSROADS, **settings):
    agent = RulePolicy(rules=rules, **settings)
    mind = fresh_mind(agent)
    return {ask(agent, state, mind)[0] for _ in range(60)}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("NearestDot", 8),
        ("NearestPowerDot", 28),
        ("NearestGhost", 12),
        ("NearestEdGhost", 8),
        ("MaxJunctionSafety", 10),
        ("GhostCenterDist", 12),
        ("DotCenterDist", math.hypot(12, 6)),
        ("GhostDensity", 0.7),
        ("TotalDistToGhosts", 28),
        ("Constant", 1),
    ],
)
def test_observations(name, value):
    mind = ask(RulePolicy(rules=f"if {name} > 0 then ToDot on", lookahead=1), CROSSROADS)[1]
    assert mind.senses.values[OBSERVATIONS.index(name)] == pytest.approx(value)


@pytest.mark.parametrize(
    ("module", "kept"),
    [
        ("ToDot", {LEFT}),
        ("ToPowerDot", {UP, LEFT}),
        ("FromPowerDot", {RIGHT, DOWN}),
        ("ToEdGhost", {DOWN}),
        ("FromGhost", {UP, DOWN, LEFT}),
        ("ToSafeJunction", {UP, DOWN, LEFT}),
        ("FromGhostCenter", {LEFT}),
        ("KeepDirection", {UP}),
        ("ToLowerGhostDensity", {UP, DOWN, LEFT}),
    ],
)
def test_modules_keep_the_moves_they_like(module, kept):
    assert moves(f"always {module} on", lookahead=1) == kept


def test_the_ghost_free_area_is_far_from_the_hunters():
    assert moves("always ToGhostFreeArea on", scene((7, 7), ((13, 7), LEFT, 0))) == {LEFT}


@pytest.mark.parametrize("module", sorted(set(MODULES) - {"ToDot", "KeepDirection"}))
def test_a_module_with_no_subject_is_indifferent(module):
    assert moves(f"always {module} on", scene((7, 7), pills=[(3, 4)])) == {LEFT, RIGHT}


def test_lower_priorities_break_the_ties_of_higher_ones():
    assert moves("1: always ToPowerDot on; 2: always KeepDirection on") == {UP}
    assert moves("1: always ToPowerDot on; 2: always ToEdGhost on; 3: always ToDot on") == {LEFT}
    assert moves("3: always ToPowerDot on; 2: always ToEdGhost on") == {DOWN}


def test_a_module_stays_on_until_a_rule_switches_it_off():
    agent = RulePolicy(
        rules="if NearestGhost < 10 then FromGhost on; if NearestGhost > 14 then FromGhost off;"
        "2: always ToDot on"
    )
    mind = fresh_mind(agent)
    states = [scene((7, 7), ((column, 7), RIGHT, 0), pills=[(6, 7)]) for column in (4, 5, 4, 3, 4)]
    assert [ask(agent, state, mind)[0] for state in states] == [LEFT, RIGHT, RIGHT, LEFT, LEFT]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        *[("NearestGhost < 12", False), ("NearestGhost <= 12", True), ("NearestGhost<12.5", True)],
        *[
            ("NearestGhost > 12", False),
            ("NearestGhost ≥ 12", True),
            ("NearestDot < 9 and Constant < 1", False),
        ],
        *[("NearestEdGhost is present", True), ("NearestEdGhost is absent", False)],
        *[("ToDot is off", True), ("ToDot is on", False)],
    ],
)
def test_conditions_and_the_first_rule_for_a_module_wins(condition, holds):
    assert (moves(f"if {condition} then ToEdGhost on; always ToEdGhost off") == {DOWN}) == holds


def test_a_file_as_people_save_it_gives_the_same_policy(tmp_path):
    path = tmp_path / "Mine.TXT"
    path.write_bytes(
        "\ufeff# Mine\r\n\r\n 2.\tALWAYS todot ON #\r\n1) If nearestghost<9 Then FROMGHOST on\r\n".encode()
    )
    expected = RulePolicy(rules="1: if NearestGhost < 9 then FromGhost on\n2: always ToDot on")
    assert RulePolicy(rules=path) == RulePolicy(rules=str(path)) == expected
    assert pacsim.evaluate(GAME, f"rule-policy:rules={path}", 2).equals(pacsim.evaluate(GAME, expected, 2))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("always ToDot on\nalways ToDots on", "line 2: Unknown module 'ToDots'.*ToDot, ToPowerDot"),
        ("if Nearest < 3 then ToDot on", "line 1: Unknown observation 'Nearest'"),
        ("if NearestDot = 3 then ToDot on", "expected conditions such as"),
        ("if NearestDot < 3 or NearestDot > 9 then ToDot on", "joined by 'and'"),
        ("if GhostDensity < 1,5 then ToDot on", "not 'GhostDensity < 1,5'"),
        ("My policy\nalways ToDot on", "line 1: expected a rule such as"),
        ("always ToDot on\n" * 257, "line 257: too many rules"),
        ("if " + " and ".join(["ToDot is on"] * 9) + " then ToDot on", "too many conditions"),
        ("if " * 1000, "too long"),
        ("# nothing", "holds no rules"),
    ],
)
def test_a_bad_file_is_refused_by_line(tmp_path, text, message):
    (path := tmp_path / "bad.txt").write_text(text)
    with pytest.raises(pacsim.InputError, match=rf"bad\.txt.*{message}"):
        RulePolicy(rules=path)


WORDS = [
    "if ",
    " then ",
    " and ",
    "always ",
    " is ",
    " on",
    " off",
    "absent",
    "1:",
    "<",
    ">=",
    "3",
    "1e99",
    "-",
]
WORDS += [";", "\n", "#", "ToDot", "NearestGhost", " ", "ſ", "٣"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*WORDS, *HAND_MADE[5:9]]) | st.text(max_size=2), max_size=12).map("".join))
def test_any_text_is_refused_or_reads_back_the_same(text):
    with contextlib.suppress(pacsim.InputError):
        agent = RulePolicy(rules=text)
        assert RulePolicy(rules=agent.rules) == agent


@pytest.mark.parametrize("pool", [HAND_MADE, random_pool()])
def test_a_whole_pool_is_a_policy_that_plays(pool):
    agent = RulePolicy(rules=policy_text(range(len(pool)), pool))
    assert [line[3:] for line in agent.rules.splitlines()] == list(pool)
    assert pacsim.evaluate(GAME, agent, 2)["ticks"].min() > 0


def test_slots_share_out_three_priorities():
    assert policy_text([1, None, None, 0, None, 1], ["a", "b"]) == "1: b\n2: a\n3: b"


def test_pruning_drops_only_rules_that_do_not_pay():
    useful = "1: always ToSafeJunction on\n2: always ToDot on"
    agent = RulePolicy(rules=useful + "\n3: if NearestDot < 0 then FromGhost on")
    assert agent.pruned(mspacman.Game(ghosts="legacy", levels=1), games=10).rules == useful


def test_the_overlay_says_what_each_module_kept():
    agent = RulePolicy(
        rules="always ToPowerDot on; if NearestGhost < 3 then ToDot on; 2: always KeepDirection on"
    )
    overlay = agent.explain(CROSSROADS, GAME.world, fresh_mind(agent), -1)
    assert overlay.caption == "ToPowerDot keeps up and left. KeepDirection keeps up. She goes up."
    assert [lit for _, lit in overlay.panel[:3]] == [True, False, True]
    assert ("NearestGhost 12", False) in overlay.panel
