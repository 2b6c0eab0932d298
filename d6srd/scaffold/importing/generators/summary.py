"""mdBook and GitBook, which publish the pages that SUMMARY.md lists."""

import re
from pathlib import Path

from d6srd.files import read_text
from d6srd.scaffold.importing.components import expand
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.links import Links, file_at
from d6srd.scaffold.importing.menu import Menu, pages_in
from d6srd.scaffold.importing.page import Page, as_list, is_yes, nested
from d6srd.scaffold.importing.site import Site

_NAMES = "hint|tabs?|content-ref|embed|file|stepper|step|code|columns?"
_BLOCK = rf"\{{% *(?P<end>(?:end)?)(?P<name>{_NAMES})\b(?P<properties>.*?)%\}}"


class Summary(Site):
    generator = "mdBook or GitBook"
    config_files = ("book.toml", ".gitbook.y*ml", "SUMMARY.md")

    @classmethod
    def config_file_in(cls, folder: Folder, root: Path) -> Path | None:
        file = super().config_file_in(folder, root)
        is_prose = file and file.suffix == ".md" and not re.search(r"(?m)^\s*[-*+] \[.*\.md\b", read_text(file))
        return None if is_prose else file

    def set_up(self) -> None:
        book = nested(self.settings(self.root / "book.toml"), "book")
        gitbook = self.settings(self.root / ".gitbook.yaml")
        is_mdbook = self.config_file and self.config_file.name == "book.toml"
        self.docs = self.subfolder(nested(book, "src") or "src" if is_mdbook else gitbook.get("root") or ".")
        book = (
            book
            or nested(self.settings(self.root.parent / "book.toml"), "book")
            or self.settings(self.root / "book.json")
        )
        self.about = {key: nested(book, key) for key in ("title", "description", "language")}
        self.about["author"] = ", ".join(map(str, as_list(nested(book, "authors") or nested(book, "author"))))

    def is_theme(self, name: str) -> bool:
        return name == "SUMMARY.md"

    def convert(self, page: Page) -> None:
        def included(found: re.Match[str]) -> str:
            file = file_at(found[1], page.file.parent, self.docs)
            return read_text(file).strip("\n") if file in self.folder.files else page.cannot_convert(found[0])

        page.replace("includes", r"\{\{ *#include +(.+?) *\}\}", included)
        page.replace("includes", r"""\{% *include +["'](.+?)["'] *%\}""", included)
        page.replace("titles for the browser", r"\{\{ *#title .*?\}\}\n?", "")
        page.replace("links' options", r' "mention"(?=\))', "")
        expand(page, "GitBook's blocks", _BLOCK)

    def menu(self, pages: list[Page], links: Links) -> Menu:
        if not (file := self.names.get("SUMMARY.md")):
            return []
        menu = self.listed_menu(Page(file, file.name, self.report), links)
        shown = set(pages_in(menu))
        for page in pages:
            if is_yes(page.meta.get("hidden")) or (shown and page not in shown and page.name != "README.md"):
                page.hold_back()
        return menu
