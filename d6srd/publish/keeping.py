"""Keeps what a render made in the cache, so that the next build makes only what an edit has touched."""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from d6srd.pdf.cache import cached, key_for
from d6srd.project import SETTINGS_FILE, SRD, Project
from d6srd.publish.pages import is_page

_LIBRARIES = ("jinja2", "lxml", "markdown", "numpy", "pydantic", "pymdown-extensions", "pyyaml")


class Keeper:
    """Everything kept is keyed on the whole project but for its pages' text, and on the `inputs` given with it."""

    def __init__(self, project: Project) -> None:
        sources = {f"content/{path}": file for path, file in project.content.items()}
        sources |= {f"templates/{path}": file for path, file in project.templates.items()}
        files = [file for path, file in sources.items() if not (path.startswith("content/") and is_page(path))]
        data = sorted(file for folder in project.data_folders.values() for file in folder.rglob("*") if file.is_file())
        files += [*data, *project.house_rules, SRD / SETTINGS_FILE]
        files += [project.file(project.settings.font)] if project.settings.font else []
        names = [*sources, *map(str, sources.values()), *map(str, data), str(project.root)]
        self.key = key_for(_our_code(), project.settings.model_dump_json(), *names, *filter(Path.is_file, files))

    def data(self, make: Callable[[], Any], *inputs: Any) -> Any:
        """Anything that JSON can hold."""
        return json.loads(cached(lambda: json.dumps(make()).encode(), self.key, json.dumps(inputs)))

    def files(self, make: Callable[[], Iterable[tuple[str, bytes]]], *inputs: Any) -> dict[str, bytes]:
        def pack() -> bytes:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
                for path, content in make():
                    archive.writestr(zipfile.ZipInfo(path), content)
            return packed.getvalue()

        with zipfile.ZipFile(io.BytesIO(cached(pack, self.key, json.dumps(inputs)))) as archive:
            return {path: archive.read(path) for path in archive.namelist()}


@cache
def _our_code() -> str:
    return key_for(*sorted(Path(__file__).parent.parent.rglob("*.py")), *map(version, _LIBRARIES))
