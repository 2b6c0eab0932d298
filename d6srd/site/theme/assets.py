"""The files that the theme links to. A project's own file of the same name takes the place of any of them."""

import json
from collections.abc import Iterable

from d6srd.files import read_text
from d6srd.pages.page import Page
from d6srd.project import Project
from d6srd.site.theme.colors import shades, site_color
from d6srd.site.theme.icons import ICON_SIZES, PAPER, icons
from d6srd.site.theme.webfonts import font_files, font_rules

STYLESHEETS = ("theme", "builder", "roll")  # assets/css/<name>/ is served as assets/<name>.css


def theme_files(project: Project, pages: Iterable[Page]) -> dict[str, bytes]:
    made = {f"assets/{name}.css": _stylesheet(project, name) for name in STYLESHEETS}
    made |= {"manifest.webmanifest": _web_manifest(project), "assets/js/wording.js": _wording(project)} | icons(project)
    texts = [project.settings.title, *project.strings.values(), *(page.title + page.html for page in pages)]
    made |= font_files(project, texts)
    return {path: content for path, content in made.items() if path not in project.content}


def stylesheet_parts(project: Project, names: Iterable[str] = STYLESHEETS) -> list[str]:
    folders = tuple(f"assets/css/{name}/" for name in names)
    return [path for path in project.content if path.startswith(folders)]


def _stylesheet(project: Project, name: str) -> bytes:
    """A page waits for its styles, so each folder of them travels as one file."""
    styles = (read_text(project.content[path]) for path in stylesheet_parts(project, [name]))
    return "\n".join([font_rules(project) if name == "theme" else "", *styles]).encode()


def _wording(project: Project) -> bytes:
    """The module from which web/strings.js takes the interface's text."""
    return f"export default {json.dumps(project.strings, ensure_ascii=False)};".encode()


def _web_manifest(project: Project) -> bytes:
    settings = project.settings
    manifest = {
        "name": settings.title,
        "description": settings.description,
        "lang": settings.language.replace("_", "-"),
        "start_url": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": shades(site_color(project))["fill"],
        "icons": [
            {"src": f"assets/icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()
