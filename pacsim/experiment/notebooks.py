"""Runs a notebook at a given scale and saves it in the form that is committed."""

import os
import re
import sys
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError
from papermill.exceptions import PapermillExecutionError

from pacsim.core.errors import PacsimError
from pacsim.core.files import write_text
from pacsim.experiment.project import REPORT_VARIABLE

_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


class _ThisPython(AsyncKernelManager):
    """Ignores kernels that the user has registered, which may belong to other environments."""

    def __init__(self, **options: Any) -> None:
        specs = KernelSpecManager(kernel_dirs=[])
        super().__init__(kernel_spec_manager=specs, transport_encryption="auto", **options)


def run_notebook(source: Path, scale: str, report: Path) -> Path:
    """The notebook, its figures and its results are written under `report`. Returns the notebook's path."""
    before = source.read_bytes()
    os.environ[REPORT_VARIABLE] = str(report)
    try:
        notebook = papermill.execute_notebook(
            source,
            None,
            {"SCALE": scale},
            kernel_name="python3",
            language="python",
            cwd=source.parent,
            progress_bar=sys.stderr.isatty() and {"desc": source.stem, "leave": False},
            kernel_manager_class=_ThisPython,
        )
    except PapermillExecutionError as error:
        cause = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
        raise PacsimError(f"{source.name} failed with {cause}\nin this cell:\n{error.source}") from error
    except DeadKernelError as error:
        raise PacsimError(f"The kernel died while running {source.name}. Run it again to resume.") from error
    finally:
        del os.environ[REPORT_VARIABLE]
    target = report / "notebooks" / source.name
    if target == source.resolve() and source.read_bytes() != before:
        target = target.with_name(f"executed_{source.name}")  # it was edited meanwhile
    write_text(target, nbformat.writes(_tidied(notebook)) + "\n")
    return target


def _tidied(notebook: Any) -> Any:
    """Without the injected scale, timings, notices and widget state. A widget leaves its still behind."""
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook.cells = [
        cell for cell in notebook.cells if "injected-parameters" not in cell.metadata.get("tags", ())
    ]
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
    for count, cell in enumerate((cell for cell in notebook.cells if cell.cell_type == "code"), 1):
        cell.outputs = [output for output in cell.outputs if _worth_keeping(output)]
        for part in (cell, *cell.outputs):
            part.get("data", {}).pop(_WIDGET, None)
            if "execution_count" in part:
                part.execution_count = count
    return notebook


def _worth_keeping(output: Any) -> bool:
    data = output.get("data", {})
    return output.get("name") != "stderr" and (_WIDGET not in data or "image/png" in data)
