"""Rows and columns, in HTML or in plain text. Cells are always text, never markup."""

from collections.abc import Iterable, Sequence
from html import escape

Row = Sequence[object]


def cell_text(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


def html_grid(header: Row, rows: Iterable[Row], caption: str = "") -> str:
    def line(tag: str, row: Row) -> str:
        cells = (
            f'<{tag} style="text-align:{"right" if isinstance(value, int) else "left"}">'
            f"{escape(cell_text(value))}</{tag}>"
            for value in row
        )
        return f"<tr>{''.join(cells)}</tr>"

    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    body = "".join(line("td", row) for row in rows)
    # These CSS classes stop a notebook from rendering $...$ in a name as mathematics.
    return (
        f'<table class="tex2jax_ignore mathjax_ignore">{title}'
        f"<thead>{line('th', header)}</thead><tbody>{body}</tbody></table>"
    )


def text_grid(header: Row, rows: Iterable[Row]) -> str:
    lines = [header, *rows]
    widths = [max(len(cell_text(value)) for value in column) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell_text(value).rjust(width)
            if isinstance(value, int)
            else cell_text(value).ljust(width)
            for value, width in zip(line, widths, strict=True)
        ).rstrip()
        for line in lines
    )
