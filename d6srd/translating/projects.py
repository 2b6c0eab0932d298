"""Finds a project's PO files, and gives the project in each of their languages."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from d6srd.errors import D6srdError, Place, Problem
from d6srd.loading import KeyPath
from d6srd.pdf.fonts import lacking
from d6srd.project import Project
from d6srd.project.settings import LOCALES
from d6srd.translating.translation import Translation

_CODE = re.compile(r"[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-(?:[A-Z]{2}|\d{3}))?")


def language_code(typed: str) -> str:
    """
    >>> [language_code(typed) for typed in ("FR", "pt_br", "zh-hant")]
    ['fr', 'pt-BR', 'zh-Hant']
    """
    base, *rest = typed.strip().replace("_", "-").split("-")
    code = "-".join([base.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])
    if not _CODE.fullmatch(code):
        raise D6srdError(f"'{typed}' is not a language code; write one like fr or pt-BR")
    return code


def translation_files(project: Project) -> dict[str, Path]:
    """By language code."""
    found: dict[str, Path] = {}
    for file in project.files_under(LOCALES):
        if file.suffix.lower() == ".po":
            try:
                code = language_code(file.stem)
            except D6srdError:
                raise D6srdError(
                    Problem("name this file for its language, as fr.po or pt-BR.po", Place(file))
                ) from None
            if code in found or code == language_code(project.settings.language):
                raise D6srdError(Problem(f"the site already has the language {code}; keep one", Place(file)))
            found[code] = file
    return found


def translated(layer: Translation) -> Project:
    """The same project, in another language and at that language's address."""
    project, code = layer.original, layer.code
    settings, place = project.settings, project.document.place

    def words(model: Any, path: KeyPath, *keys: str) -> Any:
        return model.model_copy(update={key: layer.text(getattr(model, key), place((*path, key))) for key in keys})

    update = {
        "language": code,
        "site_url": settings.site_url and f"{settings.site_url}{code}/",
        "edition": settings.edition and words(settings.edition, ("edition",), "notice", "changes"),
        "images": {path: words(image, ("images", path), "alt") for path, image in settings.images.items()},
    }
    fonts = (f"{LOCALES}/{code}.{ending}" for ending in ("ttf", "otf"))
    update["font"] = next((name for name in fonts if project.file(name).is_file()), settings.font)
    settings = words(settings, (), "title", "description").model_copy(update=update)
    project = replace(project, settings=settings, translation=layer, _games={})
    layer.language = project.language
    return project


def translations(project: Project) -> Iterator[Project]:
    for code, file in translation_files(project).items():
        yield translated(Translation(project, code, file))


def font_advice(project: Project) -> str:
    """For a translation into a script that no font of the project has."""
    language = project.language
    if language.name.isascii() or not lacking(project, set(filter(str.isalpha, language.name))):
        return ""
    return f"the PDFs need a font that can write {language.name}; save one as {LOCALES}/{language.code}.ttf or .otf"
