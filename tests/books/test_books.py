"""The rulebooks and the pages that are printed alone, as a PDF reader sees them."""

import re
from functools import cache

import pikepdf
import pypdfium2
import pytest
from lxml import etree

from d6srd.games import BUILT_IN
from d6srd.loading import fold
from tests.books.reading import lines_of, outline
from tests.pdf.viewing import page_count, run

pytestmark = pytest.mark.parametrize("game_id", BUILT_IN)
either_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


@cache
def pages_of(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


@pytest.fixture(params=["letter", "a5"])
def book(site, game_id, request):
    return site / f"downloads/{game_id}-rulebook-{request.param}.pdf"


def test_a4_has_the_pages_of_letter(site, game_id):
    a4, letter = (pages_of(site / f"downloads/{game_id}-rulebook-{paper}.pdf") for paper in ("a4", "letter"))
    assert list(map(fold, a4)) == list(map(fold, letter))


def test_the_contents_give_each_chapter_its_page(book):
    pages = pages_of(book)
    _, *chapters = outline(book)  # the first is the contents page itself
    contents = fold("".join(pages[2 : chapters[0][1] - 1]))
    assert len(chapters) > 15
    for title, page in chapters:
        assert fold(f"{title} {page}") in contents, title
        assert fold(title) in fold(pages[page - 1]), title


def test_the_index_gives_each_rule_its_page(srd, game_id, book):
    pages = pages_of(book)
    index = "".join(pages[max(n for n, page in enumerate(pages) if re.search(r"^Index\s*^A\s*$", page, re.M)) :])
    listed = {fold(word): int(page) for word, page in re.findall(r"(\D+)(\d+)", re.sub(r"(?m)^\w\s*$", "", index))}
    for rule in (rule for rule in srd.game(game_id).rules.rules.values() if rule.page != "builder"):
        page = next(page for word, page in listed.items() if word == fold(rule.name) or word.endswith(fold(rule.name)))
        assert fold(rule.name) in fold(pages[page - 1]), rule.name


def test_a_cross_reference_gives_the_page_of_its_ruling(srd, game_id, book):
    pages, rulings = pages_of(book), srd.game(game_id).rules.rulings.values()
    questions = {fold(ruling.name): fold(ruling.question) for ruling in rulings}
    cited = re.findall(r"(?:: |· )([^:·(]+)\(p\.\s(\d+)\)", "".join(pages))
    cited = [(questions[fold(name)], int(page)) for name, page in cited if fold(name) in questions]
    assert len(cited) > 10
    assert [question for question, page in cited if question not in fold(pages[page - 1])] == []


def test_rulings_and_the_credit_are_printed_but_no_code_or_widget(srd, game_id, book):
    text, rules = "".join(pages_of(book)), srd.game(game_id).rules
    for ruling in rules.rulings.values():
        assert fold(ruling.question) in fold(text), ruling.id
    assert rules.source.author in text
    assert not re.search(r"(?i:as written)\s*\n|>>>|\{\{|A4\s+Letter|The check behind", text)


def test_the_glossary_marks_what_is_ours(srd, game_id, book):
    text, entries = fold("".join(pages_of(book))), srd.game(game_id).rules.entries.values()
    labels = {"stated": "", "ruling": "ruling", "house": "houserule"}
    for entry in (entry for entry in entries if entry.terms):
        assert re.search(rf"{fold(entry.name)}(p?\d+)?{labels[entry.status]}{fold(entry.text)[:8]}", text), entry.name


def test_every_cross_reference_leads_somewhere(book):
    with pikepdf.open(book) as pdf:
        known = set(pikepdf.NameTree(pdf.Root.Names.Dests))
        links = [str(link.Dest) for page in pdf.pages for link in page.get("/Annots", []) if "/Dest" in link]
    assert len(links) > 100
    assert set(links) <= known


def test_no_column_ends_on_a_heading(book):
    for number, lines in enumerate(lines_of(book)[2:], 3):
        text = [line for line in lines if line.from_foot > 54]  # the page number stands below this
        for column in ([line for line in text if (line.left > 300) == side] for side in (False, True)):
            assert not column or min(column, key=lambda line: line.from_foot).size < 11.8, number


def test_no_page_is_nearly_empty(book):
    with pypdfium2.PdfDocument(book) as pdf:
        height = pdf[0].get_height()
    for number, lines in enumerate(lines_of(book)[2:], 3):
        assert min(line.from_foot for line in lines if line.from_foot > 54) < 0.77 * height, number


def test_no_chapter_starts_on_the_last_lines_of_a_page(book):
    titles = [(line.text, line.from_foot) for lines in lines_of(book)[1:] for line in lines if line.size > 24]
    assert len(titles) > 15
    assert [title for title, from_foot in titles if from_foot < 180] == []


@either_paper
@pytest.mark.parametrize(("kind", "most"), [("screen", 2), ("handout", 1), ("scenario", 1)])
def test_a_page_printed_alone_fits_and_carries_the_credit(srd, site, game_id, paper, kind, most):
    file = site / f"downloads/{game_id}-{kind}-{paper}.pdf"
    assert page_count(file) <= most
    assert all(srd.game(game_id).rules.source.author in page for page in pages_of(file))


def test_no_section_of_a_screen_is_split(site, game_id):
    file = site / f"downloads/{game_id}-screen-letter.pdf"
    for page in etree.fromstring(run("mutool", "draw", "-q", "-F", "stext", "-o", "-", file)).iter("page"):
        tops = {}
        for line in page.iter("line"):
            left, top = map(float, line.get("bbox").split()[:2])
            if page.get("id") != "page1" or top > 55:  # below the title
                tops.setdefault(3 * left // float(page.get("width")), []).append((top, line.find("font").get("name")))
        assert all("Alegreya" in min(column)[1] for column in tops.values())
