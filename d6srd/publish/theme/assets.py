"""The files that the theme links to. A project's own file of the same name takes the place of any of them."""

import json

from d6srd.files import read_text
from d6srd.project import Project
from d6srd.publish.theme.colors import shades, site_color
from d6srd.publish.theme.icons import ICON_SIZES, PAPER, icons

STYLES = "assets/css/theme/"


def theme_files(project: Project) -> dict[str, bytes]:
    made = {"assets/theme.css": _stylesheet(project), "manifest.webmanifest": _web_manifest(project)} | icons(project)
    return {path: content for path, content in made.items() if path not in project.content}


def _stylesheet(project: Project) -> bytes:
    """Every page waits for its styles, so they travel as one file."""
    return "\n".join(read_text(file) for path, file in project.content.items() if path.startswith(STYLES)).encode()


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
