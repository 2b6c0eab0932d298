"""Reads a book as a PDF viewer or an unzipping tool would."""

import zipfile
from functools import cache
from typing import NamedTuple

import pikepdf
from lxml import etree

from tests.pdf.viewing import run


class Line(NamedTuple):
    text: str
    size: float
    left: float
    right: float
    from_foot: float


@cache
def lines_of(file):
    """The lines of each page."""

    def line(found, height):
        left, _, right, bottom = map(float, found.get("bbox").split())
        text = "".join(found.xpath(".//char/@c"))
        return Line(text, float(found.find("font").get("size")), left, right, height - bottom)

    pages = etree.fromstring(run("mutool", "draw", "-q", "-F", "stext", "-o", "-", file)).iter("page")
    return [[line(each, float(page.get("height"))) for each in page.iter("line")] for page in pages]


def texts_of(file):
    return [" ".join(" ".join(line.text for line in lines).split()) for lines in lines_of(file)]


def outline(file):
    """The title and page of each outermost bookmark."""
    with pikepdf.open(file) as pdf:
        return [(item.title, pikepdf.Page(item.destination[0]).index + 1) for item in pdf.open_outline().root]


def unzipped(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
