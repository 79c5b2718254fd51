"""What the scripts here share: the original maps, and the form of a line of output."""

import os
from pathlib import Path

REFERENCE = Path(os.environ.get("PACSIM_REFERENCE", Path(__file__).parents[2] / "shared" / "reference"))
ORIGINAL_MAZES = REFERENCE / "mspacman" / "mazes" if REFERENCE.is_dir() else None


def show(label, value, unit, peer=""):
    print(
        f"{label:<62}{value:>14,.{0 if value >= 100 else 2}f} {unit}" + (f"   ({peer})" if peer else ""),
        flush=True,
    )
