"""Finds the notebooks and their data: in the user's folder, a checkout, or the installed package."""

from pathlib import Path

from pacsim.core.sources import PACKAGE

REPORT_VARIABLE = "PACSIM_REPORT"
"""Set by `pacsim reproduce` to the folder that figures and results go to. Nothing else writes a report."""
FRESH_VARIABLE = "PACSIM_STORED_SINCE"
"""Set by `pacsim reproduce --fresh` to a time. Results stored before it are not reused."""


def shipped_project() -> Path:
    bundled = PACKAGE / "project"
    return bundled if bundled.is_dir() else PACKAGE.parent


def project_folder() -> Path:
    for folder in (Path.cwd(), Path.cwd().parent):
        if (folder / "notebooks").is_dir() and (folder / "data" / "published").is_dir():
            return folder
    return shipped_project()
