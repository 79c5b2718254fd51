"""A finished search as an overlay: the tree or the beam, and the path that it chose."""

from itertools import pairwise

import numpy as np

from pacsim.core.overlay import Overlay
from pacsim.core.records import Record
from pacsim.games.platformer.keys import Keys
from pacsim.games.platformer.sprites import ZOOM

MAX_BRANCHES = 1500  # of the unexpanded children, only the first so many are drawn
_LEGEND = {"tried": "#26323f38", "expanded": "#2f6fd0b0", "hit": "#c2334d", "chosen path": "#f0762b"}
_CHEST = (0, -6)


def tree_overlay(tree: Record, keys: int, step: int, remark: str) -> Overlay:
    """Step n of the explanation is the tree after n + 1 expansions."""
    total = int(tree["family_count"])
    shown = total if step < 0 else min(step + 1, total)
    families = tree["families"][:shown]
    heads = _pixels(families["head"]["hero"])
    owner, number = np.nonzero(np.arange(families["children"].shape[1]) < families["count"][:, None])
    children = families["children"][owner, number]
    caption = f"{Keys(keys).label}, after {total} expansions" if shown == total else f"expansion {shown}"
    overlay = Overlay(caption + remark, steps=total, legend=dict(_LEGEND))
    tips = _pixels(children)
    overlay.marks("line", np.hstack([heads[owner], tips])[:MAX_BRANCHES], _LEGEND["tried"], 1)
    overlay.marks("line", np.hstack([heads[families["parent"]], heads])[1:], _LEGEND["expanded"], 1.5)
    hits_before = families["head"]["hits"] - families["head"]["hits"][0]
    overlay.marks("disc", tips[children["hits"] > hits_before[owner]][:MAX_BRANCHES], _LEGEND["hit"], 4)
    last = int(tree["last_family"]) if shown == total else shown - 1
    path = [heads[last]]
    if shown == total and tree["last_child"] >= 0:
        path.insert(0, _pixels(families["children"][last, [tree["last_child"]]])[0])
    while (last := families["parent"][last]) >= 0:
        path.append(heads[last])
    overlay.marks("line", np.hstack([path[:-1], path[1:]]), _LEGEND["chosen path"], 3)
    overlay.marks("disc", path, _LEGEND["chosen path"], 6)
    return overlay


def beam_overlay(beam: Record, keys: int, step: int) -> Overlay:
    """Step n of the explanation is the beam n + 1 ticks ahead, and the best path that far."""
    total = int(beam["depth"])
    shown = total if step < 0 else min(step + 1, total)
    caption = f"{Keys(keys).label}, looking {total} ticks ahead" if shown == total else f"tick {shown}"
    legend = {"kept": _LEGEND["tried"], "hit": _LEGEND["hit"], "chosen path": _LEGEND["chosen path"]}
    overlay = Overlay(caption, steps=max(total, 1), legend=legend)
    layers = [layer["nodes"][: layer["count"]] for layer in beam["layers"][: shown + 1]]
    place = int(beam["layers"][shown]["best"])
    path = [_pixels(layers[shown][[place]])[0]]
    for parents, nodes in reversed(list(pairwise(layers))):
        overlay.marks(
            "line", np.hstack([_pixels(parents[nodes["parent"]]), _pixels(nodes)]), legend["kept"], 1
        )
        overlay.marks(
            "disc", _pixels(nodes[nodes["hits"] > parents["hits"][nodes["parent"]]]), legend["hit"], 4
        )
        place = nodes["parent"][place]
        path.append(_pixels(parents[[place]])[0])
    if shown:
        overlay.marks("line", np.hstack([path[:-1], path[1:]]), legend["chosen path"], 3)
    overlay.marks("disc", path, legend["chosen path"], 6)
    return overlay


def _pixels(places: np.ndarray) -> np.ndarray:
    return (np.column_stack([places["x"], places["y"]]) + _CHEST) * ZOOM
