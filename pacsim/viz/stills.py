"""Widgets that carry a still picture, for readers with no running kernel, such as on GitHub."""

import base64
from typing import Any

import ipywidgets


class WithStill:
    """JupyterLab prefers the live widget. `pacsim reproduce` drops that and keeps the picture."""

    def still_png(self) -> bytes | None:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        data["text/plain"] = f"<{type(self).__name__}: run the notebook to use it>"
        if picture := self.still_png():
            data["image/png"] = base64.b64encode(picture).decode()
        return bundle


class Panel(WithStill, ipywidgets.VBox):
    """Widgets in a column, pictured by the first that has a picture."""

    def still_png(self) -> bytes | None:
        return _still_among(self.children)


def _still_among(widgets: Any) -> bytes | None:
    for widget in widgets:
        if isinstance(widget, WithStill):
            return widget.still_png()
        if isinstance(widget, ipywidgets.Image):
            return bytes(widget.value)
        if picture := _still_among(getattr(widget, "children", ())):
            return picture
    return None
