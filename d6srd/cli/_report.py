"""Draws a report in the terminal. Its words are never read as markup or as control codes."""

import unicodedata

import click
from rich import box
from rich.console import Console
from rich.progress_bar import ProgressBar
from rich.table import Column
from rich.table import Table as RichTable
from rich.text import Text

from d6srd.dice import percent
from d6srd.games.reports import Bars, Report, Table

BAR_WIDTH = 30
_WIDEST = 10_000
_IN_ASCII = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "‘": "'", "’": "'", "“": '"', "”": '"', "→": "->", "·": "-"}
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
        table = _bars(console, part) if isinstance(part, Bars) else _table(console, part)
        # A grid too wide for the terminal runs past its edge, rather than lose digits.
        least = console.measure(table, options=console.options.update_width(_WIDEST)).minimum
        table.width = least if least > console.width else None
        console.print(table, crop=False)
    if report.notes:
        console.print()
    for note in report.notes:
        console.print(_text(console, note, "dim"))


def _text(console: Console, words: str, style: str = "") -> Text:
    """Words as this terminal can show them."""
    words = "".join(" " if unicodedata.category(mark) == "Cc" and mark != "\n" else mark for mark in words)
    if console.options.ascii_only:
        words = words.translate(_IN_ASCII)
    return Text(words.encode(console.encoding, "replace").decode(console.encoding), style)


def _bars(console: Console, bars: Bars) -> RichTable:
    grid = RichTable.grid(Column(overflow="fold"), Column(justify="right", no_wrap=True), Column(), padding=(0, 2))
    for label, chance in bars.chances.items():
        bar = ProgressBar(1, chance, min(BAR_WIDTH, console.width // 3), complete_style="cyan", finished_style="cyan")
        grid.add_row(_text(console, label), percent(chance), bar)
    return grid


def _table(console: Console, table: Table) -> RichTable:
    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(table.header):
        figures = all(row[index].strip("<>+−-%.0123456789") == "" for row in table.rows)
        drawn.add_column(_text(console, heading), justify="right" if figures else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*(_text(console, cell) for cell in row))
    return drawn
