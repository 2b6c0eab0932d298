"""Jekyll, with the menus and callouts of the Just the Docs theme."""

import csv
import io
import posixpath
import re
from collections import defaultdict
from datetime import date
from fnmatch import fnmatch
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from d6srd.files import read_text
from d6srd.loading import read, slug
from d6srd.loading.foreign_yaml import ForeignLoader
from d6srd.scaffold.importing.kramdown import convert_kramdown
from d6srd.scaffold.importing.links import Links, plain_address
from d6srd.scaffold.importing.liquid import Liquid
from d6srd.scaffold.importing.menu import Group, Menu, is_index
from d6srd.scaffold.importing.older_markdown import convert_older_markdown
from d6srd.scaffold.importing.page import Page, as_list, is_no, is_yes, mapping, nested, position
from d6srd.scaffold.importing.site import PAGES, Site

_DATED = re.compile(r"(?:(\d{4})-(\d\d)-(\d\d)-)?(.*)")
_BY_DATE = "/:categories/:year/:month/:day/:title"
_STYLES = {"date": f"{_BY_DATE}.html", "pretty": _BY_DATE, "none": "/:categories/:title"}
_THE_THEMES_KEYS = {"layout", "permalink", "parent", "grand_parent", "ancestor", "has_children", "has_toc"}
_THE_THEMES_KEYS |= {"nav_order", "nav_exclude", "search_exclude", "render_with_liquid"}


class Jekyll(Site):
    generator = "Jekyll"
    config_files = ("_config.y*ml", "_config.toml")
    page_pattern = (
        r"\A---\n(?:.+\n)*?(?:layout: *[\w-]+ *$|nav_order:|has_children:|grand_parent:|permalink: *\S*/|redirect_)"
        r"|\{\{ *site\.\w+|\| *relative_url|\{%-? *(?:include|include_relative|link|raw|comment)\b"
    )
    publishes_readme_beside_index = False

    def set_up(self) -> None:
        self._config = config = self.settings(self.config_file)
        self.docs = self.subfolder(config.get("source") or ".")
        self.bases = [str(config.get("baseurl") or "")]
        self.about = {key: config.get(key) for key in ("title", "description")} | {"language": config.get("lang")}
        self.about["author"] = nested(config, "author", "name") or config.get("author")
        self.about["notice"] = config.get("footer_content")
        given = config.get("collections")
        self._collections = {"posts": None} | (
            dict.fromkeys(map(str, given)) if isinstance(given, list) else mapping(given)
        )
        self._collection_prefix = posixpath.join(str(config.get("collections_dir") or ""), "_")
        self._values: dict[Page, dict[str, Any]] = {}  # what a page's Liquid sees as `page`

    def _collection(self, name: str) -> tuple[str, str]:
        """The collection that a file is in, if any, and its path there."""
        for each in (*self._collections, "drafts"):
            above = "(?:[^_/][^/]*/)*" if each in ("posts", "drafts") else ""
            if found := re.fullmatch(f"{above}{re.escape(self._collection_prefix + each)}/(.*)", name):
                return each, found[1]
        return "", name

    def _is_data(self, name: str) -> bool:
        """Whether a file is in a collection that has no pages of its own."""
        collection = self._collection(name)[0]
        return collection not in ("", "posts", "drafts") and not is_yes(nested(self._collections, collection, "output"))

    def is_theme(self, name: str) -> bool:
        parts = self._collection(name)[1].split("/")
        is_private = any(part.startswith("_") and part not in as_list(self._config.get("include")) for part in parts)
        return is_private or parts[0] == "vendor" or plain_address(name) == "404"

    def is_page(self, name: str) -> bool:
        return name.lower().endswith(PAGES) or (name.endswith(".html") and self.names[name].read_bytes()[:3] == b"---")

    def excludes(self, name: str) -> bool:
        def is_among(key: str) -> bool:
            globs = (str(each).removeprefix("./").strip("/") for each in as_list(self._config.get(key)))
            return any(fnmatch(name, glob) or fnmatch(name, f"{glob}/*") for glob in globs)

        return self.is_theme(name) or self._is_data(name) or (is_among("exclude") and not is_among("include"))

    def place(self, pages: list[Page]) -> None:
        for page in pages:
            self._values[page] = values = self._with_defaults(page)
            self._place(page, values)
            if is_no(values.get("published")) or (values["collection"] == "posts" and self._is_future(values)):
                page.hold_back()
        paths = {page.path for page in pages}
        for page in pages:
            if page.path.endswith("/README.md") and page.path.replace("/README.md", ".md") in paths:
                page.path = page.path.replace("/README.md", "/read-me.md")  # for Jekyll, the two had different URLs
        folders = {folder.as_posix() for page in pages for folder in Path(page.path).parents}
        indexes = {posixpath.dirname(page.path) for page in pages if is_index(page.path)}
        for page in pages:
            if (folder := page.path.removesuffix(".md")) in folders - indexes:
                page.path = f"{folder}/index.md"  # the same address, at the head of its folder
        self._liquid = Liquid(self.folder, self.docs / "_includes", self._site(pages))

    def _is_future(self, values: dict[str, Any]) -> bool:
        return str(values.get("date"))[:10] > date.today().isoformat() and not is_yes(self._config.get("future"))

    def _with_defaults(self, page: Page) -> dict[str, Any]:
        collection, path = self._collection(page.name)
        values: dict[str, Any] = {"date": "-".join(re.findall(r"(?:^|/)(\d{4}-\d\d-\d\d)-", path))}
        for default in sorted(as_list(self._config.get("defaults")), key=lambda each: len(str(nested(each, "scope")))):
            scope = str(nested(default, "scope", "path") or "").strip("/")
            is_within = fnmatch(page.name, scope) or fnmatch(page.name, posixpath.join(scope, "*"))
            if is_within and nested(default, "scope", "type") in (None, collection or "pages"):
                values |= mapping(nested(default, "values"))
        given = {"collection": collection, "path": page.name, "name": page.file.name, "content": page.text}
        return given | {"title": page.title} | values | page.meta

    def _place(self, page: Page, values: dict[str, Any]) -> None:
        collection, path = self._collection(page.name.removesuffix(page.file.suffix))
        year, month, day, name = _DATED.findall(posixpath.basename(path))[0]
        pattern = values.get("permalink") or nested(self._collections, collection, "permalink")
        if collection == "posts":
            pattern = pattern or self._config.get("permalink") or "date"
        parts = {"collection": collection, "path": path, "name": slug(name), "year": year, "month": month, "day": day}
        parts |= dict.fromkeys(("title", "slug", "basename"), str(values.get("slug") or name))
        parts["categories"] = "/".join(map(str, as_list(values.get("categories") or values.get("category"))))
        pattern = str(_STYLES.get(str(pattern), pattern) or "/:collection/:path")
        url = re.sub(r":([a-z_]+)", lambda found: parts.get(found[1], ""), pattern)
        if collection == "drafts":
            page.path = f"_drafts/{path}.md"
        elif ":year" in pattern:  # whose folders would make a menu of dates
            page.move(f"posts/{path}")
            page.redirects.append(url)
        elif plain_address(url) != plain_address(page.path):
            page.move(url)

    def _site(self, pages: list[Page]) -> dict[str, Any]:
        """What Liquid sees as `site`."""
        lists: dict[str, list[Any]] = {name: [] for name in ("pages", *self._collections)}
        for page in (page for page in pages if not page.is_draft):
            self._values[page]["url"] = f"/{page.path}".replace(" ", "%20")
            lists[self._collection(page.name)[0] or "pages"].append(self._values[page])
        for name, file in self.names.items():
            if self.is_page(name) and self._is_data(name) and not (record := Page(file, name, self.report)).is_draft:
                lists[self._collection(name)[0]].append(self._with_defaults(record))
        data: dict[str, Any] = {}
        for name, file in self.folder.under(self.docs / "_data").items():
            *folders, key = posixpath.splitext(name)[0].split("/")
            reduce(lambda outer, inner: outer.setdefault(inner, {}), folders, data)[key] = _data_in(file)
        tags = defaultdict(list)
        for post in reversed(lists["posts"]):
            for tag in as_list(post.get("tags")):
                tags[str(tag)].append(post)
        made = {"data": data, "html_pages": lists["pages"], "posts": lists["posts"][::-1], "tags": dict(tags)}
        return self._config | lists | made | {"time": date.today()}

    def convert(self, page: Page) -> None:
        values = self._values[page]
        if not is_no(values.get("render_with_liquid")):
            self._liquid.run(page, values)
        if page.file.suffix == ".html":
            page.text = re.sub(r"(?m)^\s+", "", page.text)
        page.read_bare_metadata(expected=False)
        callouts = mapping(self._config.get("callouts"))
        convert_kramdown(page, {name: str(nested(callouts, name, "title") or "") for name in callouts})
        convert_older_markdown(page, headless_tables=True)
        if is_yes(values.get("search_exclude")):
            page.meta["search"] = False
        self.report.changes["front matter for the theme"] += bool(page.meta.keys() & _THE_THEMES_KEYS)
        page.meta = {key: value for key, value in page.meta.items() if key not in _THE_THEMES_KEYS}
        page.show_fields(self._shown_by(values.get("layout")))

    def _shown_by(self, layout: object, heirs: tuple[object, ...] = ()) -> set[str]:
        """The keys that one of the site's own layouts reads. That of the whole page reads only settings."""
        file = self.docs / "_layouts" / f"{layout}.html"
        if (
            file not in self.folder.files
            or layout in heirs
            or "<head" in (text := read_text(file)).replace("<header", "")
        ):
            return set()
        outer = re.search(r"(?m)^layout: *(\S+)", text)
        return {*re.findall(r"\bpage\.(\w+)", text), *self._shown_by(outer and outer[1], (*heirs, layout))}

    def menu(self, pages: list[Page], links: Links) -> Menu:
        values = self._values
        if not any(values[page].get(key) for page in pages for key in ("parent", "nav_order")):
            return []
        titled = defaultdict(list)
        children: dict[Page | None, list[Page]] = defaultdict(list)
        for page in sorted(pages, key=lambda each: bool(values[each].get("parent"))):
            titled[str(values[page]["title"])].append(page)
        parents = {str(values[page].get("parent")) for page in pages}
        indexes = {posixpath.dirname(page.path): page for page in pages if is_index(page.path) and "/" in page.path}
        for page in sorted(pages, key=lambda each: (position(values[each].get("nav_order")), each.title.casefold())):
            parent, grandparent = values[page].get("parent"), values[page].get("grand_parent")
            above = [each for each in titled[str(parent)] if grandparent in (None, values[each].get("parent"))]
            if not parent and ("/" not in page.name or "nav_order" in values[page] or page.title in parents):
                children[None].append(page)
            else:  # one that was in no menu joins its folder
                above += [indexes[name] for each in Path(page.path).parents if (name := each.as_posix()) in indexes]
                children[next((each for each in above if each is not page), page)].append(page)

        def item(page: Page) -> Page | Group:
            return Group(page.title, [page, *map(item, children[page])]) if children[page] else page

        return list(map(item, children[None]))


def _data_in(file: Path) -> Any:
    if file.suffix in (".csv", ".tsv"):
        return list(csv.DictReader(io.StringIO(read_text(file)), delimiter="," if file.suffix == ".csv" else "\t"))
    try:
        return yaml.load(read_text(file), ForeignLoader) if file.suffix in (".yml", ".yaml", ".json") else None
    except yaml.YAMLError:
        return read(file).data  # which names the line of the fault
