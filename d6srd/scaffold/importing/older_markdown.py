"""What parsers from before CommonMark forgive, and their authors therefore never saw to be wrong."""

import re

from d6srd.scaffold.importing.code import tokens
from d6srd.scaffold.importing.page import Page

_NUMBERED = re.compile(r" {0,3}\d{1,9}\. \S")


def convert_older_markdown(page: Page) -> None:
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
