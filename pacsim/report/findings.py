"""Gathers every notebook's closing table into one page."""

import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from pacsim.core.files import read_text, write_text
from pacsim.experiment.export import Table
from pacsim.experiment.project import project_folder
from pacsim.experiment.store import load_result

ORIGINALS = Path("data", "results", "originals")
_CLAIM, _VERDICT, _ON_ORIGINALS = "Published claim", "Verdict", "On the original maps"
_PAGE = Path(__file__).with_name("findings_page.md")


def write_findings(report: Path) -> None:
    """`docs/findings.md`, from the results under a report's folder."""
    files = sorted(report.glob("data/results/[0-9][0-9]/claims.json.gz"))
    if not files:
        return
    studies = {file.parent.name: load_result(file) for file in files}
    verdicts = pd.concat(studies.values())[_VERDICT].tolist()
    is_quick = any(claims.attrs["made"].get("scale") == "quick" for claims in studies.values())
    page = read_text(_PAGE).format(
        claims=len(verdicts),
        holds=verdicts.count("holds"),
        fails=verdicts.count("does not hold"),
        open=verdicts.count("undecided"),
        scale=", here at the **quick** scale" if is_quick else "",
        table="".join(_lines(report, studies)),
    )
    write_text(report / "docs" / "findings.md", page)


def _lines(report: Path, studies: dict[str, pd.DataFrame]) -> Iterator[str]:
    for position, (number, claims) in enumerate(studies.items()):
        header, rule, *rows = Table(_beside_originals(report, number, claims)).to_markdown().splitlines(True)
        if position == 0:
            yield header + rule
        yield f"| **{_link(report, number)}** | | | |\n"
        yield from rows


def _beside_originals(report: Path, number: str, claims: pd.DataFrame) -> pd.DataFrame:
    """A figure on the originals goes beside the claim of the same words, or else in a row of its own."""
    files = [folder / ORIGINALS / f"{number}.json.gz" for folder in (report, project_folder())]
    found = next((load_result(file) for file in files if file.exists()), claims[:0]).to_numpy()
    cells = {claim: f"{measured}: {verdict}" for claim, measured, verdict in found}
    others = pd.DataFrame({_CLAIM: [claim for claim in cells if claim not in set(claims[_CLAIM])]}, dtype=str)
    table = pd.concat([claims, others], ignore_index=True)
    return table.assign(**{_ON_ORIGINALS: table[_CLAIM].map(cells).astype(object)}).fillna("")


def _link(report: Path, number: str) -> str:
    """To the notebook, under its own title."""
    for notebook in sorted(report.glob(f"notebooks/{number}_*.ipynb")):
        try:
            cells = json.loads(read_text(notebook, max_bytes=2**30))["cells"]
        except (ValueError, KeyError):
            cells = []  # running it has already said that it is damaged
        openings = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
        title = next((text[2:].partition("\n")[0] for text in openings if text.startswith("# ")), "")
        escaped = title.removeprefix(f"{number}. ").translate({ord(mark): "\\" + mark for mark in "*|[]<"})
        return f"[{number} {escaped}](../notebooks/{notebook.name})"
    return number
