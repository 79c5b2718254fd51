"""Runs every benchmark, or those named: python benchmarks/run.py [mspacman ctf ...]"""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent

if __name__ == "__main__":
    scripts = [path for path in sorted(FOLDER.glob("*.py")) if path.stem not in ("run", "timing")]
    for script in [FOLDER / f"{name}.py" for name in sys.argv[1:]] or scripts:
        print(f"\n{script.stem}", flush=True)
        subprocess.run([sys.executable, script], check=True)
