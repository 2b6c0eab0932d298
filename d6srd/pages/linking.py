"""Writes each link's target into the pages, and puts each embedded note in its place."""

import posixpath
import re
from copy import deepcopy
from functools import cache
from itertools import chain, takewhile
from urllib.parse import unquote

from lxml import etree, html

from d6srd.cache import Memo
from d6srd.errors import Problem, Problems
from d6srd.media_types import media_type
from d6srd.pages.links import Resolver, Target
from d6srd.pages.page import ADDRESSES, Link, Page, from_tree, to_tree
from d6srd.pages.parsing import HEADINGS, LINK
from d6srd.pages.source_lines import place_of
from d6srd.project import Project

MOST_EMBEDDED = 5_000_000  # characters in one page; past it, an embed is a link

_EMBED = "data-embed"
_BARE_LINK = re.compile(rf'<a href="" {LINK}="\d+">')
_SIZE = re.compile(r"(?:^|\|) *(\d+)(?:x\d+)? *$")  # Obsidian's ![[map.png|300]] and ![Map|300](map.png)


def link_pages(
    project: Project, pages: dict[str, Page], resolver: Resolver, memo: Memo, problems: Problems
) -> tuple[dict[str, Page], set[str]]:
    """The pages, and the paths that they link to. A dead link is a warning, and becomes plain text."""
    linked, used = {}, set[str]()
    for path, page in pages.items():
        targets = [resolver.resolve(link, page) for link in page.links]
        used.update(target.path for target in targets)
        for link, fault in dict.fromkeys(zip(page.links, (target.fault for target in targets), strict=True)):
            if fault:
                problems.warnings.append(Problem(fault, place_of(project, page.source, *_spellings(link))))
        hrefs = [_href(page, link, target, resolver) for link, target in zip(page.links, targets, strict=True)]
        linked[path] = _with_addresses(page, hrefs, memo) if hrefs else page
    return linked, used


def _spellings(link: Link) -> list[str]:
    """If Jinja made the address, a part of it may still be found."""
    address, _, fragment = link.address.partition("#")
    name = re.split("[/:]", address.rstrip("/"))[-1]
    return [link.address, unquote(link.address), f"#{fragment}" * bool(fragment), name]


def _href(page: Page, link: Link, target: Target, resolver: Resolver) -> str:
    if not target.path:
        return ""
    query = "".join(link.address.partition("#")[0].partition("?")[1:]) * (link.written in ("markdown", "html"))
    address, mark, fragment = page.href(resolver.url(target.path), target.anchor).partition("#")
    return address + query + mark + fragment


def _with_addresses(page: Page, hrefs: list[str], memo: Memo) -> Page:
    def write() -> str:
        tree = to_tree(page.html)
        for element in tree.xpath(f".//*[@{LINK}]"):
            at = int(element.attrib.pop(LINK))
            (_set_target if hrefs[at] else _make_text)(element, page.links[at], hrefs[at])
        return from_tree(tree)

    is_simple = all(href and "?" not in href for href in hrefs) and all(link.written != "embed" for link in page.links)
    if is_simple and len(pieces := _BARE_LINK.split(page.html)) == len(hrefs) + 1:  # most pages need no second parse
        tags = ["", *(f'<a href="{href}">' for href in hrefs)]
        return page._replace(html="".join(chain.from_iterable(zip(tags, pieces, strict=True))))
    return page._replace(html=memo.get(write, page.html, page.links, hrefs))


def _set_target(element: html.HtmlElement, link: Link, href: str) -> None:
    kind = media_type(path := href.partition("#")[0]).partition("/")[0]
    if link.written == "embed" and kind in ("image", "audio", "video"):
        element.clear(keep_tail=True)
        element.tag = "img" if kind == "image" else kind
        name = posixpath.splitext(posixpath.basename(unquote(path)))[0]
        element.set(*("alt", link.label or name) if kind == "image" else ("controls", "controls"))
    elif link.written == "embed" and (link.address.partition("#")[2].strip() == "" or "#" in href):
        element.set(_EMBED, "")
    element.set(ADDRESSES[element.tag], href)
    if element.tag == "img" and (size := _SIZE.search(alt := element.get("alt", ""))) and ("|" in alt or link.label):
        element.attrib.update({"width": size[1], "alt": alt[: size.start()] or posixpath.basename(link.address)})


def _make_text(element: html.HtmlElement, link: Link, href: str) -> None:
    if link.written == "wiki" and not link.label:
        element.text = f"[[{link.address}]]"
    elif element.tag == "img":
        element.text = element.get("alt", "")
    if element.tag == "script":
        element.drop_tree()
    elif anchor := element.get("id"):  # other links may lead to it
        element.attrib.clear()
        element.tag = "span"
        element.set("id", anchor)
    else:
        element.drop_tag()


def embed_notes(pages: dict[str, Page]) -> dict[str, Page]:
    """The pages, with the text of each note, section or block that they embed."""
    by_url = {page.url: page for page in pages.values()}
    tree_of = cache(lambda url: to_tree(by_url[url].html))

    def with_embeds(page: Page) -> Page:
        room = MOST_EMBEDDED

        def fill(tree: html.HtmlElement, within: tuple[tuple[str, str], ...]) -> None:
            nonlocal room
            for link in tree.xpath(f".//a[@{_EMBED}]"):
                del link.attrib[_EMBED]
                target = page.follow(link.get("href"))
                if target and target[0] in by_url and target not in within and room > 0 and len(within) < 8:
                    box = _excerpt(tree_of(target[0]), target[1], by_url[target[0]], page)
                    room -= len(from_tree(box)) + 100
                    fill(box, (*within, target))
                    _put_in_place_of(link, box)

        fill(tree := to_tree(page.html), ((page.url, ""),))
        return page._replace(html=from_tree(tree))

    return {path: with_embeds(page) if _EMBED in page.html else page for path, page in pages.items()}


def _excerpt(tree: html.HtmlElement, anchor: str, note: Page, host: Page) -> html.HtmlElement:
    """A copy for another page, which claims none of the note's anchors or entries."""
    parts = tree.xpath(".//*[@id = $id]", id=anchor)[:1] if anchor else list(tree)
    box = html.Element("div", {"class": "embed"})
    if anchor and parts and parts[0].tag in HEADINGS:
        above = HEADINGS[: HEADINGS.index(parts[0].tag) + 1]
        parts.extend(takewhile(lambda each: each.tag not in above, parts[0].itersiblings()))
    box.extend(map(deepcopy, parts))
    for item in box.xpath("li | td | th | dt | dd"):
        item.tag = "div"
    for element in box.xpath(".//a[@class = 'headerlink']"):
        element.drop_tree()
    etree.strip_attributes(box, "id", "data-rule")
    for element in box.iter(*ADDRESSES):
        if (name := ADDRESSES[element.tag]) in element.attrib and (target := note.follow(element.get(name))):
            element.set(name, host.href(*target))
    for title in box.findall(".//h1"):
        title.tag = "a"
        title.attrib.update({"class": "embed-title", "href": host.href(note.url)})
    return box


def _put_in_place_of(link: html.HtmlElement, box: html.HtmlElement) -> None:
    box.tail, parent = link.tail, link.getparent()
    parent.replace(link, box)
    for paragraph in box.iterancestors("p"):  # which may not hold blocks
        paragraph.tag = "div"
