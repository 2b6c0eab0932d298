"""What the EPUB and the vault share: a zip that is the same on every build, with a book's pictures in it."""

import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import tinyhtml5
from lxml import etree, html
from lxml.html import HtmlElement

_SVG = "http://www.w3.org/2000/svg"


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    """The first file is not compressed, as EPUB requires."""
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
        for at, (path, content) in enumerate(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # as on Unix, wherever it is built
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED if at else zipfile.ZIP_STORED)
    return made.getvalue()


def pictures(body: HtmlElement, files: Mapping[str, bytes | Path]) -> Iterator[tuple[HtmlElement, str, bytes]]:
    """Each picture in a chapter, with its path and content. A drawing in the page becomes a picture too."""
    for image in body.xpath(".//img[starts-with(@src, 'content/')]"):
        found = files[path := unquote(image.get("src")).removeprefix("content/")]
        yield image, path, found.read_bytes() if isinstance(found, Path) else found
    ElementTree.register_namespace("", _SVG)
    for drawing in body.xpath(".//svg[not(ancestor::svg)]"):
        image = html.Element("img", alt=drawing.get("aria-label", ""))
        drawing.set("style", f"background: white; font-family: sans-serif; {drawing.get('style', '')}")
        etree.strip_attributes(drawing, "xmlns", "xmlns:xlink")  # they are written anew
        # Only an HTML5 parser knows which of SVG's names have capitals.
        parsed = tinyhtml5.parse(html.tostring(drawing, encoding="unicode", with_tail=False))
        content = ElementTree.tostring(parsed.find(f".//{{{_SVG}}}svg"))
        image.tail = drawing.tail
        drawing.getparent().replace(drawing, image)
        yield image, f"drawing-{hashlib.sha256(content).hexdigest()[:8]}.svg", content
