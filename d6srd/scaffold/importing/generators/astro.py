"""Astro, and its Starlight theme."""

from collections.abc import Iterator
from typing import Any

from d6srd.scaffold.importing.components import link
from d6srd.scaffold.importing.links import Links
from d6srd.scaffold.importing.mdx import literal_after
from d6srd.scaffold.importing.menu import Group, Menu, by_folder, pages_in
from d6srd.scaffold.importing.page import Page, as_list, mapping, nested, position
from d6srd.scaffold.importing.site import PAGES, Site


class Astro(Site):
    generator = "Astro"
    config_files = ("astro.config.*",)
    page_pattern = r"""from ["']@astrojs/|\A---\n(?:.+\n)*?sidebar:\n +(?:order|label):"""
    static = ("public",)
    publishes_readme_beside_index = False

    def set_up(self) -> None:
        self._script = self.folder.settings_text(self.config_file)
        usual = (self.root / name for name in ("src/content/docs", "src/content", "src/pages"))
        self.docs = next(
            (each for each in usual if any(name.endswith(PAGES) for name in self.folder.under(each))), self.root
        )
        self.bases = [str(literal_after("base:", self._script) or "")]
        reads = r"(?<=\bdata\.)\w+|(?<=frontmatter\.)\w+|\{[\w\s,]+\}(?=\s*=\s*[\w.]*(?:\.data|frontmatter)\b)"
        self._printed = self.found_in("src", ".astro", reads)
        theme = self._script.partition("starlight(")[2]
        self.about = {key: literal_after(f"{key}:", theme) for key in ("title", "description")}
        self.about["language"] = nested(literal_after("locales:", theme), "root", "lang")

    def is_theme(self, name: str) -> bool:
        return "/_" in f"/{name}" or name.startswith("404.")

    def place(self, pages: list[Page]) -> None:
        redirects = mapping(literal_after("redirects:", self._script))
        for page in pages:
            if page.meta.get("slug"):
                page.move(str(page.meta.pop("slug")))
            page.redirects += [old for old, new in redirects.items() if str(new).strip("/") == page.urls[0].strip("/")]

    def convert(self, page: Page) -> None:
        super().convert(page)
        if isinstance(hero := page.meta.pop("hero", None), dict):
            picture = nested(hero, "image", "file") or nested(hero, "image", "light")
            actions = ("- " + link(nested(each, "text"), nested(each, "link")) for each in as_list(hero.get("actions")))
            parts = (
                picture and "!" + link(nested(hero, "image", "alt") or "", picture),
                hero.get("tagline"),
                "\n".join(actions),
            )
            page.text = "\n" + "\n\n".join(map(str, filter(None, (*parts, page.text.lstrip("\n")))))
            self.report.changes["cover pages"] += 1
        if page.meta.pop("pagefind", None) is False:
            page.meta["search"] = False
        page.label(nested(page.meta, "sidebar", "label"))
        page.meta = {key: value for key, value in page.meta.items() if key not in ("layout", "template")}
        page.show_fields(self._printed)

    def menu(self, pages: list[Page], links: Links) -> Menu:
        def place(item: Page | Group, _: str) -> float:
            return min(position(nested(page.meta.get("sidebar", page.meta), "order")) for page in pages_in([item]))

        def items(entries: Any) -> Iterator[Page | Group]:
            for entry in as_list(entries):
                label, address = nested(entry, "label"), nested(entry, "slug") or nested(entry, "link") or entry
                if directory := nested(entry, "autogenerate", "directory"):
                    found = by_folder(pages, place, f"{str(directory).strip('/')}/", of="name")
                    yield from [Group(str(label), found)] if label else found
                elif nested(entry, "items") is not None:
                    yield Group(str(label), list(items(entry["items"])))
                elif isinstance(page := links.find(pages[0], f"/{address}".replace("//", "/", 1)), Page):
                    page.label(label)
                    yield page
                elif self.config_file:
                    self.not_in_menu(self.config_file, str(address))

        sidebar = literal_after(r"sidebar\w* *[:=](?=\s*\[)", self._script)
        if sidebar is None and "sidebar" in self._script and self.config_file:
            self.menu_is_code(self.config_file, "sidebar")
        return list(items(sidebar)) or by_folder(pages, place, of="name")
