"""Runs a notebook in a kernel of its own, and saves it in the form that is committed."""

import asyncio
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from papermill.iorw import load_notebook_node
from papermill.parameterize import parameterize_notebook

from pacsim.core.errors import PacsimError
from pacsim.core.files import write_text
from pacsim.experiment.project import REPORT_VARIABLE

_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
# Threaded linear algebra rounds differently on each number of cores, which sends a large CMA-ES elsewhere.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
_NOTICE = re.compile(r"^pacsim: (.*)", re.M)


class NotebookRun(NotebookClient):
    """The notebook, its figures and its results are written under `report`.

    `tell` hears pacsim's notices, such as that a result is being computed.
    """

    def __init__(self, source: Path, scale: str, report: Path, tell: Callable[[str], None]) -> None:
        self.source, self.report, self.tell = source, report, tell
        self.as_read, self.doing = source.read_bytes(), "starting"
        notebook = parameterize_notebook(
            load_notebook_node(str(source)), {"SCALE": scale}, kernel_name="python3", language="python"
        )
        # Kernels that the user has registered may belong to other environments.
        self.kernel = AsyncKernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), transport_encryption="auto"
        )
        super().__init__(notebook, self.kernel, timeout=None, startup_timeout=600, coalesce_streams=True)

    async def run(self, variables: Mapping[str, str]) -> Path:
        """Returns the saved notebook's path. `variables` join the kernel's environment."""
        environment = {**os.environ, **_ONE_THREAD, **variables, REPORT_VARIABLE: str(self.report)}
        await self.kernel.start_kernel(cwd=str(self.source.parent), env=environment)
        try:
            await self.async_start_new_kernel_client()
            for index, cell in enumerate(self.nb.cells):
                self.doing = f"cell {index + 1} of {len(self.nb.cells)}"
                await self._run_cell(cell, index)
        finally:
            if self.kc:
                self.kc.stop_channels()
            if self.kernel.has_kernel:
                await self.kernel.shutdown_kernel(now=True)
        return self._save()

    async def _run_cell(self, cell: Any, index: int) -> None:
        try:
            await self.async_execute_cell(cell, index)
        except CellExecutionError as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
            raise PacsimError(
                f"{self.source.name} failed with {cause}\nin this cell:\n{cell.source}"
            ) from None
        except DeadKernelError:
            if (task := asyncio.current_task()) and task.cancelling():  # nbclient takes Ctrl-C for a death
                raise asyncio.CancelledError from None
            raise PacsimError(f"The kernel died in {self.source.name}. Run it again to resume.") from None

    def output(self, outs: Any, msg: dict[str, Any], *others: Any) -> Any:
        if msg["content"].get("name") != "stderr":
            return super().output(outs, msg, *others)
        for notice in _NOTICE.findall(msg["content"]["text"]):
            self.doing = f"{self.doing.partition(',')[0]}, {notice.partition(',')[0]}"
            self.tell(notice)
        return None

    def handle_comm_msg(self, *_: Any) -> None:
        """Widgets' state is not saved."""

    def _save(self) -> Path:
        target = self.report / "notebooks" / self.source.name
        if target == self.source.resolve() and self.source.read_bytes() != self.as_read:
            target = target.with_name(f"executed_{self.source.name}")  # it was edited meanwhile
        write_text(target, nbformat.writes(_tidied(self.nb)) + "\n")
        return target


def _tidied(notebook: Any) -> Any:
    """Without the injected scale and timings. A widget leaves its still behind."""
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
    return _WIDGET not in data or "image/png" in data
