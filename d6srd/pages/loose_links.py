"""Links that work on GitHub, in Jekyll or in Obsidian, spelt as MkDocs needs them.

They may name a folder, drop or change the extension, differ in letter case, stand in raw HTML, or be [[wiki links]].
"""

import posixpath
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote, unquote, urlsplit

from markdown.extensions.toc import slugify_unicode, unique

from d6srd.pages.markdown import CODE
from d6srd.pages.pages import Page, is_page, page_path
from d6srd.pages.titles import headings, natural_order
from d6srd.project import Project

_LINK = re.compile(
    rf"""(?=[`~\]\[!<\n])(?:{CODE}
      | (?P<before> \]\( | \n\[[^\]^\n]+\]:[ ]* | (?P<html><(?:a|img|source|video|audio)\b[^>]*?\s(?:href|src)=["']))
        (?P<address> (?(html) [^"']+ | (?: <[^>\n]+> | (?:[^\s()]|\([^()\n]*\)|[ ](?![ "'(]))+ )))
      | (?P<embed>!?)\[\[(?P<name>[^\[\]|\n]+?)(?:\\?\|(?P<text>[^\[\]\n]+))?\]\](?!\())""",
    re.VERBOSE,
)
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")


def _fold(path: str) -> str:
    """A Mac ignores letter case, and stores accents apart from their letters."""
    return unicodedata.normalize("NFC", path).casefold()


class LooseLinks:
    def __init__(self, project: Project, pages: Iterable[Page]) -> None:
        self._pages = {page.path: page for page in pages}
        self._urls = {posixpath.normpath(page.url): path for path, page in self._pages.items()}
        self._paths = dict.fromkeys([*self._pages, *map(page_path, project.content)])
        self._spelt: dict[str, str] = {}  # each path, by every way to write it from the root
        self._named: dict[str, str] = {}  # and by its last part alone

    def mend(self, page: Page) -> Page:
        def mended(link: re.Match[str]) -> str:
            if link["name"]:
                return self._wiki_link(page, link)
            if link["code"]:
                return link[0]
            if _SCHEME.match(address := link["address"].strip("<> ")):
                return link["before"] + _parsable(link["address"])
            return link["before"] + (self._address(page, address, in_html=bool(link["html"])) or link["address"])

        return replace(page, markdown=_LINK.sub(mended, page.markdown))

    def _address(self, page: Page, address: str, *, in_html: bool) -> str | None:
        """None if it works as it is, or leads nowhere however it is read."""
        typed, _, fragment = (unquote(part) for part in address.partition("#"))
        path = _from(posixpath.dirname(page.path), typed) if typed else page.path
        if not in_html and path in self._paths and typed[:1] != "/" and "\\" not in typed:  # the usual link, kept quick
            anchor = self._anchor(path, fragment)
            return None if anchor[1:] == fragment else address.partition("#")[0].replace(" ", "%20") + anchor
        if not (target := self._target(path, _from(page.url, typed), in_html=in_html)):
            return None
        anchor = self._anchor(target, fragment)
        if not typed:
            return anchor
        if in_html:  # which MkDocs leaves alone, so it must be a URL
            url = self._pages[target].url if target in self._pages else target
            return quote(posixpath.relpath(f"/{url}", f"/{page.url}")) + "/" * is_page(target) + anchor
        return _relative(page, target) + anchor

    def _target(self, path: str, url: str, *, in_html: bool) -> str | None:
        """An address may start from the page's file or from its URL. A reading that MkDocs would take comes first."""
        by_path = path if path in self._paths else None
        by_url = url if url in self._paths and not is_page(url) else self._urls.get(url)
        return (by_url or by_path if in_html else by_path or by_url) or self._find(path)

    def _wiki_link(self, page: Page, link: re.Match[str]) -> str:
        name, _, heading = (part.strip() for part in link["name"].partition("#"))
        nearby = self._find(_from(posixpath.dirname(page.path), name)) if name else page.path
        if not (target := nearby or self._find(name) or self._named.get(_fold(name))):
            return link[0]  # a note that is yet to be written, or dice for a virtual tabletop
        if link["embed"] and not is_page(target):
            return f"![{posixpath.splitext(posixpath.basename(name))[0]}]({_relative(page, target)})"
        anchor = "" if heading.startswith("^") else self._anchor(target, heading)  # ^ names a block, which has no id
        return f"[{link['text'] or heading.lstrip('^') or name}]({_relative(page, target)}{anchor})"

    def _find(self, path: str) -> str | None:
        if not self._spelt:
            self._list_spellings()
        return self._spelt.get(_fold(path))

    def _list_spellings(self) -> None:
        """A folder stands for its first page, unless a file has that name."""
        folders: dict[str, str] = {}
        for path in sorted(self._paths, key=lambda path: [natural_order(part) for part in path.split("/")]):
            stem, suffixes = path.removesuffix(".md"), ("", ".md", ".markdown", ".html") if is_page(path) else ("",)
            for spelling in (_fold(stem + suffix) for suffix in suffixes):
                self._spelt.setdefault(spelling, path)
                self._named.setdefault(posixpath.basename(spelling), path)
            folder = path if path in self._pages else ""
            while folder:
                folder = posixpath.dirname(folder)
                folders.setdefault(_fold(folder) or ".", path)
        self._spelt = folders | self._spelt

    def _anchor(self, path: str, fragment: str) -> str:
        """GitHub keeps doubled hyphens and numbers a repeated heading with one; Obsidian writes the heading out."""
        if not fragment:
            return ""
        slug = slugify_unicode(fragment, "-")
        if path in self._pages and (slug != fragment or slug[-1].isdigit()):
            markdown = self._pages[path].markdown
            ids = _heading_ids(markdown)
            guesses = () if f'"{fragment}"' in markdown else (slug, re.sub(r"-(\d+)$", r"_\1", slug))
            fragment = next((guess for guess in guesses if guess in ids), fragment)
        return "#" + fragment.replace(" ", "%20")


@lru_cache(maxsize=2048)
def _heading_ids(markdown: str) -> set[str]:
    ids: set[str] = set()
    for heading in headings(markdown):
        unique(slugify_unicode(heading.text, "-"), ids)
    return ids


def _parsable(url: str) -> str:
    """MkDocs stops at a stand-in such as https://[your site]/."""
    try:
        urlsplit(url.strip("<> "))
    except ValueError:
        return quote(url, safe=":/<>")
    return url


def _from(folder: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(folder, address.replace("\\", "/"))).lstrip("/") or "."


def _relative(page: Page, path: str) -> str:
    return quote(page.relative(path))
