"""`pacsim reproduce` and `pacsim init`."""

import shutil
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pacsim.core.errors import InputError, unknown_name
from pacsim.core.files import check_writable, replacing
from pacsim.core.sources import PACKAGE
from pacsim.experiment.project import project_folder, shipped_project


def reproduce(
    numbers: Annotated[list[str] | None, Argument(help="Notebooks, such as 01 05. By default, all.")] = None,
    scale: Annotated[str, Option(help="quick or paper.")] = "quick",
    out: Annotated[Path | None, Option(help="Where the notebooks, figures and results go.")] = None,
) -> None:
    """Run notebooks. At paper scale this rewrites the project's report; a quick run goes to build/quick."""
    from pacsim.experiment.findings import write_findings
    from pacsim.experiment.notebooks import run_notebook
    from pacsim.experiment.study import SCALES

    if scale not in SCALES:
        raise unknown_name("scale", scale, SCALES)
    project = project_folder()
    notebooks = {path.name[:2]: path for path in sorted((project / "notebooks").glob("[0-9][0-9]_*.ipynb"))}
    chosen = [number.zfill(2) for number in numbers or notebooks]
    for number in chosen:
        if number not in notebooks:
            raise unknown_name("notebook", number, notebooks)
    if out is None:
        out = project if scale == "paper" and not project.is_relative_to(PACKAGE) else Path("build", scale)
    elif scale != "paper" and out.resolve() == project.resolve():
        raise InputError(f"A quick run would overwrite the report in {out}. Choose another folder.")
    for number in chosen:
        started = time.perf_counter()
        check_writable(out / "notebooks" / notebooks[number].name)
        written = run_notebook(notebooks[number], scale, out.resolve())
        print(f"{written} ({time.perf_counter() - started:.0f} s)")
    write_findings(out)


def init(folder: Path) -> None:
    """Copy the notebooks and their data into a folder of your own. Files already there are left alone."""
    source, copied, kept = shipped_project(), 0, 0
    for part in ("notebooks", "data"):
        for file in (source / part).rglob("[!.]*.*"):
            target = folder / file.relative_to(source)
            if target.exists():
                kept += 1
            elif file.is_file() and not file.parent.name.startswith("."):
                with replacing(target) as scratch:
                    shutil.copyfile(file, scratch)  # not its mode, which may be read-only
                copied += 1
    print(f"Copied {copied} files" + (f", and left {kept} that were already there." if kept else "."))
    print(f"Open them with: jupyter lab {folder / 'notebooks'}")
