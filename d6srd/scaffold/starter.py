"""Starts a project from the files in d6srd/scaffold/kits: an author's own game, or house rules for one of ours."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from d6srd.errors import D6srdError
from d6srd.files import FILE_MANAGERS_LITTER, read_text
from d6srd.games import BUILT_IN
from d6srd.loading import slug
from d6srd.project import SRD, Project
from d6srd.workers import uninterrupted

KITS = Path(__file__).parent / "kits"
_DRAFT = ".d6srd-new"  # in the folder itself, so that moving out of it needs no room on the disk
_NO_LICENSE = "All rights reserved."
_PLACEHOLDER = re.compile(r"D6SRD_([A-Z]+)")


@dataclass(frozen=True)
class NewProject:
    """What the author tells `d6srd new`. What they do not say is empty."""

    title: str
    author: str
    source: str  # where the workflows install d6srd from, as pip takes it
    base: str | None = None  # the built-in game to extend
    license: str | None = None
    notice: str = ""
    description: str = ""
    language: str = "en"


def name_of(folder: Path) -> str:
    name = folder.resolve().name.replace("-", " ").replace("_", " ").strip() or "My game"
    return name[0].upper() + name[1:]


def start_project(folder: Path, start: NewProject) -> None:
    title, author, notice = start.title or name_of(folder), start.author or "(your name)", start.notice or _NO_LICENSE
    start = replace(start, title=title, author=author, notice=notice)
    with drafting(folder) as draft:
        write_kit(draft, "house" if start.base else "own", start)


def write_kit(draft: Path, kit: str, start: NewProject) -> None:
    """Write what every project gets, and one kit."""
    values = _values(start)

    def fill(text: str) -> str:
        return _PLACEHOLDER.sub(lambda name: values.get(name[1], name[0]), text)

    for folder in (KITS / "common", KITS / kit):
        for file in filter(Path.is_file, folder.rglob("*")):
            copy = draft / fill(file.relative_to(folder).as_posix())
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(fill(read_text(file)).encode())
    shutil.copyfile(SRD / "constraints.txt", draft / "constraints.txt")


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """A place to write a project, which then fills `folder`. After a failure, nothing of it is left."""
    harmless = {".git", _DRAFT, *FILE_MANAGERS_LITTER}
    if folder.exists() and (folder.is_file() or any(path.name not in harmless for path in folder.iterdir())):
        raise D6srdError(f"{folder} is not empty; choose a new or empty folder")
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(draft := folder / _DRAFT, ignore_errors=True)  # after a run that was killed
        try:
            draft.mkdir()
            yield draft
            _validate(draft)
            with uninterrupted():
                for path in list(draft.iterdir()):
                    path.rename(folder / path.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except PermissionError:
        raise  # which names the file, and it may be one that is read
    except OSError as error:
        raise D6srdError(f"can't write {folder}: {error.strerror}") from None
    finally:
        with suppress(OSError):  # at the first that holds something
            for each in made:
                each.rmdir()


def _validate(draft: Path) -> None:
    try:
        Project.open(draft).games  # noqa: B018
    except D6srdError as error:  # in what the author typed, who will never see the file
        raise D6srdError(*(problem.message for problem in error.problems)) from None


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # a JSON string is a YAML string


def _values(start: NewProject) -> dict[str, str]:
    values = {
        "NAME": " ".join(start.title.split()),
        "TITLE": _quoted(start.title),
        "AUTHOR": _quoted(start.author),
        "DESCRIPTION": _quoted(start.description),
        "LANGUAGE": _quoted(start.language),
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
