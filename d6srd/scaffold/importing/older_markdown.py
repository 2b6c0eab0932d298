"""What parsers from before CommonMark forgive, and their authors therefore never saw to be wrong."""

import re

from d6srd.scaffold.importing.code import hide_code, show, tokens
from d6srd.scaffold.importing.page import Page

_RULE = re.compile(r"[-|:+ \t]*-[-|:+ \t]*")
_NUMBERED = re.compile(r" {0,3}\d{1,9}\. \S")


def convert_older_markdown(page: Page, *, headless_tables: bool = False) -> None:
    convert_tables(page, headless=headless_tables)
    page.replace("headings with no space after the #", r"^#(?=[^\s#])(?<![^\n]\n#)", "# ")
    if re.search(r"[^\w\s*]\*\*\w", page.text):
        page.replace("bold text that runs into a word", r"\*\*([^\s*][^*\n]*)\*\*(?=(\w?))", _bold)
    if re.search(r"\n {0,3}\d+\. .*\n {0,3}\d+\. ", page.text):
        _part_lists_from_paragraphs(page)


def _bold(found: re.Match[str]) -> str:
    """CommonMark does not end it between a mark and a letter, as in `**Cost:**3`."""
    return f"<strong>{found[1]}</strong>" if found[2] and re.match(r"[^\w\s]", found[1][-1]) else found[0]


def _part_lists_from_paragraphs(page: Page) -> None:
    """In CommonMark, only a list that starts at 1 may follow its paragraph with no blank line. A 2d6 table does not."""
    lines = page.text.split("\n")
    for token in tokens(page.text):
        if token.type == "paragraph_open" and token.map and not token.level:
            numbered = [number for number in range(*token.map) if _NUMBERED.match(lines[number])]
            if len(numbered) > 1:
                lines[numbered[0]] = f"\n{lines[numbered[0]]}"
                page.report.changes["lists with no blank line above them"] += 1
    page.text = "\n".join(lines)


def convert_tables(page: Page, *, headless: bool = False) -> None:
    """The line under a heading row needed no mark for each column, and kramdown needs no such row at all.

    It also adds a column for a row that is wider than the rest.
    """
    if not re.search(r"\|.*\n.*\|", page.text):
        return
    lines = hide_code(page.text).split("\n")
    for token in reversed(tokens(page.text)):
        start, end = token.map if token.type in ("paragraph_open", "table_open") and token.map else (0, 0)
        rows = [line.strip() for line in lines[start:end]]
        if token.type == "table_open" and not (headless and _is_ragged(rows)):
            continue
        if (
            len(rows) > 1
            and all("|" in row for row in rows)
            and (_RULE.fullmatch(rows[1]) or (headless and rows[0][0] == "|"))
        ):
            indent = lines[start].removesuffix(lines[start].lstrip())
            cells = [_cells(row) for row in rows if not _RULE.fullmatch(row)]
            width = max(map(len, cells), default=1)
            head = cells.pop(0) if _RULE.fullmatch(rows[1]) and cells else []
            table = [head + [" "] * (width - len(head)), ["---"] * width, *cells]
            lines[start:end] = [f"{indent}|{'|'.join(row)}|" for row in table]
            page.report.changes["tables that GitHub would not read"] += 1
    page.text = show("\n".join(lines))


def _cells(row: str) -> list[str]:
    return re.split(r"(?<!\\)\|", row.removeprefix("|").removesuffix("|"))


def _is_ragged(rows: list[str]) -> bool:
    return any("".join(_cells(row)[len(_cells(rows[1])) :]).strip() for row in rows)
