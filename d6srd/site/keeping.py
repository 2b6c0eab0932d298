"""Keeps what a render made in the cache, so that the next build makes only what an edit has touched."""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from d6srd.cache import key_for, recall, store
from d6srd.games import Game
from d6srd.games.playable import Playable
from d6srd.pages.pages import is_page
from d6srd.pdf.fonts import own_font
from d6srd.project import SETTINGS_FILE, SRD, Project

_LIBRARIES = ("jinja2", "lxml", "markdown", "numpy", "pydantic", "pymdown-extensions", "pyyaml")


class Keeper:
    """Everything kept is keyed on the whole project but for its pages' text, and on the `inputs` given with it."""

    def __init__(self, project: Project) -> None:
        self._files = [
            *project.templates.values(),
            *(file for path, file in project.content.items() if not is_page(path)),
        ]
        self._files += [SRD / SETTINGS_FILE, *filter(None, [own_font(project)])]
        self._times = self._modified()
        names = [str(file) for file in (project.root, *project.content.values(), *self._files)]
        loaded = [project.settings.model_dump_json(), project.strings, *map(_as_loaded, project.games.values())]
        self.key = key_for(_our_code(), json.dumps([names, loaded]), *self._files)

    def data(self, make: Callable[[], Any], *inputs: Any) -> Any:
        """Anything that JSON can hold."""
        return json.loads(self._kept(lambda: json.dumps(make()).encode(), inputs))

    def files(self, make: Callable[[], Iterable[tuple[str, bytes]]], *inputs: Any) -> dict[str, bytes]:
        def pack() -> bytes:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
                for path, content in make():
                    archive.writestr(zipfile.ZipInfo(path), content)
            return packed.getvalue()

        with zipfile.ZipFile(io.BytesIO(self._kept(pack, inputs))) as archive:
            return {path: archive.read(path) for path in archive.namelist()}

    def _kept(self, make: Callable[[], bytes], inputs: Any) -> bytes:
        key = key_for(self.key, json.dumps(inputs))
        if found := recall(key):
            return found
        made = make()
        return store(key, made) if self._modified() == self._times else made  # a file saved meanwhile is not in the key

    def _modified(self) -> list[int]:
        return [file.stat().st_mtime_ns for file in self._files]


def _as_loaded(game: Game[Any]) -> list[Any]:
    files = [*game.characters, *game.enemies, *game.left_out] if isinstance(game, Playable) else []
    creatures = [(file.id, file.creature.model_dump_json()) for file in files]
    return [game.id, game.rules.model_dump_json(), game.engine.document.data, game.changes, creatures]


@cache
def _our_code() -> str:
    return key_for(*sorted(Path(__file__).parent.parent.rglob("*.py")), *map(version, _LIBRARIES))
