"""The shape of d6srd.yaml."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from d6srd.games.characters import FORMAT, Format
from d6srd.games.sources import Source, WebAddress
from d6srd.loading import Model, Whole, Word, like

SETTINGS_FILE = "d6srd.yaml"
LOCALES = "locales"  # the folder of a project's translations, and under templates/ that of our interface's

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = _PACKAGE.parent  # the checkout, or site-packages
SRD = _PACKAGE / "srd" if (_PACKAGE / "srd").is_dir() else INSTALLED

LANGUAGE_CODE = r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*$"

_Language = Annotated[str, Field(pattern=LANGUAGE_CODE), like("en or pt-BR")]
_GameId = Annotated[str, Field(pattern=r"^[\w-]+$"), like("my-game, with no spaces")]
_FolderAddress = Annotated[WebAddress, AfterValidator(lambda url: url and url.rstrip("/") + "/")]


class Image(Source):
    alt: str = Field(min_length=1, description="What the picture shows, for readers who can't see it.")


Paper = Annotated[
    Literal["a4", "letter", "a5", "half-letter", "6x9"],
    BeforeValidator(lambda typed: "-".join(re.sub(r"\s*[x×]\s*", "x", str(typed).lower()).replace("_", " ").split())),
]
FOLDED = ("a5", "half-letter")  # half of a sheet that a home printer takes


def _under_content(path: str) -> str:
    return path.replace("\\", "/").removeprefix("./").lstrip("/").removeprefix("content/")


class Book(Model):
    papers: tuple[Paper, ...] = Field(("a4", "letter"), min_length=1, description="The rulebook has a PDF for each.")
    columns: Annotated[Whole, Field(ge=1, le=2)] | None = Field(
        None, description="By default 2 on A4 and Letter, else 1."
    )
    cover: Annotated[str, AfterValidator(_under_content)] = Field("", description="A picture for the whole cover.")
    booklet: bool = Field(False, description="Also A5 or half-letter pages, two to a side, to fold at home.")
    print_shop: Paper | None = Field(None, description="The paper for an interior with bleed, and a separate cover.")
    spine: float = Field(0, ge=0, le=100, description="That cover's spine in millimetres, as the shop gives it.")

    @model_validator(mode="after")
    def _has_its_papers(self) -> Self:
        if self.booklet and not set(FOLDED) & set(self.papers):
            raise ValueError("a booklet is folded from a5 or half-letter pages; add one of them to `papers`")
        if self.print_shop and self.print_shop not in self.papers:
            raise ValueError(f"add {self.print_shop} to `papers`, since `print_shop` names it")
        return self


class Settings(Model):
    format: Format = FORMAT
    title: str
    description: str = ""
    language: _Language = Field("en", description="Such as en or pt-BR.")
    games: dict[_GameId, str] = Field({}, description="Each game's data folder.")
    extends: Annotated[str, Word] = Field("", description="The built-in game that this project publishes its way.")
    house_rules: tuple[str, ...] = Field((), description="House-rules files, applied in order.")
    edition: Source | None = Field(None, description="The credit for this project's own wording and changes.")
    images: dict[str, Image] = Field({}, description="The credit for each picture, by its path under content/.")
    site_url: _FolderAddress = Field("", description="Where the site is published.")
    repository: _FolderAddress = Field("", description="The GitHub repository that edit links open.")
    branch: str = "main"
    font: str = Field("", description="A TrueType file in the project, in place of the PDFs' own typeface.")
    icon: Annotated[Literal["book", "die"], Word] | None = Field(None, description="The logo; a die with `extends`.")
    book: Book = Field(Book(), description="How the rulebooks are printed.")
    strings: dict[str, str] = Field({}, description="Wording in place of any key in templates/strings/.")

    @property
    def logo(self) -> str:
        return self.icon or ("die" if self.extends else "book")
