"""Starts a project from the files in d6srd/scaffold/kits: an author's own game, or house rules for one of ours."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from d6srd.errors import D6srdError
from d6srd.files import read_text, write_whole
from d6srd.games import BUILT_IN
from d6srd.loading import slug
from d6srd.project import SRD, Project

STARTER = Path(__file__).parent / "kits"
_PLACEHOLDER = re.compile(r"D6SRD_([A-Z]+)")


@dataclass(frozen=True)
class Start:
    """What the author tells `d6srd new`."""

    title: str
    author: str
    source: str  # where the workflows install d6srd from, as pip takes it
    base: str | None = None  # the built-in game to extend
    license: str | None = None
    notice: str = ""


def start_project(folder: Path, start: Start) -> None:
    if folder.exists() and (folder.is_file() or any(path.name != ".git" for path in folder.iterdir())):
        raise D6srdError(f"{folder} is not empty; choose a new or empty folder")
    values = _values(start)

    def fill(text: str) -> str:
        return _PLACEHOLDER.sub(lambda name: values.get(name[1], name[0]), text)

    with tempfile.TemporaryDirectory() as draft:
        for kit in (STARTER / "common", STARTER / ("house" if start.base else "own")):
            for file in filter(Path.is_file, kit.rglob("*")):
                write_whole(Path(draft, fill(file.relative_to(kit).as_posix())), fill(read_text(file)).encode())
        Project.open(draft).games  # noqa: B018  (what the author typed is validated before anything is written)
        folder.mkdir(parents=True, exist_ok=True)
        for path in Path(draft).iterdir():
            shutil.move(path, folder)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # a JSON string is a YAML string


def _values(start: Start) -> dict[str, str]:
    values = {
        "NAME": " ".join(start.title.split()),
        "TITLE": _quoted(start.title),
        "AUTHOR": _quoted(start.author),
        "SOURCE": " ".join(start.source.split()).replace("'", "''"),  # it stands in single quotes
        "TERMS": f"license: {start.license}" if start.license else f"notice: {_quoted(start.notice)}",
    }
    if start.base is None:
        game_id = slug(start.title)[:40].strip("-")
        reserved = (*BUILT_IN, "", "api", "assets", "downloads", "macros", "print", "rules", "strings", "theme")
        return values | {"GAME": f"{game_id}-game".lstrip("-") if game_id in reserved else game_id}
    game = Project.open(SRD).game(start.base)
    options = game.rules.model_dump(mode="json")["options"]
    lines = (f"#    {key}: {value if isinstance(value, str) else json.dumps(value)}" for key, value in options.items())
    return values | {"GAME": game.id, "OPTIONS": "\n".join(lines)}
