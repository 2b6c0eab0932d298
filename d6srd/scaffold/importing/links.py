"""Points links at the files that their old addresses meant, where our build would not find those itself."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from d6srd.loading import slug
from d6srd.pages.page import is_elsewhere, relative_path
from d6srd.scaffold.importing.page import Page, safe_path

if TYPE_CHECKING:
    from d6srd.scaffold.importing.site import Site

# Copied unless it was held back.
MEDIA = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".pdf", ".epub"}
MEDIA |= {".mp3", ".ogg", ".wav", ".m4a", ".flac", ".mp4", ".webm", ".mov"}
# Copied if a page links to it. No other kind of file is, so scripts that build a site and their keys stay behind.
_DOWNLOADS = {".zip", ".txt", ".csv", ".tsv", ".json", ".rtf", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods"}
_DOWNLOADS |= {".pptx", ".mobi", ".afpub", ".indd", ".idml", ".psd", ".ttf", ".otf", ".ico"}
_DOWNLOADS |= {".html", ".htm", ".css", ".js"}

_LINK = r"""(?x)
    (?P<before> \]\([ ]* | ^[ ]{0,3}\[[^\]^\n]+\]:[ ]* | (?P<html><\w+\b[^<>]*?\s(?:href|src|data)=["']))
    (?P<address> (?(html) [^"'\n]+ | (?: <[^>\n]+> | (?:[^\s()]|\([^()\n]*\)|[ ](?![ "'(]))+ )))
  | \[\[(?P<note>[^\[\]|#\n]+\.\w+)"""


def file_at(address: str, folder: Path, root: Path) -> Path:
    """`~/` and `@/` are what bundlers usually call a site's src/, and `@site/` its root."""
    address = re.sub(r"^[~@]/", "/src/", address.removeprefix("@site"))
    return Path(os.path.normpath(root / address.lstrip("/") if address.startswith("/") else folder / address))


def plain_address(path: str) -> str:
    """What all the ways to write a page's address have in common.

    >>> plain_address("/Rules/README.md"), plain_address("rules.html"), plain_address("index.md")
    ('rules', 'rules', '')
    """
    return re.sub(r"(?:^|/)(?:index|readme)$", "", re.sub(r"\.(?:md|markdown|html?)$", "", safe_path(path).lower()))


def _slugged(path: str) -> str:
    """Most generators publish `Hit Points.mdx` at `hit-points`, each with its own idea of punctuation."""
    return "/".join(slug(part).replace("-", "") for part in plain_address(path.removesuffix(".mdx")).split("/"))


class Links:
    def __init__(self, site: "Site", pages: list[Page]) -> None:
        self._site = site
        self.used: set[Path] = set()  # the files, other than pages, that links lead to
        last = sorted(pages, key=lambda page: not page.is_draft)
        self._files = {page.file: page for page in pages}
        self._urls = {plain_address(url): page for page in last for url in (*page.redirects, page.name, *page.urls)}
        self._urls |= {plain_address(page.urls[0]): page for page in last}
        self._slugs = {_slugged(url): page for url, page in self._urls.items()}
        self._folders = {
            _slugged(str(folder)): page
            for page in reversed(pages)
            for folder in Path(safe_path(page.urls[0])).parents
            if folder.name and not page.is_draft
        }
        self._others = {path.lower(): file for file, path in site.other_files.items()}
        self._named = {file.name.lower(): file for file in site.other_files}
        self._new_urls = {plain_address(path) for path in (*(page.path for page in pages), *site.other_files.values())}
        self._notes = {plain_address(page.file.name): page for page in last}

    def mend(self, page: Page) -> None:
        page.replace("links", _LINK, lambda link: self._mended(page, link))

    def find(self, page: Page, address: str) -> Page | Path | None:
        """What an address led to from a page, or from a file that lists the menu."""
        if is_elsewhere(address):
            return None
        file = file_at(address, page.file.parent, self._site.root)
        paths = list(self._readings(page, address))
        found: list[Page | Path | None] = [self._urls.get(plain_address(path)) for path in paths]
        found += [self._others.get(safe_path(path).lower()) for path in paths]
        by_file = self._files.get(file) or (file if file in self._site.other_files else None)
        found.insert(0 if self._site.links_start_at_the_page else len(found), by_file)
        found += [table.get(_slugged(path)) for table in (self._slugs, self._folders) for path in paths]
        if self._site.finds_by_name:
            found += [self._named.get(address.lower()), self._notes.get(plain_address(address))]
        return next(filter(None, found), None)

    def _readings(self, page: Page, address: str) -> Iterator[str]:
        bases = ("/" + safe_path(base) for base in self._site.bases if safe_path(base))
        from_root = [f"{address}/"[len(base) :] for base in bases if f"{address}/".startswith(f"{base}/")] + [address]
        starts = (posixpath.dirname(page.name), page.urls[0], posixpath.dirname(page.urls[0].rstrip("/")))
        nearby = [] if address.startswith("/") else [posixpath.join(start, address) for start in starts]
        yield from nearby + from_root if self._site.links_start_at_the_page else from_root + nearby

    def _mended(self, page: Page, link: re.Match[str]) -> str:
        if link["note"]:
            self._use(self._named.get(posixpath.basename(link["note"]).lower()))
            return link[0]
        address = link["address"].strip("<> ")
        typed, mark, anchor = address.partition("#")
        typed = unquote(typed.partition("?")[0])
        target = typed and self.find(page, typed)
        if isinstance(target, Page):
            path = target.path
        elif target and self._use(target):
            path = self._site.other_files[target]
        else:
            if typed and not is_elsewhere(typed) and self._stays_behind(page, typed):
                page.cannot_convert(address, "this file was not copied")
            return link[0]  # the build names each dead link
        if self._works_as_it_is(posixpath.dirname(page.path), typed, path):
            return link[0]
        return link["before"] + quote(relative_path(path, page.path)) + mark + anchor.replace(" ", "%20")

    def _works_as_it_is(self, here: str, typed: str, path: str) -> bool:
        """Our build reads a link from its page, and then from the root. A folder stands for its first page."""
        for reading in map(posixpath.normpath, (posixpath.join(here, typed), typed)):
            if reading.startswith(".."):
                return False
            if (url := plain_address(reading)) in self._new_urls or plain_address(path).startswith(f"{url}/"):
                return url == plain_address(path) or url not in self._new_urls
        return False

    def _stays_behind(self, page: Page, typed: str) -> bool:
        site = self._site
        starts = (site.root, site.docs, *(site.root / folder for folder in site.static))
        files = (file_at(typed, folder, start) for start in starts for folder in (page.file.parent, start))
        return any(map(os.path.isfile, files))

    def _use(self, file: Path | None) -> bool:
        if file and file.suffix.lower() in MEDIA | _DOWNLOADS:
            self.used.add(file)
        return file in self.used
