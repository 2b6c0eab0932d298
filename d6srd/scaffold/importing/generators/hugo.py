"""Hugo."""

import posixpath
import re
from datetime import date
from pathlib import Path
from typing import Any

from d6srd.scaffold.importing.components import expand
from d6srd.scaffold.importing.folder import Folder
from d6srd.scaffold.importing.links import Links
from d6srd.scaffold.importing.menu import Group, Menu, by_folder, is_index, pages_in
from d6srd.scaffold.importing.page import Page, as_list, is_no, is_yes, nested, position
from d6srd.scaffold.importing.site import Site, base_of

_SHORTCODE = r"\{\{[<%]\s*(?P<end>/?)\s*(?P<name>\w[\w/.-]*)(?P<properties>(?s:.*?))(?P<alone>/?)\s*[>%]\}\}"


class Hugo(Site):
    generator = "Hugo"
    config_files = ("hugo.toml", "hugo.y*ml", "hugo.json", "config/_default/hugo.*", "config/_default/config.*")
    page_pattern = r"\A\+\+\+$|\{\{[<%] *\w"
    finds_by_name = True  # in `ref`
    static = ("static",)
    publishes_readme_beside_index = False

    @classmethod
    def config_file_in(cls, folder: Folder, root: Path) -> Path | None:
        older = (root / f"config.{end}" for end in ("toml", "yaml", "yml") if (root / "content").is_dir())
        is_alone = root == folder.root and not any(cls.config_file_in(folder, each) for each in root.parents[:2])
        bare = [root / "_index.md"] if is_alone and not (root / ".obsidian").exists() else []
        return super().config_file_in(folder, root) or next(filter(folder.has_settings, (*older, *bare)), None)

    def set_up(self) -> None:
        has_settings = self.config_file and self.config_file.suffix != ".md"
        self._config = config = _lower(self.settings(self.config_file) if has_settings else {})
        language = str(config.get("defaultcontentlanguage") or "en")
        folder = nested(config, "languages", language, "contentdir") or config.get("contentdir") or "content"
        self.docs = self.subfolder(folder) if has_settings else self.root
        self.bases = [base_of(config.get("baseurl"))]
        self._printed = {key.lower() for key in self.found_in("layouts", ".html", r"(?<!ite)\.Params\.(\w+)")}
        self.about = {key: nested(config, "params", key) for key in ("description", "author")}
        self.about |= {
            "title": config.get("title"),
            "notice": config.get("copyright"),
            "language": config.get("languagecode"),
        }

    def excludes(self, name: str) -> bool:
        return any(each.search(f"/content/{name}") for each in self.regexes(self._config.get("ignorefiles")))

    def place(self, pages: list[Page]) -> None:
        today, held = date.today().isoformat(), []
        for page in pages:
            meta = _lower(page.meta)
            page.path = re.sub(r"(^|/)_index\.md$", r"\1index.md", page.path)
            page.urls.insert(0, re.sub(r"(^|/)index$", r"\1", page.path.removesuffix(".md")))
            if meta.get("url"):
                page.move(str(meta["url"]))
            elif meta.get("slug") and page.file.name != "_index.md":
                page.move(f"{posixpath.dirname(page.urls[0].rstrip('/'))}/{meta['slug']}")
            folder = posixpath.dirname(page.name)
            page.redirects += [posixpath.join(folder, str(each)) for each in as_list(page.meta.pop("aliases", None))]
            is_early = str(meta.get("publishdate") or meta.get("date") or "")[:10] > today
            if is_early or str(meta.get("expirydate") or today)[:10] < today or _is_unpublished(meta):
                page.hold_back()
            if any(map(_is_unpublished, as_list(meta.get("cascade")))) or is_yes(meta.get("headless")):
                held.append(posixpath.join(folder, ""))
        for page in pages:
            if page.name.startswith(tuple(held)):
                page.hold_back()

    def convert(self, page: Page) -> None:
        def value(found: re.Match[str]) -> str:
            keys = found[1].lower().split(".")
            given = nested(_lower(page.meta), *keys) or nested(self._config, "params", *keys)
            return str(given) if given else page.cannot_convert(found[0])

        page.replace("shortcodes", r"""\{\{[<%] *(?:rel)?ref +(?:path=)?"?([^"}]*?)"? *[>%]\}\}""", r"\1")
        page.replace("shortcodes", r"""\{\{[<%] *param +"?([\w.]+)"? *[>%]\}\}""", value)
        page.replace("shortcodes", r"""\{\{< *youtube +(?:id=)?"?([\w-]+).*?>\}\}""", r"<https://youtu.be/\1>")
        expand(page, "shortcodes", _SHORTCODE)
        page.text = re.sub(r"(\{\{[<%])/\*(.*?)\*/([>%]\}\})", r"\1\2\3", page.text)  # how Hugo shows one, in code too
        page.label(_lower(page.meta).get("linktitle"))
        page.show_fields({key for key in page.meta if key.lower() in self._printed - {"weight"}})

    def menu(self, pages: list[Page], links: Links) -> Menu:
        def place(item: Page | Group, _: str) -> float:
            page = next(pages_in([item]))
            return position(_lower(page.meta).get("weight") if page is item or is_index(page.path) else None)

        return by_folder(pages, place)


def _lower(data: Any) -> Any:
    """Hugo reads keys in any letter case."""
    return {str(key).lower(): _lower(value) for key, value in data.items()} if isinstance(data, dict) else data


def _is_unpublished(meta: Any) -> bool:
    render = nested(meta, "build", "render") or nested(meta, "_build", "render")
    is_off = any(is_no(nested(meta, key, "render")) for key in ("build", "_build"))
    return is_yes(nested(meta, "draft")) or render in ("never", "link") or is_off
