"""Where the scripts here find the original simulators' maps."""

import os
from pathlib import Path

REFERENCE = Path(os.environ.get("PACSIM_REFERENCE", Path(__file__).parents[2] / "shared" / "reference"))
ORIGINAL_MAZES = REFERENCE / "mspacman" / "mazes" if REFERENCE.is_dir() else None
