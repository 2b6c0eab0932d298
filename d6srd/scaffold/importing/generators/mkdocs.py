"""MkDocs: its settings, its exclusions and its bare metadata."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import Any

from d6srd.files import read_text
from d6srd.scaffold.importing.folder import patterns
from d6srd.scaffold.importing.links import Links, plain_address
from d6srd.scaffold.importing.menu import Group, Menu, by_folder
from d6srd.scaffold.importing.older_markdown import convert_older_markdown
from d6srd.scaffold.importing.page import Page, as_list, mapping, nested
from d6srd.scaffold.importing.site import Site, base_of


class MkDocs(Site):
    generator = "MkDocs"
    config_files = ("mkdocs.y*ml", "properdocs.y*ml")
    publishes_readme_beside_index = False

    def set_up(self) -> None:
        self._config = config = self.settings(self.config_file)
        self.docs = self.subfolder(config.get("docs_dir") or "docs")
        self.bases = [base_of(config.get("site_url"))]
        self.about = {key: config.get(f"site_{key}") for key in ("description", "author")}
        self.about |= {"title": config.get("site_name"), "notice": config.get("copyright")}
        self.about["language"] = nested(config, "theme", "language")
        self.excluded, self._drafts = patterns(config.get("exclude_docs")), patterns(config.get("draft_docs"))
        plugins = (each for each in as_list(config.get("plugins")) if isinstance(each, dict))
        self._plugins = {name: options for each in plugins for name, options in each.items()}

    def excludes(self, name: str) -> bool:
        globs, regexes = (nested(self._plugins, "exclude", kind) for kind in ("glob", "regex"))
        by_plugin = any(fnmatch(name, str(each)) for each in as_list(globs))
        by_plugin |= any(each.match(name) for each in self.regexes(regexes))
        is_for_a_draft = not self.is_page(name) and self._drafts.match_file(name.lower())
        return by_plugin or is_for_a_draft or name.startswith("templates/") or super().excludes(name)

    def place(self, pages: list[Page]) -> None:
        moved = mapping(nested(self._plugins, "redirects", "redirect_maps"))
        for page in pages:
            page.read_bare_metadata(expected=True)
            page.redirects += [old.removesuffix(".md") for old, new in moved.items() if new == page.name]
            if self._drafts.match_file(page.name.lower()):
                page.hold_back()

    def convert(self, page: Page) -> None:
        def snippet(found: re.Match[str]) -> str:
            file = next(
                (each for start in (self.root, self.docs) if (each := start / found[2]) in self.folder.files), None
            )
            return re.sub(r"(?m)^", found[1], read_text(file)) if file else page.cannot_convert(found[0])

        page.replace("includes", r"""^( *)-+8<-+ +["'](.+)["'] *$""", snippet)
        if "macros" in (*self._plugins, *as_list(self._config.get("plugins"))):
            page.replace("macros' values", r"\{\{ *([\w.]*).*?\}\}|\{%.*?%\}", lambda found: self._value(page, found))
        convert_older_markdown(page)

    def _value(self, page: Page, found: re.Match[str]) -> str:
        values = {
            **mapping(self._config.get("extra")),
            **page.meta,
            "config": self._config,
            "page": {"meta": page.meta},
        }
        value = nested(values, *(found[1] or "").split("."))
        is_plain = isinstance(value, str | int | float) and found[0].strip("{} ") == found[1]
        return str(value) if is_plain else page.cannot_convert(found[0])

    def menu(self, pages: list[Page], links: Links) -> Menu:
        named = {plain_address(page.name): page for page in pages} | {page.name: page for page in pages}

        def items(entries: Any) -> Iterator[Page | Group]:
            for entry in as_list(entries):
                for title, inner in entry.items() if isinstance(entry, dict) else [("", entry)]:
                    if isinstance(inner, list | dict):
                        yield Group(str(title), list(items(inner)))
                    elif page := named.get(str(inner)) or named.get(plain_address(str(inner))):
                        page.label(title)
                        yield page
                    elif whole := by_folder(pages, lambda *_: 0, f"{plain_address(str(inner))}/"):
                        yield from [Group(str(title), whole)] if title else whole
                    elif self.config_file and not str(inner).startswith("..."):
                        self.not_in_menu(self.config_file, str(inner))

        return list(items(self._config.get("nav") or self._config.get("pages")))
