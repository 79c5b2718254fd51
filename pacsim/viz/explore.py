"""Sliders that rerun a function and show what it returns."""

import html
import inspect
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
from matplotlib.figure import Figure

from pacsim.core.errors import PacsimError
from pacsim.viz.player import Player
from pacsim.viz.stills import Panel
from pacsim.viz.style import png_of


def control(name: str, abbreviation: Any, default: Any = inspect.Parameter.empty) -> Any:
    """The widget given, or one from an `ipywidgets.interact` abbreviation such as `(low, high, step)`."""
    widget = abbreviation
    if not isinstance(widget, ipywidgets.Widget):
        widget = ipywidgets.interactive.widget_from_abbrev(abbreviation, default)
    widget.description = widget.description or name.replace("_", " ")
    widget.style.description_width = "initial"
    if hasattr(widget, "continuous_update") and not isinstance(widget, ipywidgets.Textarea):
        widget.continuous_update = False
    return widget


def control_row(controls: Mapping[str, Any]) -> Any:
    return ipywidgets.Box(list(controls.values()), layout={"flex_flow": "row wrap"})


def error_text(error: Exception) -> str:
    cause = str(error) if isinstance(error, PacsimError) else f"{type(error).__name__}: {error}"
    return f'<span class="mathjax_ignore" style="color:#d55e00">{html.escape(cause)}</span>'


class Explorer(Panel):
    def __init__(self, function: Callable[..., Any], **controls: Any) -> None:
        declared = inspect.signature(function).parameters
        defaults = {name: [declared[name].default] for name in controls if name in declared}
        self.function = function
        self.controls = {
            name: control(name, given, *defaults.get(name, ())) for name, given in controls.items()
        }
        self.message, self.shown = ipywidgets.HTML(), ipywidgets.VBox()
        super().__init__([control_row(self.controls), self.message, self.shown])
        self._run()  # unguarded, so that a broken notebook fails its run
        for widget in self.controls.values():
            widget.observe(self._rerun, "value")

    def _rerun(self, _: object) -> None:
        try:
            self._run()
            self.message.value, self.shown.layout.visibility = "", "visible"
        except Exception as error:  # a callback has no cell to fail in; the old result must not pass for new
            self.message.value, self.shown.layout.visibility = error_text(error), "hidden"

    def _run(self) -> None:
        result = self.function(**{name: widget.value for name, widget in self.controls.items()})
        parts = result if isinstance(result, list | tuple) else [result]
        old = self.shown.children
        self.shown.children = [
            _updated(old[n] if n < len(old) else None, part) for n, part in enumerate(parts)
        ]
        for widget in set(old) - set(self.shown.children):
            widget.close()


def _updated(old: Any, result: Any) -> Any:
    """The widget that shows a result. The old one is reused where it can be, so that nothing flickers."""
    if isinstance(result, Player) and isinstance(old, Player) and result is not old:
        old.take_over(result)
        return old
    if isinstance(result, ipywidgets.Widget):
        return result
    value: bytes | str
    if isinstance(result, Figure):
        kind, value = ipywidgets.Image, png_of(result)
    else:
        as_html = getattr(result, "_repr_html_", lambda: f"<pre>{html.escape(str(result))}</pre>")
        kind, value = ipywidgets.HTML, as_html()
    widget = old if type(old) is kind else kind(layout={"align_self": "flex-start", "max_width": "100%"})
    widget.value = value
    if kind is ipywidgets.HTML:
        widget.add_class("jp-RenderedHTMLCommon")  # so that a table looks as it does under a cell
    return widget


def explore(function: Callable[..., Any], **controls: Any) -> Explorer:
    """Show `function`'s result under a control for each named argument, and rerun it when one is released.

    It may return a figure, a player, a table, text, or a list of these.
    """
    return Explorer(function, **controls)
