"""Mends the cases in which WeasyPrint's tags would fail PDF/UA-1."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

_SVG = "{http://www.w3.org/2000/svg}"


def describe_drawings(root: Element) -> None:
    """A browser reads out an inline drawing's aria-label; WeasyPrint looks only for a title."""
    for drawing in root.iterfind(f".//{_SVG}svg[@aria-label]"):
        SubElement(drawing, f"{_SVG}title").text = drawing.get("aria-label")


def drop_inner_links(document: Any) -> None:
    """WeasyPrint repeats a link for each element inside it, under tags that a link may not have."""
    for page in document.pages:
        page.links = [(*link, box) for *link, box in page.links if box.element_tag.partition(":")[0] == "a"]


def list_definitions(root: Element, document: Any) -> None:
    """A list may hold only items, so a div that groups a term with its definition is tagged as one."""
    groups = root.findall(".//dl/div")
    tags = dict.fromkeys(groups, "li") | {part: "span" for group in groups for part in group}
    for page in document.pages if tags else ():
        for box in page._page_box.descendants():
            if box.element in tags and box.element_tag in ("div", "dt", "dd"):
                box.element_tag = tags[box.element]
