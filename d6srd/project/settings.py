"""The shape of d6srd.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from d6srd.games.characters import FORMAT, Format
from d6srd.games.sources import Source, WebAddress
from d6srd.loading import Model, Word, like

SETTINGS_FILE = "d6srd.yaml"

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = _PACKAGE.parent  # the checkout, or site-packages
SRD = _PACKAGE / "srd" if (_PACKAGE / "srd").is_dir() else INSTALLED

_Language = Annotated[str, Field(pattern=r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*$"), like("en or pt-BR")]
_GameId = Annotated[str, Field(pattern=r"^[\w-]+$"), like("my-game, with no spaces")]
_FolderAddress = Annotated[WebAddress, AfterValidator(lambda url: url and url.rstrip("/") + "/")]


class Image(Source):
    alt: str = Field(min_length=1, description="What the picture shows, for readers who can't see it.")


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
    strings: dict[str, str] = Field({}, description="Wording in place of any key in templates/strings/.")
