"""Which tables sort, filter or roll, and so which pages load the scripts that do it."""

import re

LONG = 12  # rows

TABLE = re.compile(r"<table\b[^>]*>(?:(?!<table\b)[^<]*+<)*?/table>")

_FIRST_CELL = re.compile(r"<tr\b[^>]*>\s*<td\b[^>]*>(.*?)</td>", re.DOTALL)
_WORD = re.compile(r"(?:^|>)[^<>]*?(?:[^\W\d_a-zA-Z]|[a-zA-Z]{3})")
_UNSORTABLE = re.compile(r'<t[dh]\b[^>]*\b(?:col|row)span=|^<table\b[^>]*\bdata-sort="no"|</tbody>.*<tbody', re.DOTALL)


def is_long(table: str) -> bool:
    """Whether a table lists many named things. One whose rows are numbers or dice is read down, in its own order."""
    if table.count("<tr") <= LONG or "<thead" not in table or "<tbody" not in table or _UNSORTABLE.search(table):
        return False
    return sum(1 for cell in _FIRST_CELL.findall(table) if _WORD.search(cell)) >= LONG


def table_assets(body: str) -> dict[str, list[str]]:
    """The `scripts` and `styles` that a page needs for its tables."""
    needed = {"long": any(map(is_long, TABLE.findall(body))), "random": '<div class="random-table' in body}
    scripts = [f"assets/js/tables/{name}.js" for name, is_needed in needed.items() if is_needed]
    return {"scripts": scripts, "styles": ["assets/css/tables/tables.css"]} if scripts else {}
