"""Reads a CSV file, as spreadsheets save it, as one collection: a row is an entry, and a column a key."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from d6srd.errors import D6srdError, Place, Problem, Problems
from d6srd.files import read_text
from d6srd.loading.document import Document, first_problems
from d6srd.loading.names import fold, slug
from d6srd.loading.reader import MOST_VALUES, check_size
from d6srd.loading.unquoted import Unquoted

SPREADSHEETS = (".csv", ".tsv")
MOST_ROWS = 20_000  # each becomes an entry, which a build validates, links, indexes and writes as JSON
MOST_TITLE_ROWS = 20  # above the headings

_SEPARATORS = ",;\t"
_ALWAYS_TEXT = ("id", "name", "text", "markdown", "aliases", "terms")
_FAILED_FORMULA = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!|SPILL!)|Err:5\d\d")
# A number as it is written where decimals follow a point, and where they follow a comma. 007 is a name.
_NUMBER = r"[-+]?(?:0|[1-9][0-9]{0,14}|[1-9][0-9]{0,2}(?:[%s ’][0-9]{3}){1,4})(?:[%s][0-9]{1,15})?(?:E[-+][01][0-9])?"
_NUMBERS = {mark: re.compile(_NUMBER % (thousands, mark)) for mark, thousands in (".,", ",.")}
_RAISED = re.compile("[²³¹⁰-₉①-⑳]")  # these would pass for plain digits
_SUMS = ("total", "totals", "grandtotal", "sum")


class _Row(NamedTuple):
    number: int  # as a spreadsheet counts
    line: int  # as an editor does, since a cell may hold line ends
    cells: list[str]


def read_spreadsheet(file: Path) -> Document:
    """`Magic Items.csv` gives {"magic_items": {id: entry}}. An empty cell, or a dash, is a key left out."""
    separator, rows = _rows(file)
    top = _headings(rows)
    assert top
    rows = [row for row in rows if row.number > top.number and row.cells != top.cells]
    if len(rows) > MOST_ROWS:
        message = f"the file has over {MOST_ROWS:,} rows; keep only those that the game needs"
        raise D6srdError(Problem(message, Place(file, rows[MOST_ROWS].line)))
    sheet = _Sheet(file, top, rows, separator)
    document = sheet.document(re.sub(r" - |[^\w-]+", "_", unicodedata.normalize("NFC", file.stem).strip().lower()))
    Problems(first_problems(sheet.problems)).raise_any()
    return document


def _rows(file: Path) -> tuple[str, list[_Row]]:
    """The separator is the one under which there is a column of names."""
    check_size(file, file.stat().st_size)
    text = unicodedata.normalize("NFC", read_text(file, "save it as “CSV UTF-8”"))
    if "\0" in text:
        raise D6srdError(Problem("this is not UTF-8 text; save it as “CSV UTF-8”", Place(file)))
    head = "\n".join(text.split("\n", MOST_TITLE_ROWS)[:MOST_TITLE_ROWS])[: csv.field_size_limit()]
    found = {each: top for each in _SEPARATORS if (top := _headings(list(_split(head, each, file, strict=False))))}
    if not found:
        message = "no column is headed `name`; add a row of headings, with commas or semicolons between them"
        raise D6srdError(Problem(message, Place(file)))
    separator = max(found, key=lambda each: (-found[each].number, len(found[each].cells)))
    return separator, list(_split(text, separator, file, strict=True))


def _split(text: str, separator: str, file: Path, *, strict: bool) -> Iterator[_Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    number, line, values, width = 1, 1, 0, 0
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield _Row(number, line, cells)
                width = max(width, len(cells))
            if (values := values + (width if any(cells) else len(cells))) > MOST_VALUES:  # a short row's are empty
                raise D6srdError(Problem(f"the file has over {MOST_VALUES:,} cells; split it", Place(file, line)))
            number, line = number + 1, reader.line_num + 1
    except csv.Error:
        message = 'a cell that starts with a quote must end with one, and double those within it: "a 6"" blade"'
        if len(text) > (most := csv.field_size_limit()):
            message = f"a cell may hold up to {most:,} characters, and {message}"
        raise D6srdError(Problem(message, Place(file, line, cell=f"row {number}"))) from None


def _headings(rows: list[_Row]) -> _Row | None:
    """Any rows above them are a title, such as the `sep=;` that Excel obeys."""
    return next((row for row in rows[:MOST_TITLE_ROWS] if "name" in map(fold, row.cells)), None)


def _letters(column: int) -> str:
    """
    >>> _letters(0), _letters(25), _letters(26)
    ('A', 'Z', 'AA')
    """
    return (_letters(column // 26 - 1) if column > 25 else "") + ascii_uppercase[column % 26]


@lru_cache(maxsize=4096)  # a column has few different values
def _numbers(cell: str) -> dict[str, float]:
    """What a cell would be under each decimal mark.

    >>> _numbers("1,200"), _numbers("−0,5"), _numbers("007")
    ({'.': 1200, ',': 1.2}, {',': -0.5}, {})
    """
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-") if not _RAISED.search(cell) else cell
    marks = (mark for mark, pattern in _NUMBERS.items() if pattern.fullmatch(plain))
    found = {mark: float(re.sub(rf"[^\d{mark}E-]", "", plain).replace(",", ".")) for mark in marks}
    return {mark: int(number) if number.is_integer() else number for mark, number in found.items()}


class _Sheet:
    def __init__(self, file: Path, top: _Row, rows: list[_Row], separator: str) -> None:
        self.file, self.top, self.rows, self.problems = file, top, rows, Problems()
        self.keys: dict[int, str] = {}
        self.headings: dict[int, Place] = {}
        taken = set()
        for column, heading in enumerate(top.cells):
            if (key := slug(heading).replace("-", "_")) and fold(key) in taken:
                self.refuse(top, column, f"two columns are headed '{heading}'; keep one")
            elif key:
                taken.add(fold(key))
                self.keys[column] = key
                self.headings[column] = self.place(top, column)
        self.decimal_mark = self._decimal_mark(separator)

    def _decimal_mark(self, separator: str) -> str:
        """The one that the file's numbers show, if they agree. Between commas, `1,2` may be a list, but not `0,5`."""
        columns = [column for column, key in self.keys.items() if key not in _ALWAYS_TEXT]
        cells = {row.cells[column] for row in self.rows for column in columns if column < len(row.cells)}
        sure = ((cell, next(iter(found))) for cell in cells if len(found := _numbers(cell)) == 1)
        marks = {mark for cell, mark in sure if mark == "." or separator != "," or re.match(r"\W?0,|.*\.|.*,0", cell)}
        return marks.pop() if len(marks) == 1 else ""

    def document(self, name: str) -> Document:
        document, columns = Document({name: {}}, {(): Place(self.file)}), {key: at for at, key in self.keys.items()}
        document.places[name,] = self.place(self.top, columns["name"])
        rows: dict[str, _Row] = {}
        for row in self.rows:
            entry = dict(self._values(row))
            named_by = "id" if "id" in entry else "name"
            entry_id = slug(entry.pop("id", None) or entry.get("name", ""))
            if not entry_id or ("name" not in entry and named_by == "name"):
                self.refuse(row, columns[named_by], "this row has no name with a letter or a digit; give it one")
            elif named_by == "name" and row is self.rows[-1] and fold(entry_id) in _SUMS:
                self.refuse(row, columns["name"], "this looks like a row of totals; delete it, or give it an `id`")
            elif (first := rows.setdefault(entry_id, row)) is not row:
                advice = "rename one, or tell them apart in a column headed `id`"
                self.refuse(row, columns[named_by], f"row {first.number} has the id '{entry_id}' too; {advice}")
            else:
                document.data[name][entry_id] = entry
                document.places[name, entry_id] = Place(self.file, row.line, cell=f"row {row.number}")
                document.places |= {(name, entry_id, key): self.place(row, at) for key, at in columns.items()}
        return document

    def _values(self, row: _Row) -> Iterator[tuple[str, Any]]:
        for column, cell in enumerate(row.cells):
            if cell and column not in self.keys:
                advice = "give it one, or put a cell that holds the separator in quotes"
                self.refuse(row, column, f"'{cell:.40}' is in a column with no heading; {advice}")
            elif _FAILED_FORMULA.fullmatch(cell):
                advice = "mend it there, or format the cell as text if it starts with + or ="
                self.refuse(row, column, f"{cell} is a formula that failed in the spreadsheet; {advice}")
            elif cell and self.keys[column] == "name":
                yield "name", Unquoted(" ".join(cell.split()))  # a long one may be wrapped by hand
            elif cell and cell not in "-–—":
                yield (key := self.keys[column]), Unquoted(cell) if key in _ALWAYS_TEXT else self._value(row, column)

    def _value(self, row: _Row, column: int) -> Any:
        found = _numbers(cell := row.cells[column])
        if self.decimal_mark in found:
            return found[self.decimal_mark]
        if len(numbers := set(found.values())) == 1 and "." in found:
            return numbers.pop()
        if len(numbers) > 1:
            readings = " or ".join(map(str, sorted(numbers, reverse=True)))
            self.refuse(row, column, f"'{cell}' may be {readings}; write it with no thousands mark, or another decimal")
        elif numbers:
            self.refuse(
                row, column, f"'{cell}' may be a number or a list; write {found[',']} or {cell.replace(',', ', ')}"
            )
        return Unquoted(cell)

    def place(self, row: _Row, column: int) -> Place:
        name = f" ({self.top.cells[column]})" if column in self.keys else ""
        cell = f"row {row.number}, column {_letters(column)}{name}"
        return Place(self.file, row.line, column + 1, cell, self.headings.get(column))

    def refuse(self, row: _Row, column: int, message: str) -> None:
        self.problems.append(Problem(message, self.place(row, column)))
