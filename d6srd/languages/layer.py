"""The words that are laid over a project. This one gives only the interface; d6srd.translating gives all the rest."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from d6srd.cache import key_for
from d6srd.errors import Place
from d6srd.languages.gaps import Gaps

if TYPE_CHECKING:
    from d6srd.languages.catalog import Catalog
    from d6srd.languages.messages import Message
    from d6srd.loading import Document

T = TypeVar("T")

SYSTEM_CONTEXT = "system"  # of the sentences that every game's system starts from; a string's context is its key


class Layer:
    """`files` are PO files, of which the later win."""

    is_translation = False
    translators = ""
    written_in = "en"  # the original's language, without its region

    def __init__(self, files: Sequence[Path] = ()) -> None:
        self.files = files

    @cached_property
    def catalogs(self) -> list["Catalog"]:
        from d6srd.languages.catalog import read_catalog

        return list(map(read_catalog, self.files))

    @cached_property
    def digest(self) -> str:
        """Of all that its words depend on, for a cache's key."""
        return key_for(*self.files) if self.files else ""

    def look_up(self, message: "Message", context: str, place: Place) -> str | None:
        found = (catalog.translations.get((context, message.id)) for catalog in reversed(self.catalogs))
        return next(filter(None, found), None)

    def interface(self, text: str, context: str, place: Place) -> str:
        """One of our own strings, which are written in English."""
        if not (self.files or self.is_translation):
            return text
        from d6srd.languages.sentences import Interface
        from d6srd.languages.syntaxes import Formulas

        return Interface(text, Formulas(), lambda message, _: self.look_up(message, context, place)).as_text()

    # What a translation changes besides.

    def text(self, text: str, place: Place, context: str = "") -> str:
        return text

    @property
    def gaps(self) -> Gaps:
        """What stays in the original, of all that has been read so far."""
        return Gaps()

    def lacks_any_of(self, file: Path) -> bool:
        """Whether any message from a file stays in the original."""
        return False

    def take_marks(self, data: dict[str, Any]) -> None:
        """Out of the rules, once their placeholders are filled."""

    def marked(self, value: T) -> T:
        """An entry's text with those marks again, to be printed."""
        return value

    def term(self, word: str) -> str:
        return word

    def rules(self, data: dict[str, Any], references: Iterable[str], document: "Document") -> None:
        """In place, before its placeholders are filled."""

    def system(self, system: T, document: "Document") -> T:
        return system

    def creature(self, document: "Document", fields: Any) -> "Document":
        return document

    def page(self, source: T) -> T:
        return source

    def template(self, name: str, file: Path, text: str) -> str:
        return text
