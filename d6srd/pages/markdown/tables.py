"""GitHub drops the cells that a table has no column for. So do we, but not in silence."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit

from d6srd.pages.markdown.state import line_at

_TOO_WIDE = r"this row has more cells than its table has columns, so its end is lost; write \| for a bar in a cell"


def tables_plugin(md: MarkdownIt) -> None:
    md.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if (is_table := table(state, line, end, silent)) and not silent:
        width = len(_cells(line_at(state, line + 1)))
        rows = (line_at(state, at) for at in range(line + 2, state.line))
        wide = (row for row in rows if _may_be_wider(row, width) and "".join(_cells(row)[width:]).strip())
        state.env.setdefault("faults", []).extend((_TOO_WIDE, row.strip()) for row in wide)
    return is_table


def _may_be_wider(row: str, width: int) -> bool:
    return row.strip().removeprefix("|").removesuffix("|").count("|") >= width


def _cells(row: str) -> list[str]:
    return escapedSplit(row.strip().removeprefix("|").removesuffix("|"))
