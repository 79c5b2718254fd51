import numpy as np
import pytest

import pacsim
from pacsim.core.agent_files import save_agent
from pacsim.core.match import Match
from pacsim.core.records import blank
from pacsim.core.specs import resolve
from pacsim.core.trees import Tree
from pacsim.games import mspacman
from pacsim.games.mspacman.agents.tree import TreeAgent
from pacsim.games.mspacman.safety import LOOKOUT, safest_move, watch_ghosts
from pacsim.games.mspacman.state import NEUTRAL
from pacsim.games.mspacman.trees.interpreter import TREE_MIND, follow_tree
from pacsim.games.mspacman.trees.language import ACTION_NAMES, LANGUAGE, SUB_AGENT_NAMES
from pacsim.optimize import TreeSpace

GAME = mspacman.Game(ghosts="legacy", rules="four-mazes", lives=1)
RNG = np.random.default_rng(0)
TREES = [TreeSpace(LANGUAGE, SUB_AGENT_NAMES).sample(RNG) for _ in range(60)]
MAIN_TREES = [TreeSpace(LANGUAGE, ACTION_NAMES).sample(RNG) for _ in range(20)]
AGENTS = [TreeAgent(program=tree) for tree in TREES] + [
    TreeAgent(program=main, clear=TREES[i], escape=TREES[20 + i], chase=TREES[40 + i])
    for i, main in enumerate(MAIN_TREES)
]


@pytest.fixture(scope="module")
def states():
    match = Match(GAME.with_settings({"lives": 3}), TreeAgent())
    match.begin(1)
    return match.film(24_000)[:-1:37]


def moves(agent, states):
    mind = blank(TREE_MIND)
    agent.prepare(mind)
    return [follow_tree(state, GAME.world, mind) for state in states]


class Manual:
    """The primitives as the docs define them, in plain Python."""

    def __init__(self, state):
        self.state, self.layout = state, GAME.layouts[state.maze]
        count = len(self.layout.points)
        self.table = self.layout.maze.distances[: count * count].reshape(count, count)
        left = np.unpackbits(state.pill_bits.view(np.uint8), bitorder="little").astype(bool)
        pills, power = np.split(left[: len(self.layout.all_pills)], [len(self.layout.pills)])
        out = [ghost for ghost in state.ghosts if ghost["lair_time"] == 0]
        energizers = self.by_distance(self.layout.power_pills[power])
        ghosts = self.by_distance([ghost["node"] for ghost in out])
        self.things = {
            "Pill": self.by_distance(self.layout.pills[pills]) or energizers,
            "Energizer": energizers,
            "Ghost": ghosts,
            "2ndGhost": ghosts[1:],
            "3rdGhost": ghosts[2:],
            "EdibleGhost": self.by_distance([ghost["node"] for ghost in out if ghost["edible_time"]]),
            "UnedibleGhost": self.by_distance([ghost["node"] for ghost in out if not ghost["edible_time"]]),
        }

    def by_distance(self, nodes):
        return sorted(nodes, key=self.table[self.state.pac].__getitem__)

    def number(self, name):
        if name.isdigit():
            return int(name)
        return min([200, *self.table[self.state.pac, self.things[name[3:]][:1]]])

    def holds(self, tree):
        energizer = self.things["Energizer"][:1]
        if tree.symbol.name == "IfLessEq":
            return self.number(str(tree.children[0])) <= self.number(str(tree.children[1]))
        return {
            "IsEdible": bool(self.things["EdibleGhost"]),
            "IsInDanger": self.number("DISUnedibleGhost") <= 20,
            "IsEnergizersCleared": not energizer,
            "IsToEnergizerSafe": bool(energizer)
            and all(
                self.table[energizer[0], hunter] > self.table[energizer[0], self.state.pac] + 2
                for hunter in self.things["UnedibleGhost"]
            ),
        }[tree.symbol.name]

    def move(self, agent, tree):
        name = tree.symbol.name
        if tree.symbol.arguments:
            return self.move(agent, tree.children[-2 if self.holds(tree) else -1])
        if name in SUB_AGENT_NAMES:
            return self.move(agent, getattr(agent, name.lower()))
        if name == "ToSafety":
            watch_ghosts(self.state, self.layout.maze, lookout := blank(LOOKOUT))
            return safest_move(self.state, self.layout.maze, lookout, agent.lookahead)
        subjects = self.things[
            "UnedibleGhost" if name == "FromGhost" else name.removeprefix("To").removeprefix("From")
        ]
        steps = {m: n for m, n in enumerate(self.layout.neighbours[self.state.pac]) if n >= 0}
        choose = min if name.startswith("To") else max
        return choose(steps, key=lambda m: self.table[subjects[0], steps[m]]) if subjects else NEUTRAL


def test_the_interpreter_agrees_with_a_plain_reading_of_each_primitive(states):
    manuals = [Manual(state) for state in states[::3]]
    for agent in AGENTS[::2]:
        assert moves(agent, states[::3]) == [manual.move(agent, agent.program) for manual in manuals]


def test_simplifying_changes_no_move(states):
    simple = [agent.simplified() for agent in AGENTS]
    assert all(moves(a, states) == moves(b, states) for a, b in zip(AGENTS, simple, strict=True))
    assert sum(len(a.program) for a in simple) < 0.7 * sum(len(a.program) for a in AGENTS)


@pytest.mark.parametrize(
    ("tree", "simple"),
    [
        ("(IsEdible ToPill ToPill)", "ToPill"),
        ("(IfLessEq 3 2 ToPill ToSafety)", "ToSafety"),
        ("(IfLessEq DISGhost DIS3rdGhost ToPill ToSafety)", "ToPill"),
        ("(IsInDanger (IfLessEq DISGhost 20 ToSafety FromGhost) ToPill)", "(IsInDanger ToSafety ToPill)"),
        ("(IsEdible ToPill (IfLessEq DISEdibleGhost 50 ToSafety ToPill))", "ToPill"),
        ("(IsEnergizersCleared (IsToEnergizerSafe ToSafety ToPill) ToPill)", "ToPill"),
        ("(IsInDanger (IfLessEq DISGhost 19 ToSafety FromGhost) ToPill)", None),
    ],
)
def test_known_simplifications(tree, simple):
    assert str(TreeAgent(program=tree).simplified().program) == (simple or tree)


def test_pruning_drops_unused_branches_and_keeps_the_games_it_saw():
    agent = TreeAgent(program="(IfLessEq DISPill 199 (IsInDanger ToSafety ToPill) FromGhost)")
    assert agent.visits(GAME, 3)[0].sum() == pytest.approx(1)
    assert str(agent.pruned(GAME, 3).program) == "(IsInDanger ToSafety ToPill)"
    for agent in AGENTS[::8]:
        assert (Match(GAME, agent.pruned(GAME, 2)).play(0, 2) == Match(GAME, agent).play(0, 2)).all()


def test_rules_read_as_if_elif_else_and_the_active_ones_are_lit(states):
    agent = TreeAgent(
        program="(IsInDanger Escape (IfLessEq 9 DISPill ToEnergizer ToPill))",
        escape="(IsEdible (IsToEnergizerSafe ToEnergizer FromGhost) ToSafety)",
    )
    assert agent.rules().splitlines() == [
        "if IsInDanger: Escape",
        "elif DISPill >= 9: ToEnergizer",
        "else: ToPill",
        "Escape:",
        "  if not IsEdible: ToSafety",
        "  elif IsToEnergizerSafe: ToEnergizer",
        "  else: FromGhost",
    ]
    state = next(s for s in states if Manual(s).number("DISGhost") < 20 and not s.ghosts["edible_time"].any())
    agent.prepare(mind := blank(TREE_MIND))
    overlay = agent.explain(state, GAME.world, mind, -1)
    assert [number for number, (_, lit) in enumerate(overlay.panel) if lit] == [0, 3, 4]
    assert overlay.caption.startswith("Escape -> ToSafety")


def test_a_saved_tree_plays_the_same_games(tmp_path):
    save_agent(GAME.role, AGENTS[-1], tmp_path / "mine.json")
    assert resolve(GAME.role, tmp_path / "mine.json") == AGENTS[-1]
    assert resolve(GAME.role, "tree:program=(isedible ToEdibleGhost ToPill)").rules().endswith("else: ToPill")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"program": "ToPil"}, "In program: Unknown symbol 'ToPil'.* ToPill,"),
        ({"program": "DISPill"}, "of type number, not action"),
        ({"program": Tree(LANGUAGE, TREES[0].code[:-1])}, "not one whole tree"),
        ({"program": Tree(LANGUAGE, bytes([1, 30, 12]))}, "not one whole tree"),
        ({"program": 7}, "must be a tree"),
        ({"clear": "(IsEdible Chase ToPill)"}, "clear is a sub-agent"),
        ({"lookahead": 7}, "from 1 to 6"),
    ],
)
def test_bad_settings_name_their_cause(settings, message):
    with pytest.raises(pacsim.InputError, match=message):
        TreeAgent(**settings)
