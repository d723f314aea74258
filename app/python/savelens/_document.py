"""A report's parts, as text and as HTML. Whatever they are given stays plain text in both."""

from __future__ import annotations

import html
import textwrap
import unicodedata
from typing import Iterable, NamedTuple, Sequence, Union

_MOST_ROWS = 60
_LABEL_WIDTH = 19
_LINE_WIDTH = 110
_WIDEST_COLUMN = 80

# Legible on a light page and on a dark one.
_COLOURS = {"error": "#e0443e", "warning": "#c27c0e", "good": "#2a9d5c"}
_FAINT = "opacity:.7"


class Heading(NamedTuple):
    text: str
    detail: str = ""
    tone: str = ""
    """"error", "warning" or "good"."""


class Field(NamedTuple):
    """Left out if it has no text."""

    label: str
    text: str | None
    is_code: bool = False


class Table(NamedTuple):
    """Left out if it has no rows."""

    headings: Sequence[str]
    alignment: str
    """An "l" or an "r" for each column."""
    rows: Sequence[Sequence[str]]


Block = Union[Heading, Field, Table]


def as_text(blocks: Iterable[Block]) -> str:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Heading):
            lines += ["", _printable(f"{block.text}  {block.detail}".rstrip())]
        elif isinstance(block, Field) and block.text:
            lines += _field_lines(block, block.text)
        elif isinstance(block, Table) and block.rows:
            lines += _table_lines(block)
    return "\n".join(lines).strip("\n")


def as_html(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(_heading_html(block))
        elif isinstance(block, Field) and block.text:
            parts.append(_field_html(block, block.text))
        elif isinstance(block, Table) and block.rows:
            parts.append(_table_html(block))
    # The classes keep MathJax from reading a name with dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="max-width:62em;line-height:1.5">{"".join(parts)}</div>'


def _printable(text: str) -> str:
    """A name from a model can neither steer a terminal nor reorder the words around it."""
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in text)


def _escaped(text: str) -> str:
    return html.escape(_printable(text))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text if not unicodedata.combining(c))


def _rest(table: Table) -> str:
    more = len(table.rows) - _MOST_ROWS
    return f"and {more:,} more, which the mapping has" if more > 0 else ""


def _field_lines(field: Field, text: str) -> list[str]:
    margin = f"  {_printable(field.label)} ".ljust(_LABEL_WIDTH) if field.label else "  "
    if field.is_code:
        lines = [_printable(line) for line in text.split("\n")]
    else:
        # Paths stay whole, to be copied.
        width = max(_LINE_WIDTH - len(margin), _LINE_WIDTH // 2)
        lines = textwrap.wrap(_printable(text), width, break_long_words=False, break_on_hyphens=False)
    return [((" " * len(margin) if number else margin) + line).rstrip() for number, line in enumerate(lines)]


def _table_lines(table: Table) -> list[str]:
    rows = [[_printable(cell) for cell in row] for row in [table.headings, *table.rows[:_MOST_ROWS]]]
    widths = [min(max(map(_width, column)), _WIDEST_COLUMN) for column in zip(*rows)]
    lines = []
    for row in rows:
        pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths)]
        cells = [pad + cell if side == "r" else cell + pad for cell, pad, side in zip(row, pads, table.alignment)]
        lines.append(("  " + "  ".join(cells)).rstrip())
    return [*lines, "  " + _rest(table)] if _rest(table) else lines


def _heading_html(heading: Heading) -> str:
    colour = _COLOURS.get(heading.tone, "inherit")
    return (
        f'<div style="margin:.7em 0 .15em"><b style="color:{colour}">{_escaped(heading.text)}</b>'
        f' <span style="{_FAINT};margin-left:.6em">{_escaped(heading.detail)}</span></div>'
    )


def _field_html(field: Field, text: str) -> str:
    label = f'<div style="{_FAINT};flex:0 0 9.5em">{_escaped(field.label)}</div>' if field.label else ""
    style = "min-width:0;overflow-wrap:anywhere"
    if field.is_code:
        style += ";font-family:monospace;white-space:pre-wrap"
    body = "\n".join(map(_escaped, text.split("\n"))) if field.is_code else _escaped(text)
    return f'<div style="display:flex;align-items:baseline;gap:.6em">{label}<div style="{style}">{body}</div></div>'


def _table_html(table: Table) -> str:
    def row_html(row: Sequence[str], tag: str) -> str:
        sides = ["right" if side == "r" else "left" for side in table.alignment]
        cells = (
            f'<{tag} style="text-align:{side};padding:.2em .6em">{_escaped(cell)}</{tag}>'
            for cell, side in zip(row, sides)
        )
        return f"<tr>{''.join(cells)}</tr>"

    body = "".join(row_html(row, "td") for row in table.rows[:_MOST_ROWS])
    return (
        f'<table style="margin:.3em 0"><thead>{row_html(table.headings, "th")}</thead><tbody>{body}</tbody></table>'
        f'<div style="{_FAINT}">{_rest(table)}</div>'
    )
