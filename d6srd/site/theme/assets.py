"""The files that the theme links to. A project's own file of the same name takes the place of any of them."""

import json
from collections.abc import Iterable
from pathlib import Path

from d6srd.files import read_text
from d6srd.project import SRD, Project
from d6srd.site.theme.colors import shades, site_color
from d6srd.site.theme.icons import ICON_SIZES, PAPER, icons
from d6srd.site.theme.webfonts import font_files, font_rules
from d6srd.system.es5 import without_comments

STYLESHEETS = ("theme", "builder", "roll")  # assets/css/<name>/ is served as assets/<name>.css

_TOOLS = ("builder", "fight")  # a string whose key starts with one of these is loaded only by its own page
_NOT_FOR_SCRIPTS = ("book", "changes", "credit", "download", "edit", "errata", "pdf", "proof")


def theme_files(project: Project, characters: str) -> dict[str, bytes]:
    """`characters` are those of the pages, which the fonts must have."""
    made = {f"assets/{name}.css": _stylesheet(project, name) for name in STYLESHEETS}
    made |= {"manifest.webmanifest": _web_manifest(project)} | _wording(project) | icons(project)
    made |= font_files(project, [project.settings.title, *project.strings.values(), characters])
    scripts = {path: _sent(file).encode() for path, file in project.content.items() if _is_our_script(file)}
    return scripts | {path: content for path, content in made.items() if path not in project.content}


def stylesheet_parts(project: Project, names: Iterable[str] = STYLESHEETS) -> list[str]:
    folders = tuple(f"assets/css/{name}/" for name in names)
    return [path for path in project.content if path.startswith(folders)]


def _stylesheet(project: Project, name: str) -> bytes:
    """A page waits for its styles, so each folder of them travels as one file."""
    styles = (_sent(project.content[path]) for path in stylesheet_parts(project, [name]))
    return "\n".join([font_rules(project) if name == "theme" else "", *styles]).encode()


def _is_our_script(file: Path) -> bool:
    return file.suffix == ".js" and file.is_relative_to(SRD / "web")


def _sent(file: Path) -> str:
    """Our own files lose their comments, a fifth of their weight."""
    return without_comments(read_text(file)) if file.is_relative_to(SRD / "web") else read_text(file)


def _wording(project: Project) -> dict[str, bytes]:
    """The modules from which web/strings.js takes the interface's text."""
    groups: dict[str, dict[str, str]] = {tool: {} for tool in ("", *_TOOLS)}
    for key, text in project.strings.items():
        if (topic := key.partition("_")[0]) not in _NOT_FOR_SCRIPTS:
            groups.get(topic, groups[""])[key] = text
    texts = {tool: json.dumps(strings, ensure_ascii=False) for tool, strings in groups.items()}
    added = 'import wording from "../wording.js";\nObject.assign(wording, {});'
    modules = {f"assets/js/{tool}/wording.js": added.format(texts[tool]).encode() for tool in _TOOLS}
    return modules | {"assets/js/wording.js": f"export default {texts['']};".encode()}


def _web_manifest(project: Project) -> bytes:
    settings = project.settings
    manifest = {
        "name": settings.title,
        "description": settings.description,
        "lang": project.language.code,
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
