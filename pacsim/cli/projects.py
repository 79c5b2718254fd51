"""`pacsim reproduce`, `pacsim originals` and `pacsim init`."""

import shutil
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
    fresh: Annotated[bool, Option("--fresh", help="Compute everything, whatever was stored before.")] = False,
) -> None:
    """Run notebooks. At paper scale this rewrites the project's report; a quick run goes to build/quick.

    Stored results are reused if their code and inputs are unchanged. After a kill, the same command resumes.
    """
    from pacsim.experiment.study import SCALES
    from pacsim.report.findings import write_findings
    from pacsim.report.reproduction import Reproduction

    if scale not in SCALES:
        raise unknown_name("scale", scale, SCALES)
    project = project_folder()
    notebooks = {path.name[:2]: path for path in sorted((project / "notebooks").glob("[0-9][0-9]_*.ipynb"))}
    chosen = sorted({number.zfill(2) for number in numbers or notebooks})
    for number in chosen:
        if number not in notebooks:
            raise unknown_name("notebook", number, notebooks)
    if out is None:
        out = _usual_report(scale)
    elif scale != "paper" and out.resolve() == project.resolve():
        raise InputError(f"A quick run would overwrite the report in {out}. Choose another folder.")
    for number in chosen:
        check_writable(out / "notebooks" / notebooks[number].name)
    try:
        Reproduction([notebooks[number] for number in chosen], scale, out.resolve()).run(fresh)
    finally:
        write_findings(out)


def originals(
    mazes: Annotated[Path | None, Option(help="A folder of the Ms. Pac-Man competition's mazes.")] = None,
    layouts: Annotated[Path | None, Option(help="A folder of Berkeley's capture-the-flag layouts.")] = None,
    levels: Annotated[Path | None, Option(help="A folder of the Mario AI Competition's levels.")] = None,
    out: Annotated[Path | None, Option(help="The report to add to. By default, the project's.")] = None,
) -> None:
    """Measure the claims on the original simulators' maps, if you have them, and add that to the findings."""
    from pacsim.experiment.export import Table
    from pacsim.report.findings import write_findings
    from pacsim.report.originals import measure_originals

    if not (mazes or layouts or levels):
        raise InputError("Name a folder of original maps with --mazes, --layouts or --levels.")
    out = out or _usual_report("paper")
    for number, claims in measure_originals(out, mazes, layouts, levels):
        print(f"Notebook {number}\n{Table(claims)!r}\n", flush=True)
    write_findings(out)


def _usual_report(scale: str) -> Path:
    project = project_folder()
    return project if scale == "paper" and not project.is_relative_to(PACKAGE) else Path("build", scale)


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
