"""Tables for reports: CSV, Markdown, LaTeX and HTML. In each, users' text stays text."""

import html
import numbers
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from pacsim.core.errors import unknown_name
from pacsim.core.files import FilePath, write_text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "[": "{[}",
    "*": "{*}",
}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"} | {c: "\\" + c for c in "&%$#_{}"}


class Table:
    """A DataFrame as a reader should see it: rounded, with nothing cut short. `frame` has the numbers."""

    def __init__(self, frame: pd.DataFrame) -> None:
        named = any(name is not None for name in frame.index.names) or frame.index.dtype.kind not in "iu"
        self.frame = frame.reset_index() if named else frame

    def save(self, path: FilePath) -> None:
        """Write a `.csv`, `.md` or `.tex` file."""
        writers = {".csv": self.to_csv, ".md": self.to_markdown, ".tex": self.to_latex}
        if (suffix := Path(path).suffix.lower()) not in writers:
            raise unknown_name("table format", suffix, writers)
        write_text(path, writers[suffix]())

    def to_csv(self) -> str:
        """Unrounded. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
        safe = self.frame.apply(
            lambda column: column if column.dtype.kind in "biuf" else column.map(_defused)
        )
        return safe.rename(columns=_defused).to_csv(index=False, lineterminator="\n")

    def to_markdown(self) -> str:
        header, *body = self._cells(lambda text: re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", text))
        rule = ["---:" if numeric else "---" for numeric in self._numeric()]
        return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *body))

    def to_latex(self) -> str:
        """A `tabular` for the booktabs package."""
        header, *body = (" & ".join(row) + r" \\" for row in self._cells(_latex))
        columns = "".join("r" if numeric else "l" for numeric in self._numeric())
        lines = [rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header, r"\midrule", *body, r"\bottomrule"]
        return "\n".join([*lines, r"\end{tabular}", ""])

    def _repr_html_(self) -> str:
        styles = ["" if numeric else ' style="text-align:left"' for numeric in self._numeric()]

        def line(tag: str, row: list[str]) -> str:
            cells = (f"<{tag}{style}>{text}</{tag}>" for style, text in zip(styles, row, strict=True))
            return f"<tr>{''.join(cells)}</tr>"

        header, *body = self._cells(html.escape)
        head, rows = line("th", header), "".join(line("td", row) for row in body)
        return f'<table class="mathjax_ignore"><thead>{head}</thead><tbody>{rows}</tbody></table>'

    def __repr__(self) -> str:
        header, *body = self._cells(str)
        return pd.DataFrame(body, columns=header).to_string(index=False)

    def _numeric(self) -> list[bool]:
        return [kind.kind in "iuf" for kind in self.frame.dtypes]

    def _cells(self, escape: Callable[[str], str]) -> list[list[str]]:
        columns = [[str(name), *_rounded(column)] for name, column in self.frame.items()]
        return [[escape(" ".join(text.splitlines())) for text in row] for row in zip(*columns, strict=True)]


def export(table: pd.DataFrame, path: FilePath) -> None:
    """Save any table as `.csv`, `.md` or `.tex`."""
    Table(table).save(path)


def _rounded(column: pd.Series) -> list[str]:
    decimals = 0
    if column.dtype.kind == "f" and not (column.dropna() % 1 == 0).all():
        typical = column.abs().max()
        decimals = 0 if typical >= 1000 else 1 if typical >= 10 else 2 if typical >= 1 else 3

    def shown(value: Any) -> str:
        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            style = (
                ",.4g"
                if column.dtype.kind == "O" and value % 1 and abs(float(value)) < 1000
                else f",.{decimals}f"
            )
            return "" if pd.isna(value) else format(value, style)
        return "" if value is None or value is pd.NA else str(value)

    return [shown(value) for value in column]


def _defused(value: Any) -> Any:
    return "'" + value if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def _latex(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in text)
