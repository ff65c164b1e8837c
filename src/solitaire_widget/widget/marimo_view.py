"""Shows ipywidgets controls in marimo, which can itself show only anywidgets."""

import sys
from collections.abc import Iterator
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..front_end.bundle import STATIC
from ..support.scheduling import Scheduler

_KINDS = ("Box", "HTML", "Button", "Checkbox", "Dropdown", "Text", "FloatSlider", "IntProgress")
_TRAITS = ("value", "description", "index", "options", "max", "disabled", "button_style")
_STYLES = ("flex", "flex_flow", "max_width", "min_width", "margin", "display", "visibility")


class _Mirror(anywidget.AnyWidget):
    """Draws a tree of ipywidgets controls as plain HTML controls, and passes changes back."""

    _esm = (STATIC / "mirror.js").read_text(encoding="utf-8")
    tree = traitlets.Dict().tag(sync=True)

    def __init__(self, root: Any) -> None:
        super().__init__()
        self._root, self._controls = root, dict[str, Any]()
        # A control may change on another thread, from which marimo cannot send.
        self._alarm = Scheduler().alarm(self._redraw)
        self._redraw()
        self.on_msg(lambda _, message, buffers: self._receive(message))

    def _redraw(self) -> None:
        self.tree = self._describe(self._root)

    def _describe(self, control: Any) -> dict[str, object]:
        if control.model_id not in self._controls:
            self._controls[control.model_id] = control
            for part in (control, control.layout):
                part.observe(lambda _: self._alarm.set(0))
        return {
            "id": control.model_id,
            "kind": next(kind for kind in _KINDS if isinstance(control, getattr(ipywidgets, kind))),
            "style": _style(control),
            "children": [*map(self._describe, getattr(control, "children", ()))],
            **{name: getattr(control, name) for name in _TRAITS if control.has_trait(name)},
        }

    def _receive(self, message: Any) -> None:
        control = self._controls[message["id"]]
        if isinstance(control, ipywidgets.Button):
            control.click()
        elif isinstance(control, ipywidgets.Dropdown):
            control.index = message["value"]
        elif isinstance(control, ipywidgets.Checkbox | ipywidgets.Text | ipywidgets.FloatSlider):
            control.value = message["value"]
        self._redraw()


def _style(control: Any) -> dict[str, str]:
    style = {"flex-flow": "column"} if isinstance(control, ipywidgets.VBox) else {}
    values = {name.replace("_", "-"): getattr(control.layout, name) for name in _STYLES}
    return style | {name: value for name, value in values.items() if value}


def _descendants(control: Any) -> Iterator[Any]:
    yield control
    for child in getattr(control, "children", ()):
        yield from _descendants(child)


def _for_marimo(control: Any) -> Any:
    """A table is an anywidget already, so the boxes around it are made of marimo's own HTML."""
    marimo = sys.modules["marimo"]
    if isinstance(control, anywidget.AnyWidget):
        return marimo.as_html(control)
    if not any(isinstance(part, anywidget.AnyWidget) for part in _descendants(control)):
        return marimo.as_html(_Mirror(control))
    parts = [(child, _for_marimo(child)) for child in control.children]
    cells = "".join(
        f'<div style="min-width:0;flex:{child.layout.flex or "none"}">{html.text}</div>'
        for child, html in parts
    )
    flow = _style(control).get("flex-flow", "row")
    box = marimo.Html(f'<div style="display:flex;flex-flow:{flow}">{cells}</div>')
    box.parts = parts  # marimo forgets a widget that nothing refers to
    return box


class PortableBox(ipywidgets.VBox):  # type: ignore[misc]
    """A VBox that marimo can show too."""

    _display_ = _for_marimo


class PortableSlider(ipywidgets.FloatSlider):  # type: ignore[misc]
    """A FloatSlider that marimo can show too."""

    _display_ = _for_marimo
