"""Draws a report in the terminal. Its words are never read as markup or as control codes."""

import click
from rich import box
from rich.console import Console
from rich.progress_bar import ProgressBar
from rich.table import Column
from rich.table import Table as RichTable
from rich.text import Text

from d6srd.dice import percent
from d6srd.errors import printable
from d6srd.games.reports import Bars, Report, Table

BAR_WIDTH = 30
_IN_ASCII = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "‘": "'", "’": "'", "“": '"', "”": '"', "→": "->", "≤": "<=", "·": "-"}
)


def draw(report: Report) -> None:
    console = Console()
    with console.capture() as drawn:
        _print(console, report)
    click.echo("\n".join(line.rstrip() for line in drawn.get().splitlines()))  # rich pads its tables with spaces


def _print(console: Console, report: Report) -> None:
    console.print(_text(console, report.title, "bold"))
    for part in report.parts:
        console.print()
        if isinstance(part, str):
            console.print(_text(console, part))
            continue
        if part.title:
            console.print(_text(console, part.title, "bold"))
        if isinstance(part, Bars):
            console.print(_bars(console, part))
        elif all(_is_figure(cell) for row in part.rows for cell in row):
            console.print(_text(console, _grid(part)), soft_wrap=True)  # past the edge, rather than lose digits
        else:
            console.print(_table(console, part))
    if report.notes:
        console.print()
    for note in report.notes:
        console.print(_text(console, note, "dim"))


def _text(console: Console, words: str, style: str = "") -> Text:
    """Words as this terminal can show them."""
    words = printable(words)
    if console.options.ascii_only:
        words = words.translate(_IN_ASCII)
    return Text(words.encode(console.encoding, "replace").decode(console.encoding), style)


def _bars(console: Console, bars: Bars) -> RichTable:
    columns = [bars.chances, *filter(None, [bars.beside])]
    figures = (Column(justify="right", no_wrap=True) for _ in columns)
    grid = RichTable.grid(Column(overflow="fold"), *figures, Column(), padding=(0, 2))
    if bars.header:
        grid.add_row(*(_text(console, heading, "dim") for heading in bars.header))
    width = min(BAR_WIDTH, console.width // 3)
    for label, chance in bars.chances.items():
        bar = ProgressBar(bars.full, chance, width, complete_style="cyan", finished_style="cyan")
        grid.add_row(_text(console, label), *(percent(column[label]) for column in columns), bar)
    return grid


def _is_figure(cell: str) -> bool:
    return not cell.strip("<>+−-%.0123456789")


def _grid(table: Table) -> str:
    """Figures need no wrapping, and rich would be slow to lay out thousands."""
    rows = [table.header, *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)


def _table(console: Console, table: Table) -> RichTable:
    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(table.header):
        figures = all(_is_figure(row[index]) for row in table.rows)
        drawn.add_column(_text(console, heading), justify="right" if figures else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*(_text(console, cell) for cell in row))
    return drawn
