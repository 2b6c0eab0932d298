"""A folder of plain Markdown. Each generator's class says only how its sites differ from this."""

import re
import tomllib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from d6srd.errors import D6srdError, Place, Problem
from d6srd.loading import read
from d6srd.project.mkdocs_yml import read_mkdocs_yml
from d6srd.project.page_sources import PAGE_ENDINGS
from d6srd.scaffold.importing.folder import Folder, patterns
from d6srd.scaffold.importing.kramdown import convert_kramdown
from d6srd.scaffold.importing.links import Links, file_at
from d6srd.scaffold.importing.mdx import convert_mdx
from d6srd.scaffold.importing.menu import Group, Menu
from d6srd.scaffold.importing.page import Page, as_list
from d6srd.scaffold.importing.report import Report

PAGES = (*PAGE_ENDINGS, ".mdx")


class Site:
    generator: ClassVar = "plain Markdown"
    config_files: ClassVar[tuple[str, ...]] = ()  # files that show a folder to be the root of such a site
    page_pattern: ClassVar = ""  # what only its pages hold, which tells it when no such file came with them
    static: ClassVar[tuple[str, ...]] = ()  # folders whose files it publishes at the site's root
    publishes_readme_beside_index: ClassVar = True  # README.md as well as index.md
    links_start_at_the_page = True
    finds_by_name: ClassVar = False  # whether a link may give just the name of a file in another folder

    def __init__(self, folder: Folder, root: Path, config_file: Path | None, report: Report) -> None:
        self.folder, self.root, self.config_file, self.report = folder, root, config_file, report
        self.docs = root  # the folder of pages
        self.bases: list[str] = []  # what its addresses start with
        self.about: dict[str, Any] = {}  # any title, description, author, notice and language that it gives
        self.excluded = patterns([])  # what its settings keep from being published
        self.set_up()

    @classmethod
    def config_file_in(cls, folder: Folder, root: Path) -> Path | None:
        return next((file for glob in cls.config_files for file in root.glob(glob) if folder.has_settings(file)), None)

    def set_up(self) -> None:
        """Read the generator's settings."""

    def excludes(self, name: str) -> bool:
        """Whether the author kept a file of the folder of pages from being published."""
        return self.excluded.match_file(name.lower())

    def is_page(self, name: str) -> bool:
        return name.lower().endswith(PAGES)

    def is_theme(self, name: str) -> bool:
        """Whether a file is part of the theme, or only for other pages to include."""
        return False

    def place(self, pages: list[Page]) -> None:
        """Give each page its addresses and its new path, and hold back those that were not published."""

    def convert(self, page: Page) -> None:
        if page.file.suffix.lower() == ".mdx":
            convert_mdx(page, self.folder, self.root)
        else:
            page.read_bare_metadata(expected=False)
            convert_kramdown(page, {})

    def menu(self, pages: list[Page], links: Links) -> Menu:
        return []

    @cached_property
    def names(self) -> dict[str, Path]:
        """The files in the folder of pages."""
        return self.folder.under(self.docs)

    @cached_property
    def other_files(self) -> dict[Path, str]:
        """Where under content/ each file that is not a page would go."""
        files = {file: name.removeprefix("src/") for name, file in self.folder.under(self.root).items()}
        for folder in self.static:
            files |= {file: name for name, file in self.folder.under(self.root / folder).items()}
        files |= {file: self.within(name) for name, file in self.names.items()}
        unwanted = {file for name, file in self.names.items() if self.excludes(name) or self.is_page(name)}
        return {file: path for file, path in files.items() if file not in unwanted}

    def within(self, path: str) -> str:
        """When only a part of the site is imported, that part becomes the whole."""
        is_part = self.docs in self.folder.root.parents
        return path.removeprefix(f"{self.folder.root.relative_to(self.docs).as_posix()}/") if is_part else path

    def settings(self, file: Path | None) -> dict[str, Any]:
        if not file or not self.folder.has_settings(file):
            return {}
        if file.suffix != ".toml":
            data = read(file).data if file.suffix == ".json" else read_mkdocs_yml(file).settings
            return data if isinstance(data, dict) else {}
        try:
            return tomllib.loads(self.folder.settings_text(file))
        except tomllib.TOMLDecodeError as error:
            raise D6srdError(Problem(str(error), Place(file))) from None

    def regexes(self, setting: object) -> Iterator[re.Pattern[str]]:
        """They keep pages private, so one that can't be read is not passed over."""
        for written in map(str, as_list(setting)):
            try:
                yield re.compile(written)
            except re.error as error:
                message = f"can't read the pattern '{written}' ({error}); write it as Python's `re` takes it"
                raise D6srdError(Problem(message, self._place_of(written, self.config_file or self.root))) from None

    def found_in(self, folder: str, ending: str, pattern: str) -> set[str]:
        """The words that a pattern picks out of the site's templates."""
        files = (file for name, file in self.folder.under(self.root / folder).items() if name.endswith(ending))
        picked = (each for file in files for each in re.findall(pattern, file.read_text("utf-8", "replace")))
        return set(re.findall(r"\w+", " ".join(picked)))

    def subfolder(self, name: object) -> Path:
        return file_at(str(name), self.root, self.root)

    def not_in_menu(self, file: Path, written: str) -> None:
        message = f"{written} (in the menu, but not one of the pages)"
        self.report.to_do.append(Problem(message, self._place_of(written, file)))

    def menu_is_code(self, file: Path, start: str) -> None:
        message = "the menu is made by code, so the pages follow their folders"
        self.report.to_do.append(Problem(message, self._place_of(start, file)))

    def _place_of(self, written: str, file: Path) -> Place:
        before, found, _ = self.folder.settings_text(file).partition(written)
        return Place(file, before.count("\n") + 1 if found else 1)

    def listed_menu(self, listing: Page, links: Links) -> Menu:
        """A menu that is written as Markdown: lists of links, perhaps under headings."""

        def items(node: SyntaxTreeNode) -> Iterator[Page | Group]:
            for child in node.children:
                if child.type == "list_item":
                    own = [each for part in child.children[:1] for each in items(part)]
                    inner = [each for part in child.children[1:] for each in items(part)]
                    yield from [Group(_words(child.children[0]), own + inner)] if inner else own
                elif child.type != "link":
                    yield from items(child)
                elif address := unquote(str(child.attrs["href"])).partition("#")[0]:
                    if not isinstance(page := links.find(listing, address), Page):
                        self.not_in_menu(listing.file, address)
                    elif page not in named:
                        named.add(page)
                        page.label("#" not in str(child.attrs["href"]) and _words(child))
                        yield page

        named: set[Page] = set()
        menu = section = Menu()
        for number, node in enumerate(SyntaxTreeNode(MarkdownIt().parse(listing.text)).children):
            found = list(items(node))
            if node.type in ("heading", "paragraph") and not found and (number or node.tag != "h1") and _words(node):
                menu.append(Group(_words(node), section := []))
            section = menu if node.type == "hr" else section
            section += found
        return menu


def base_of(url: object) -> str:
    """What follows the host in a site's address."""
    return re.sub(r"^\w+://[^/]*", "", str(url or ""))


def _words(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline")).strip()
