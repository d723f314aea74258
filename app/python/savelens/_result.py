"""A command's JSON, which knows how to show itself."""

from __future__ import annotations

import base64
from typing import Any, Callable, Dict, Iterable

from . import _views
from ._document import Block, as_html, as_text

View = Callable[[Dict[str, Any]], Iterable[Block]]

# A larger picture would stall the browser, and swell the notebook's file.
_LARGEST_SHOWN_SVG = 5_000_000


class Result(Dict[str, Any]):
    """The JSON of a command. It prints as a report, and dict(result) shows the keys."""

    status: int
    """The command's exit status, 0 or 1."""

    def __init__(self, answer: dict[str, Any], status: int, view: View) -> None:
        super().__init__(answer)
        self.status = status
        self._view = view if _views.has_answer(answer) else _views.no_answer

    @property
    def ok(self) -> bool:
        """False if the model has an error, the restore failed, the models differ, or the log is not recognised."""
        return self.status == 0

    def __repr__(self) -> str:
        return as_text(self._view(self))

    def _repr_html_(self) -> str | None:
        return as_html(self._view(self))


class Graph(Result):
    """The JSON of `graph`, with its picture."""

    svg: str | None
    """None if another format was asked for, or there is nothing to draw."""

    def __init__(self, answer: dict[str, Any], status: int, svg: str | None) -> None:
        super().__init__(answer, status, _views.graph)
        self.svg = svg

    def _repr_svg_(self) -> str | None:
        return self.svg if self.svg is not None and len(self.svg) <= _LARGEST_SHOWN_SVG else None

    def _repr_html_(self) -> str | None:
        svg = self._repr_svg_()
        if self.svg is not None and svg is None:
            return as_html([*self._view(self), _views.TOO_LARGE_TO_SHOW])
        if svg is None:
            return super()._repr_html_()
        if self["complete"] and not self["edges_left_out"]:
            return None
        # A notebook shows only one form, and a picture with gaps must come with the words that say so.
        source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
        return f'{as_html(self._view(self))}<img alt="The graph" src="{source}">'
