"""A recorded game as a scene, and where in it an overlay finds the nodes."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pacsim.core.records import Record, view_at
from pacsim.core.scene import Scene
from pacsim.games.mspacman import sprites
from pacsim.games.mspacman.layout import Layout
from pacsim.games.mspacman.state import MAZE, NEUTRAL, NOWHERE

TICKS_PER_SECOND = 25
_MOUTHS = (12, 28, 44, 28)
_RECOVERY_TICKS = 30


def view_maze(state: Record, world: Record) -> Record:
    """`maze_of` for Python code."""
    return view_at(int(world["mazes"][state["maze"]]), MAZE, owner=world)


def node_pixels(maze: Record, nodes: int | Sequence[int] | np.ndarray) -> np.ndarray:
    """Where nodes are drawn, for overlays."""
    index = np.asarray(nodes, int)
    return sprites.pixels(np.stack([maze.x[index], maze.y[index]], axis=-1))


def corridor_nodes(maze: Record, node: int, move: int) -> list[int]:
    """The nodes after `node`, starting with `move`, as far as the next junction."""
    nodes = []
    for _ in range(maze.corridors[node, move]["steps"]):
        node = maze.neighbour[node, move]
        move = maze.onward[node, move]
        nodes.append(node)
    return nodes


def draw(frames: np.ndarray, layouts: Sequence[Layout]) -> Scene:
    pictures = [sprites.maze_picture(m, sprites.EDGES[n % len(sprites.EDGES)]) for n, m in enumerate(layouts)]
    size = max(picture.width for picture in pictures), max(picture.height for picture in pictures)
    scene = Scene(size, len(frames), TICKS_PER_SECOND, sprites.WALL)
    # A game that ends with its last level counts that level as done, but starts no other.
    new_level = np.flatnonzero((frames["level_time"] == 0)[1:]) + 1
    levels = [(a, b, int(frames["maze"][a])) for a, b in pairwise([0, *new_level, len(frames)])]
    for start, stop, maze in levels:
        scene.place(pictures[maze], pictures[maze].width // 2, pictures[maze].height // 2, start, stop)
    scene.end_backdrop()
    for start, stop, maze in levels:
        _place_pills(scene, layouts[maze], frames[start:stop], start)
        _place_actors(scene, layouts[maze], frames[start:stop], start)
    ended_with_level = (frames["over"] == 1) & (np.diff(frames["level"], prepend=frames["level"][0]) > 0)
    shown_level = frames["level"] + 1 - ended_with_level
    scene.status = {"score": frames["score"], "lives": frames["lives"], "level": shown_level}
    scene.events = [(int(frame), "death") for frame in np.flatnonzero(np.diff(frames["deaths"]))]
    return scene


def _place_pills(scene: Scene, layout: Layout, frames: np.ndarray, start: int) -> None:
    nodes = layout.all_pills
    as_bytes = np.ascontiguousarray(frames["pill_bits"], "<i8").view(np.uint8)
    lifetimes = np.unpackbits(as_bytes, axis=1, count=len(nodes), bitorder="little").sum(axis=0, dtype=int)
    x, y = sprites.pixels(layout.points[nodes]).T
    is_power = np.arange(len(nodes)) >= len(layout.pills)
    scene.place([sprites.dot(4), sprites.dot(12)], x, y, start, start + lifetimes, is_power)


def _place_actors(scene: Scene, layout: Layout, frames: np.ndarray, start: int) -> None:
    points, when = sprites.pixels(layout.points), start + np.arange(len(frames))
    poses = [sprites.pac(heading, mouth) for heading in range(NEUTRAL + 1) for mouth in _MOUTHS]
    pose = frames["heading"] * len(_MOUTHS) + frames["time"] // 2 % len(_MOUTHS)
    x, y = points[frames["pac"]].T
    scene.place(poses, x, y, when, when + 1, pose)
    for number, colour in enumerate(sprites.GHOST_COLOURS):
        ghost = frames["ghosts"][:, number]
        poses = [sprites.ghost(colour, heading) for heading in range(NEUTRAL + 1)]
        poses += [sprites.ghost(sprites.EDIBLE, NOWHERE), sprites.ghost(sprites.RECOVERING, NOWHERE)]
        blinking = (ghost["edible_time"] < _RECOVERY_TICKS) & (ghost["edible_time"] // 5 % 2 == 1)
        pose = np.where(ghost["edible_time"] > 0, NEUTRAL + 1 + blinking, ghost["heading"])
        points[-1] = sprites.lair_centre(layout) + np.array([23 * number - 34, 0])
        x, y = points[ghost["node"]].T
        scene.place(poses, x, y, when, when + 1, pose)
