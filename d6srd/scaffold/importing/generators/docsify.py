"""Docsify: its sidebars, cover, routes and tips."""

import posixpath
import re
from pathlib import Path

from d6srd.files import read_text
from d6srd.pages.titles import name_as_title
from d6srd.scaffold.importing.components import callout
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.links import Links, file_at
from d6srd.scaffold.importing.mdx import literal_after
from d6srd.scaffold.importing.menu import Group, Menu, index_of
from d6srd.scaffold.importing.older_markdown import convert_older_markdown
from d6srd.scaffold.importing.page import Page, without_front_matter
from d6srd.scaffold.importing.site import Site

_THEME = ("_sidebar.md", "_navbar.md", "_coverpage.md", "_footer.md", "_404.md")
_OPTIONS = (
    r"""(?P<picture>!?)\[(?P<text>[^\]\n]*)\]\((?P<address>[^\s)]+) +(?P<quote>["'])(?P<options>:.*?)(?P=quote)\)"""
)


class Docsify(Site):
    generator = "Docsify"
    config_files = _THEME[:3]
    page_pattern = r"^[?!]> |\]\(/?#/"

    @classmethod
    def config_file_in(cls, folder: Folder, root: Path) -> Path | None:
        page = root / "index.html"
        is_docsify = folder.has_settings(page) and b"$docsify" in page.read_bytes()
        return page if is_docsify else super().config_file_in(folder, root)

    def set_up(self) -> None:
        self._script = self.folder.settings_text(self.root / "index.html")
        self.links_start_at_the_page = literal_after("relativePath:", self._script) is True
        self.docs = (
            self.subfolder(base) if (base := self._setting("basePath")) and self.subfolder(base).is_dir() else self.root
        )
        found = {
            "title": r"<title>(?!Document<)(.+?)</title>",
            "description": r'name="description" content="(?!Description")(.+?)"',
            "language": r'<html lang="(.+?)"',
        }
        self.about = {key: match[1] for key, each in found.items() if (match := re.search(each, self._script))}
        self.about.setdefault("title", self._setting("name"))

    def _setting(self, key: str) -> str:
        value = literal_after(f"{key}:", self._script.partition("$docsify")[2])
        return value if isinstance(value, str) else ""

    def is_theme(self, name: str) -> bool:
        return posixpath.basename(name) in _THEME or name in map(
            self._setting, ("loadSidebar", "loadNavbar", "coverpage")
        )

    def place(self, pages: list[Page]) -> None:
        named = {page.name: page for page in pages}
        if home := named.get(self._setting("homepage").lstrip("./")):
            home.path = "index.md"
            home.urls.append("/")
        for name, file in self.names.items():
            if file.name == "_coverpage.md" or name == self._setting("coverpage"):
                folder, cover = posixpath.dirname(name), Page(file, name, self.report)
                cover.replace("cover pages", r"^!\[(?:color)?\]\(.*\)\s*\Z|^!\[color\].*", "")  # its background
                first = (not folder and home) or named.get(posixpath.join(folder, "README.md"))
                if first:  # the cover stood above it, and has the one main heading
                    if cover.heading:
                        first.replace("cover pages", r"^# ", "## ")
                    first.text = f"{cover.text.rstrip()}\n\n{first.text}"
                else:
                    cover.path = posixpath.join(folder, "index.md")
                    pages.append(cover)

    def convert(self, page: Page) -> None:
        page.replace("links' options", _OPTIONS, lambda found: self._without_options(page, found))
        page.replace("links' options", r""" +(["']):[a-z].*?\1(?=\))""", "")
        page.replace("routes", r"""(?<=\]\()/?#/|(?<=href=["'])/?#/|(?<=\]: )/?#/""", "/")
        page.replace("routes", r"""((?:\]\(|href=["']|\]: )(?!\w+:)[^\s)?"']*)\?id=(?:_(?=\d))?""", r"\1#")
        tips = {"?": "tip", "!": "warning"}
        block = r"^( *)([?!])> ?(.*(?:\n(?! *[?!]>|#| *[-*+] ).*\S.*)*)"
        page.replace("callouts", block, lambda tip: re.sub("(?m)^", tip[1], callout(tips[tip[2]], "", tip[3])))
        page.replace("callouts", r"(> *\[!\w+)\|(?:.*?label:([^|\]]*))?.*?\]", r"\1] \2")
        page.replace("headings' options", r" *\{docsify-ignore(?:-all)?\}", "")
        page.replace("headings' options", r"^(#.*?) +:id=([\w-]+) *$", r"\1 {#\2}")
        convert_older_markdown(page)

    def _without_options(self, page: Page, found: re.Match[str]) -> str:
        link = f"{found['picture']}[{found['text']}]({found['address']})"
        file = file_at(found["address"], page.file.parent, self.docs)
        if ":include" in found["options"] and file.suffix == ".md":
            is_whole = file in self.folder.files and ":fragment" not in found["options"]
            return without_front_matter(read_text(file)) if is_whole else link + page.cannot_convert(found[0])
        size = re.search(r":size=(\d+%?)", found["options"])
        return f'{link}{{width="{size[1]}"}}' if size and found["picture"] else link

    def menu(self, pages: list[Page], links: Links) -> Menu:
        """The sidebar, with each folder's own in the place of that folder's first page, and then the top bar."""
        menu: Menu = []
        bars = [name for name in self.names if posixpath.basename(name) in (self._setting("loadSidebar"), *_THEME[:2])]
        for name in sorted(bars, key=lambda name: (name.endswith("_navbar.md"), name.count("/"))):
            self.convert(listing := Page(self.names[name], name, self.report))
            items = self.listed_menu(listing, links)
            if folder := posixpath.dirname(self.within(name)):
                index, items = index_of(folder, pages), _within(folder, items)
                if index and _put_in(menu, index, Group(index.title, [index, *items])):
                    continue
                items = [Group(name_as_title(folder), items)]
            menu += items
        return menu


def _within(folder: str, menu: Menu) -> Menu:
    kept = (Group(each.title, _within(folder, each.items)) if isinstance(each, Group) else each for each in menu)
    return [each for each in kept if isinstance(each, Group) or each.path.startswith(f"{folder}/")]


def _put_in(menu: Menu, page: Page, group: Group) -> bool:
    if page in menu:
        menu[menu.index(page)] = group
        return True
    return any(_put_in(each.items, page, group) for each in menu if isinstance(each, Group))
