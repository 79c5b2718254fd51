"""Replays games recorded on the 2009 competition's simulator. Every number must agree exactly."""

import gzip
import json

import numpy as np

from pacsim.core.match import Match
from pacsim.core.python_agent import PythonAgent
from pacsim.games.platformer import Game, Keys, Level, state
from pacsim.games.platformer.view import MODES

KEYS = {"L": Keys.LEFT, "R": Keys.RIGHT, "D": Keys.DOWN, "J": Keys.JUMP, "S": Keys.SPEED}
ORIGINAL_NAMES = "hero goomba green_koopa red_koopa spiky plant bullet shell fireball mushroom flower"
STATUSES = {state.RUNNING: "running", state.WON: "won"}


def as_recorded(now):
    listed = [body for body in now.bodies[: now["count"]] if not body.dead]
    names = [ORIGINAL_NAMES.split()[body.kind] + "_winged" * bool(body.winged) for body in listed]
    entries = [(body.kind, [name, body.x, body.y]) for name, body in zip(names, listed, strict=True)]
    return {
        "t": now.ticks,
        **{name: now.hero[name] for name in ("x", "y", "vx", "vy")},
        "on_ground": now.hero.grounded,
        "mode": now.mode,
        "status": STATUSES.get(now.status, "dead"),
        "coins": now.coins,
        "carrying": now.carrying,
        "enemies": [entry for kind, entry in entries if kind <= state.SHELL],
        "items": [entry for kind, entry in entries if kind > state.SHELL],
    }


def replay(path):
    with gzip.open(path, "rt") as lines:
        header, *ticks = (json.loads(line, parse_float=np.float32) for line in lines)
    moves = [sum(KEYS[letter] for letter in tick.pop("keys")) for tick in ticks]
    level = Level.parse("\n".join(header["level"]))
    game = Game(level=level, time_limit=header["time_limit"], mode=MODES[header["start_mode"]])
    match = Match(game, PythonAgent(source=lambda view: moves[view.tick]))
    match.begin(0)
    for tick in ticks:
        match.advance()
        assert as_recorded(match.record.stage.state) == tick, f"{path.name}, tick {tick['t']}"
    assert match.playing == (ticks[-1]["status"] == "running")


def test_every_trace_matches_exactly(reference):
    traces = sorted((reference / "platformer" / "traces").glob("*.jsonl.gz"))
    assert traces
    for path in traces:
        replay(path)


def test_the_original_levels_read_back_unchanged(reference):
    folder = reference / "platformer" / "levels"
    levels = Game(level=folder).levels
    assert len(levels) == len(list(folder.glob("*.txt")))
    for level in levels:
        assert str(level) == (folder / f"{level.name}.txt").read_text().strip()
