import numpy as np
import pytest

from pacsim.core.compile import kernel
from pacsim.core.errors import AgentError, InputError
from pacsim.core.match import Match
from pacsim.core.specs import resolve
from pacsim.games.minepac import MAZES, ExtendedString, Game, Maze, Missions, Move, StringAgent, route

OFFSETS = {Move.SOUTH: (0, 1), Move.EAST: (1, 0), Move.WEST: (-1, 0), Move.NORTH: (0, -1)}


def play(game, agent, games=1):
    return Match(game, resolve(game.role, agent)).play(0, games)


def started(text, moves, seed=0):
    match = Match(Game(maze=Maze.from_text(text), noise=0, zombie_speed=0), StringAgent(moves=moves))
    match.begin(seed)
    return match


@pytest.mark.parametrize(
    ("text", "moves", "expected"),
    [
        ("...\n.S.\n..D", "T", Move.SOUTH),
        ("..D\n.S.\n...", "T", Move.EAST),
        ("D..\n.S.\n...", "T", Move.WEST),
        ("D.S.D", "T", Move.EAST),  # equally near: the last
        ("D~S.D\n.~.~~\n...~~", "T", Move.EAST),
        ("D~S...D\n.~.~~~~\n...~~~~", "T", Move.SOUTH),  # nearest over the lava, though not by path
        ("D..\n.S.\n..Z", "A", Move.NORTH),
        ("D.Z\n.S.\n...", "A", Move.WEST),
        ("Z..\n.S.\n..D", "A", Move.EAST),
        ("S.Z.D", "A", Move.EAST),  # no way out but towards it
    ],
)
def test_heuristics_aim_and_break_ties_as_the_originals_do(text, moves, expected):
    assert started(text, moves).film(1)["heading"][0] == expected


@pytest.mark.parametrize("moves", ["R", "A"])
def test_without_a_target_every_open_direction_is_as_likely(moves):
    headings = [started("D.S.\n~~.~", moves, seed).film(1)["heading"][0] for seed in range(600)]
    assert np.bincount(headings) / 600 == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.06)


class PlainString:
    """The agent again, from its description alone."""

    def __init__(self, moves="T"):
        self.moves, self.junctions = moves, 0

    def __call__(self, view):
        straight = set(view.legal_moves) in ({Move.NORTH, Move.SOUTH}, {Move.EAST, Move.WEST})
        if view.tick and straight:
            return view.heading
        towards = self.moves[self.junctions % len(self.moves)] == "T"
        self.junctions += 1
        if not (targets := view.diamonds if towards else view.zombies):
            return view.legal_moves[0]
        vector = min(np.subtract(targets[::-1], view.position), key=lambda v: v @ v) * (1 if towards else -1)
        order = [move for move in list(OFFSETS)[:: 1 if towards else -1] if move in view.legal_moves]
        return max(order, key=lambda move: vector @ OFFSETS[move])


@pytest.mark.parametrize("maze", MAZES)
@pytest.mark.parametrize("moves", ["T", "A", "TTAAT", "ATTA", "TTTTA", "AATATTTAT"])
def test_the_compiled_agent_matches_a_plain_one_until_it_moves_at_random(maze, moves):
    game = Game(maze=maze, fall=0, absent=0)
    for seed in range(3):
        films = []
        for agent in (StringAgent(moves=moves), resolve(game.role, PlainString(moves))):
            match = Match(game, agent)
            match.begin(seed)
            frames = match.film(100)
            films.append(frames["cell"][frames["diamonds"] < game.world.diamond_count].tolist())
        assert films[0] == films[1]


def test_missions_scores_a_string_as_its_agent_plays():
    game, missions = Game(maze="rooms"), Missions(Game(maze="rooms"), 50)
    for moves in ("TARTTATTRA" * 25, "tt a", "T"):  # a long string must leave nothing behind
        assert missions(moves) == pytest.approx(play(game, StringAgent(moves=moves), 50)["score"].mean())


@pytest.mark.parametrize("moves", ["", "TXA", "T" * 256, "T\0", "ТА", 7])
def test_a_bad_string_is_refused(moves):
    for attempt in (lambda: StringAgent(moves=moves), lambda: Missions(Game())(moves)):
        with pytest.raises(InputError, match="moves must be"):
            attempt()


def by_path(view):
    return view.towards(view.nearest(view.diamonds) or view.position)


@kernel
def first_exit(state, board, mind):
    return np.int64(board.cells[state.cell].exits[0])


def test_a_new_heuristic_is_asked_only_at_its_own_junctions():
    game = Game(maze="maze2")
    extra = {"P": by_path, "F": first_exit, "G": lambda view: view.legal_moves[0]}
    missions = Missions(game, 20, extra)
    assert missions("TTAAT") == Missions(game, 20)("TTAAT")
    assert missions("TFA") == missions("TGA") != missions("TPA")
    assert play(game, ExtendedString(moves="TPA", heuristics=extra), 20)["score"].mean() == pytest.approx(
        missions("TPA")
    )
    trap = Game(maze=Maze.from_text("D~S..\n.~.~.\n.~...\n.~~~.\n....."), noise=0)
    assert Missions(trap, 1, extra)("T") == 30
    assert Missions(trap, 1, extra)("P") == 80


def test_a_faulty_heuristic_is_named():
    with pytest.raises(AgentError, match="string failed at seed 0, tick 0: it answered 'north'"):
        Missions(Game(), heuristics={"N": lambda view: "north"})("N")
    for heuristics in ({"T": by_path}, {"PP": by_path}, {"P": "by_path"}, [by_path]):
        with pytest.raises(InputError, match="heuristic"):
            ExtendedString(heuristics=heuristics)


def test_the_explanation_marks_the_letter_in_force():
    match, captions = started("S..D\n~~~.\n~~~Z", "TA"), []
    for _ in range(4):
        overlay = StringAgent(moves="TA").explain(match.record.state, match.game.world, match.minds[0], -1)
        captions.append(overlay.caption)
        match.advance()
    straight_on = "[T]A: straight on to the next junction"
    assert captions == ["[T]A: towards item", straight_on, straight_on, "T[A]: away from enemy"]
    assert overlay.panel == [("T  towards item", False), ("A  away from enemy", True)]


def test_a_route_names_the_letter_behind_each_move():
    game = Game(maze=Maze.from_text("S.D\n~~.\n~~Z"), noise=0, zombie_speed=0)
    assert route(game, "TA")[:3] == [
        (0, 0, 1, 0, "T", True, 0),
        (1, 0, 1, 0, "T", False, 0),
        (2, 0, -1, 0, "A", True, 1),
    ]
