"""A collection as cards to print, nine to a page.

Each card is laid out as a page of its own, so that text which does not fit runs on to the next and is never cut off.
"""

import io
import posixpath
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from d6srd.games import Game
from d6srd.loading import slug
from d6srd.pages.markdown import entry_html
from d6srd.pages.page import from_tree, to_tree
from d6srd.pdf.jobs import PAPERS, Job, print_job
from d6srd.project import Project
from d6srd.templating import Templates
from d6srd.templating.compendium import label

ACROSS = 3  # and as many down
LINE = 18  # characters: what a new paragraph or list item costs, in choosing the size of a card's type
_SIZES = {500: 9.5, 580: 8.5, 940: 7.4}  # points, by the most characters; a longer text runs on at 8


def decks(project: Project, game: Game[Any]) -> dict[str, tuple[str, str]]:
    """The collection and the title of each deck that a game offers, by the kind of its download."""
    declared = game.engine.system.collections.items()
    return {
        f"cards-{slug(key)}": (key, project.strings["cards_title"].replace("{name}", each.name or label(key)))
        for key, each in declared
        if each.cards and any(reference.startswith(f"{key}.") for reference in game.rules.entries)
    }


def cards_job(project: Project, game: Game[Any], kind: str, files: Mapping[str, bytes | Path]) -> Job:
    """An empty sheet of each paper, and then the cards. `files` holds the site's pictures."""
    collection, title = decks(project, game)[kind]
    templates, pictures = Templates(project, game), dict[str, bytes | Path]()

    def for_paper(body: str) -> dict[str, Any]:
        tree = to_tree(body)
        for wrapper in tree.xpath(".//a | .//dd"):  # WeasyPrint may break a line early within an inline box
            wrapper.drop_tag()
        for picture in tree.findall(".//img"):
            if (path := posixpath.normpath(f"/{unquote(picture.get('src', ''))}").lstrip("/")) in files:
                pictures[f"content/{path}"] = files[path]
                picture.set("src", quote(f"content/{path}"))
            else:
                picture.text = picture.get("alt")
                picture.drop_tag()
        length = len(tree.text_content()) + LINE * len(tree.xpath(".//p | .//li | .//tr | .//div"))
        return {"html": Markup(from_tree(tree)), "size": next((_SIZES[most] for most in _SIZES if length <= most), 8)}

    templates.provide(markdown=entry_html, downloads=[], for_paper=for_paper)
    templates.import_macros("macros")
    names = {"collection": collection, "deck": title, "papers": PAPERS, "across": ACROSS}
    job = print_job(templates, project, "print/cards.html", PAPERS[0], f"{game.rules.name}: {title}", None, **names)
    return replace(job, assets={**job.assets, **pictures}, lenient=True)


def nine_to_a_page(laid_out: bytes, paper: str) -> bytes:
    """The cards that `cards_job` made, side by side on its sheet for a paper."""
    import pikepdf

    with pikepdf.open(io.BytesIO(laid_out)) as source, pikepdf.new() as made:
        blank, cards = source.pages[PAPERS.index(paper)], source.pages[len(PAPERS) :]
        sheet, card = pikepdf.Rectangle(blank.mediabox), pikepdf.Rectangle(cards[0].mediabox)
        left, top = (sheet.width - ACROSS * card.width) / 2, (sheet.height + ACROSS * card.height) / 2
        for start in range(0, len(cards), ACROSS**2):
            page = made.add_blank_page(page_size=(sheet.width, sheet.height))
            for at, each in enumerate(cards[start : start + ACROSS**2]):
                x, y = left + at % ACROSS * card.width, top - at // ACROSS * card.height
                _place(
                    each,
                    page,
                    made,
                    pikepdf.Rectangle(x, y - card.height, x + card.width, y),
                    pikepdf.Name(f"/Card{at}"),
                )
            _place(blank, page, made, sheet, pikepdf.Name.Sheet)
        made.docinfo["/Title"], made.Root.Lang = str(source.docinfo["/Title"]), str(source.Root.Lang)
        made.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True)
        made.save(written := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return written.getvalue()


def _place(source: Any, page: Any, pdf: Any, box: Any, name: Any) -> None:
    """pikepdf's own overlay would give it a random name, and no two builds would be the same."""
    drawing = pdf.copy_foreign(source.as_form_xobject())
    page.add_resource(drawing, "/XObject", name)
    page.contents_add(page.calc_form_xobject_placement(drawing, name, box))
