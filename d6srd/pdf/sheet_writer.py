"""From values to a PDF: the one entry for sheets, parties and table packs."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path

from d6srd.cache import cached
from d6srd.errors import D6srdError, Place, Problem
from d6srd.games.characters import CreatureFile
from d6srd.games.playable import AnyPlayable
from d6srd.pdf.binding import bind
from d6srd.pdf.blanks import Blank
from d6srd.pdf.field_fonts import TYPED, FieldFonts, named
from d6srd.pdf.filling import CONTINUATION, Part, characters_in, fill
from d6srd.pdf.fonts import own_font, packaged_font
from d6srd.pdf.forms import Forms
from d6srd.project import Project
from d6srd.system.formulas import RunawayError
from d6srd.system.sheets import SheetValues


class SheetWriter:
    """Fills and joins a project's forms. Keep one for many PDFs: it holds the blanks that it has loaded."""

    def __init__(self, project: Project, fonts: Sequence[Path] = ()) -> None:
        """`fonts` supply characters that the project's own lack."""
        self.project = project
        self._own_files = [*filter(None, [own_font(project)]), packaged_font()]
        self._font_files = [*self._own_files, *fonts]
        self._forms: dict[str, Forms] = {}

    def forms(self, game: str) -> Forms:
        if game not in self._forms:
            self._forms[game] = Forms(self.project, self.project.game(game))
        return self._forms[game]

    @cached_property
    def field_fonts(self) -> FieldFonts:
        """What every form embeds, so that players can type into it."""
        return FieldFonts([]).extended(TYPED, self._own_files)

    def blank(self, game: str, form: str, paper: str = "a4") -> bytes:
        return self.pdf([(game, [[SheetValues(form, {})]])], paper)

    def pdf(
        self,
        contents: Sequence[tuple[str, Sequence[Sequence[SheetValues]]] | bytes],
        paper: str = "a4",
        title: str = "",
    ) -> bytes:
        """Each of `contents` is a game's id with the values of some of its creatures, or a PDF that a job made."""
        fonts, parts = self.field_fonts, []
        for each in contents:
            if isinstance(each, bytes):
                parts.append(Part(_plain_pages(each)))
                continue
            game, creatures = each
            sheets = list(chain.from_iterable(creatures))
            continuation = [CONTINUATION] if any(sheet.fields or sheet.overflow for sheet in sheets) else []
            blanks = self.forms(game).blanks([*(sheet.form for sheet in sheets), *continuation], paper)
            fonts = self._able_to_draw(characters_in(sheets, blanks.values()), fonts)
            parts += fill(creatures, blanks, fonts.widths)
        return bind(parts, fonts, title)

    def values(self, game: AnyPlayable, file: CreatureFile, form: str | None = None) -> list[SheetValues]:
        """What a character or enemy writes on its forms. Text that no font can draw is refused, with its file."""
        try:
            sheets = self.forms(game.id).values(file.creature, form)
        except RunawayError as error:
            raise D6srdError(
                Problem("this file's sheet can't be filled", file.document.place()), *error.problems
            ) from None
        self._able_to_draw(characters_in(sheets, []), self.field_fonts, file.document.place())
        return sheets

    def _able_to_draw(self, characters: set[str], fonts: FieldFonts, place: Place | None = None) -> FieldFonts:
        fonts = fonts.extended(characters, self._font_files)
        if lacking := fonts.lacks(characters):
            advice = "give a font file that has them with --font FILE, or as `font` in d6srd.yaml"
            raise D6srdError(Problem(f"the sheet's font lacks the characters {named(lacking)}; {advice}", place))
        return fonts


def _plain_pages(pdf: bytes) -> Blank:
    def make() -> bytes:
        from d6srd.pdf.blank_reader import read_blank  # pikepdf is slow to import

        return read_blank(pdf).to_json()

    return Blank.from_json(cached(make, "pages", pdf))
