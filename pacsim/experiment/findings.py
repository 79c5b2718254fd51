"""Gathers every notebook's closing table into one page."""

from pathlib import Path

import pandas as pd

from pacsim.core.files import write_text
from pacsim.experiment.export import Table
from pacsim.experiment.store import load_result

_PREFACE = """# Findings

Every published claim beside our measurement, as `pacsim reproduce` collects them from `data/results/`.
Brackets are 95% intervals. A claim holds, or does not, only if the whole interval says so. Each notebook has
the method and the reading of the report that we chose.

These are measured on pacsim's own maps. Where we have figures on the originals, the game's page has them.

"""


def write_findings(report: Path) -> None:
    """`docs/findings.md`, from the claims stored under a report's folder."""
    files = sorted(report.glob("data/results/*/claims.json.gz"))
    if tables := {file.parent.name: load_result(file) for file in files}:
        claims = pd.concat(tables, names=["Notebook"]).reset_index("Notebook").reset_index(drop=True)
        write_text(report / "docs" / "findings.md", _PREFACE + Table(claims).to_markdown())
