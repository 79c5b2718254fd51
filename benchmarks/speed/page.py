"""Keeps each group's measurements as data, and rewrites its tables in docs/performance.md."""

import datetime
import itertools
import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from pacsim.core.files import write_document, write_text

FOLDER = Path(__file__).parents[1] / "measurements"
PAGE = Path(__file__).parents[2] / "docs" / "performance.md"
_SECONDS = {
    "A click or slide",
    "Cold",
    "Warm",
    "Ten times",
    "Python",
    "Command, cold",
    "Command, warm",
    "One core",
    "Two cores",
}


def save(group, rows, clock):
    versions = f"Python {platform.python_version()}, Numba {version('numba')}"
    machine = f"{os.cpu_count()} cores of {_processor()}, {platform.system()}, {versions}"
    made = {"date": str(datetime.date.today()), "clock": clock, "machine": machine}
    write_document(FOLDER / f"{group}.json", "speeds", 1, made | {"rows": rows})
    text = f"{tables(rows)}\n<sub>{machine}; {clock}; {made['date']}.</sub>\n"
    write_text(PAGE, with_section(PAGE.read_text(encoding="utf-8"), group, text))


def with_section(page, group, text):
    """The page with new text between a group's two marks. A group that has none gets a section at the end."""
    opening, closing = f"<!-- {group} -->\n", f"<!-- end of {group} -->\n"
    if opening not in page:
        page += f"\n## {group}\n\n{opening}{closing}"
    return f"{page[: page.index(opening)]}{opening}\n{text}\n{page[page.index(closing) :]}"


def tables(rows):
    """Markdown, with a table for each run of rows that have the same first heading."""
    runs = itertools.groupby(rows, key=lambda row: next(iter(row)))
    return "\n".join(_table([_cells(row) for row in run]) for _, run in runs)


def line(row):
    (_, name), *cells = _cells(row).items()
    return f"{name}: " + "; ".join(f"{heading.lower()} {cell}" for heading, cell in cells if cell)


def _table(rows):
    headings = list(dict.fromkeys(itertools.chain(*sorted(rows, key=len, reverse=True))))
    headings = [heading for heading in headings if any(row.get(heading) for row in rows)]
    rule = ["---", *["---:"] * (len(headings) - 1)]
    body = [[row.get(heading, "") for heading in headings] for row in rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (headings, rule, *body))


def _cells(row):
    cells = {heading: _shown(heading, value) for heading, value in row.items()}
    if unit := cells.pop("Of", None):
        cells["A second"] += f" {unit}"
    return cells


def _shown(heading, value):
    if value is None or isinstance(value, str):
        return value or ""
    if heading in _SECONDS:
        return f"{_rounded(value, 2)} s" if value >= 0.0995 else f"{_rounded(1000 * value, 2)} ms"
    return f"{_rounded(value / 1e6, 3)}M" if value >= 999_500 else _rounded(value, 3)


def _rounded(value, digits):
    return f"{float(f'{value:.{digits}g}'):,g}"


def _processor():
    info = Path("/proc/cpuinfo")
    found = info.exists() and re.search(r"model name\s*: (.+)", info.read_text())
    return found[1] if found else platform.processor() or platform.machine()
