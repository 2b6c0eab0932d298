"""An author's rulebook, in each form that d6srd.yaml can ask for."""

import posixpath
import re
from urllib.parse import unquote

import pikepdf
import pypdfium2
import pytest
import yaml
from lxml import etree
from markdown_it import MarkdownIt

from d6srd.books import books
from d6srd.books.downloads import Downloads
from d6srd.pages.page import to_tree
from d6srd.project import Project
from d6srd.site.render import render
from tests.books.odd_game import ODD_FILES, PROSE, WIDE, picture
from tests.books.reading import lines_of, outline, texts_of, unzipped
from tests.fixtures import edit, run_process
from tests.pdf import viewing
from tests.pdf.moth_forms import moth_project
from tests.small_game import FILES, small_project

pytestmark = pytest.mark.slow

INCH = 72
A4_ONLY = {"d6srd.yaml": FILES["d6srd.yaml"] + "book: {papers: a4}\n"}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    project = small_project(tmp_path_factory.mktemp("odd"), ODD_FILES)
    result = run_process("build", "--strict", project)
    assert result.returncode == 0, result.stderr
    return project / "site/downloads"


def rulebook(folder, files):
    rendered = render(Project.open(small_project(folder, A4_ONLY | files)))
    assert rendered.warnings == []
    return viewing.saved(folder, rendered.files["downloads/moths-rulebook-a4.pdf"])


def sizes(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return {tuple(map(round, page.get_size())) for page in pdf}


def boxes(file, name="MediaBox"):
    with pikepdf.open(file) as pdf:
        return {tuple(round(float(edge)) for edge in page.obj[f"/{name}"]) for page in pdf.pages}


@pytest.mark.parametrize(
    ("paper", "size"), {"a4": (595, 842), "a5": (420, 595), "half-letter": (396, 612), "6x9": (432, 648)}.items()
)
def test_each_paper_has_its_size_its_margins_and_the_cover_picture(downloads, paper, size):
    book = downloads / f"moths-rulebook-{paper}.pdf"
    assert sizes(book) == {size}
    assert all(INCH / 2 <= line.left < line.right <= size[0] - INCH / 2 for lines in lines_of(book) for line in lines)
    cover = viewing.picture(book, "pdfium")
    assert {cover.getpixel((x, 0)) for x in (0, cover.width - 2)} == {76}  # the grey of pure red
    assert book.name in (downloads / "index.html").read_text("utf-8")


def test_chapters_open_a_page_only_in_the_small_sizes(downloads):
    large, small = ([page for _, page in outline(downloads / f"moths-rulebook-{paper}.pdf")] for paper in ("a4", "a5"))
    assert len(set(large)) < len(large) == len(small) == len(set(small))


@pytest.mark.parametrize("paper", ["a4", "half-letter"])
def test_a_table_of_17_columns_is_split_and_no_word_is_cut_or_shrunk(downloads, paper):
    lines = [line for lines in lines_of(downloads / f"moths-rulebook-{paper}.pdf") for line in lines]
    words = [word for line in lines if line.size > 7.9 for word in line.text.split()]
    assert {cell for row in WIDE for cell in row} <= set(words)
    assert words.count("Level2x") > words.count("Omega2x") == 1


def test_a_long_narrow_table_is_set_in_columns_and_a_wide_one_spans_the_page(downloads):
    lines = [line for lines in lines_of(downloads / "moths-rulebook-a4.pdf") for line in lines]
    assert len({round(line.left) for line in lines if re.fullmatch(r"Moth\d+", line.text)}) == 4
    (far,) = (line for line in lines if line.text == "Far")
    assert 300 < far.left < 470  # in a column it would start before 300 or after 470


def test_a_link_to_another_site_gives_its_address(downloads):
    assert "almanac(example.org/almanac?a=1&b=2)" in "".join(texts_of(downloads / "moths-rulebook-a5.pdf")).replace(
        " ", ""
    )


def test_a_booklet_reads_in_order_once_it_is_folded(downloads):
    pages, sides = (lines_of(downloads / f"moths-{kind}-a5.pdf") for kind in ("rulebook", "booklet"))
    assert boxes(downloads / "moths-booklet-a5.pdf") == {(0, 0, 839, 595)}
    assert boxes(downloads / "moths-booklet-half-letter.pdf") == {(0, 0, 792, 612)}

    def half(side, is_right):
        return "".join(line.text for line in sides[side] if (line.left > 420) == is_right)

    # Going in, the front of each sheet is read on its right and then the back on its left; coming out, the reverse.
    inward = [half(side, side % 2 == 0) for side in range(len(sides))]
    outward = [half(side, side % 2 == 1) for side in reversed(range(len(sides)))]
    assert inward + outward == ["".join(line.text for line in lines) for lines in pages] + [""] * (-len(pages) % 4)


def test_a_print_shop_gets_bleed_mirrored_margins_and_a_cover_of_its_own(downloads):
    interior, cover = downloads / "moths-interior-a5.pdf", downloads / "moths-cover-a5.pdf"
    assert (boxes(interior), boxes(interior, "TrimBox")) == ({(0, 0, 438, 613)}, {(9, 9, 429, 604)})
    pages = lines_of(interior)
    assert len(pages) % 4 == 0
    right, left = (min(line.left for line in pages[at]) for at in (2, 3))
    assert right > left + 5
    with pikepdf.open(interior) as pdf:
        assert not any("/Annots" in page for page in pdf.pages)
    title, contents = (viewing.picture(interior, "pdfium", at).getpixel((0, 0)) for at in (0, 2))
    assert contents < 150 < title
    assert boxes(cover, "TrimBox") == {(9, 9, 876, 604)}  # 148 + 10 + 148 mm
    assert viewing.picture(cover, "pdfium").getextrema()[0] < 150
    assert "The test suite" in texts_of(cover)[0]


@pytest.mark.parametrize(
    ("book", "message"),
    [
        ("{papers: [a3]}", "half-letter"),
        ("{booklet: true}", "add one of them to `papers`"),
        ("{print_shop: 6x9}", "add 6x9 to `papers`"),
        ("{columns: 3}", "2"),
        ("{cover: gone.jpg}", "can't show 'gone.jpg'"),
    ],
)
def test_a_wrong_setting_is_named_with_its_line(d6srd, tmp_path, book, message):
    result = d6srd("check", cwd=small_project(tmp_path, {"d6srd.yaml": FILES["d6srd.yaml"] + f"book: {book}\n"}))
    assert result.exit_code == 1
    assert re.search(rf"d6srd\.yaml:3:.*{message}", result.output)


@pytest.mark.parametrize(("opening", "marks", "count"), [("", "#", 72), ("# Everything\n", "##", 31)])
def test_the_contents_list_every_chapter_of_one_file_from_their_first_page_on(tmp_path, opening, marks, count):
    text = opening + "".join(f"{marks} Night {at}th\n\nIt is dark.\n\n" for at in range(count))
    pages = texts_of(rulebook(tmp_path, {"content/all.md": text}))
    listed = dict(re.findall(r"(Night \d+th) (\d+)", " ".join(pages[2:4])))
    assert len(listed) >= count
    assert "Night 0th" in pages[2]
    assert all(f"{title} It is dark" in pages[int(page) - 1] for title, page in listed.items())


def test_a_book_that_is_laid_out_in_parts_numbers_and_links_its_pages_as_one(tmp_path, monkeypatch):
    monkeypatch.setattr(books, "LONGEST_PART", 6)
    files = {f"content/{at}.md": f"# Night {at}\n\n{PROSE}\n\nSee [the next]({(at + 1) % 3}.md).\n" for at in range(3)}
    book = rulebook(tmp_path, files)
    pages, starts = texts_of(book), dict(outline(book))
    assert len({starts[f"Night {at}"] for at in range(3)}) == 3
    with pikepdf.open(book) as pdf:
        places = pikepdf.NameTree(pdf.Root.Names.Dests)
        for at in range(3):
            here, there = starts[f"Night {at}"], starts[f"Night {(at + 1) % 3}"]
            assert f"the next (p. {there})" in pages[here - 1]
            assert f"Night {at} {here}" in pages[2]
            assert pikepdf.Page(places[str(pdf.pages[here - 1].Annots[0].Dest)][0]).index + 1 == there
    for number, lines in enumerate(lines_of(book)[2:], 3):
        assert [line.left > 300 for line in lines if line.text == str(number) and line.from_foot < 54] == [number % 2]


def test_a_list_of_entries_is_headed_indexed_and_noted_by_what_it_holds(tmp_path):
    bats = "".join(f"  {name}: {{name: {name}, moves: {{bite: {{name: Bite}}}}}}\n" for name in ("Noctule", "Serotine"))
    page = "---\nfor_each: rules.night_hunters\n---\n# {{ item.name }}\n\n{{ statblock(item, title=false) }}"
    files = {"data/bats.yaml": f"night_hunters:\n{bats}", "content/bats.md": page}
    made = render(Project.open(small_project(tmp_path, A4_ONLY | files))).files
    book = viewing.saved(tmp_path, made["downloads/moths-rulebook-a4.pdf"])
    assert ("Night hunters", 4) in outline(book)
    assert "Bite Noctule 4 Serotine 4" in texts_of(book)[-1]
    (tmp_path / "vault.zip").write_bytes(made["downloads/moths-markdown.zip"])
    note = unzipped(tmp_path / "vault.zip")["Moths/01 Night hunters list/Noctule.md"].decode()
    assert yaml.safe_load(note.split("---\n")[1])["moves"] == {
        "bite": {"id": "bite", "name": "Bite", "status": "stated"}
    }


def test_a_list_keeps_its_letters_or_numerals(tmp_path):
    lists = "".join(f'<ol type="{kind}" start="4"><li>Moth</li></ol>\n' for kind in "aAiI1")
    book = rulebook(tmp_path, {"content/lists.md": f"# Lists\n\n{lists}"})
    text = viewing.run("pdftotext", "-layout", book, "-").decode()
    assert re.findall(r"(\w+)\. +Moth\b", text) == ["d", "D", "iv", "IV", "4"]


def test_a_picture_in_the_cover_drawing_is_drawn(tmp_path):
    drawing = '<svg viewBox="0 0 60 40" aria-label="Blue"><image href="sky.png" width="60" height="40"/></svg>'
    book = rulebook(tmp_path, {"templates/print/cover.svg": drawing, "content/sky.png": picture("blue")})
    assert viewing.picture(book, "pdfium").getpixel((50, 50)) == 29  # the grey of pure blue


def test_an_authors_own_game_gets_no_badge_dice_or_tagline_unasked(d6srd, tmp_path, srd, site):
    assert d6srd("new", tmp_path / "mine", cwd=tmp_path).exit_code == 0
    rendered = render(Project.open(tmp_path / "mine"), later=True)
    assert not any("As written" in page.html for page in rendered.pages.values())
    assert rendered.project.game("mine").rules.tagline == ""
    assert rendered.files["assets/icons/logo.svg"].count(b"<polygon") != 9  # a die's three faces and six pips
    assert (site / "assets/icons/logo.svg").read_bytes().count(b"<polygon") == 9
    homes = (rendered.pages["index.md"].html, (site / "index.html").read_text("utf-8"))
    assert [("game-cover" in home, "with-die" in home) for home in homes] == [(True, False), (True, True)]
    assert "As written" in (site / "green/rolling/index.html").read_text("utf-8")


def test_an_edit_to_a_chapter_redoes_only_its_rulebook(tmp_path, monkeypatch):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "cache"))
    project = moth_project(tmp_path, A4_ONLY | {"content/hand.md": "---\nprint: handout\n---\n# Hand\n"})
    render(Project.open(project))
    edit(project / "content/play.md", "Mind", "Always mind")
    render(Project.open(project), progress=(steps := []).append)
    assert "Laying out 1 of 1 PDFs" in steps
    assert [step for step in steps if step.startswith("Making 4 of")]  # the PDF, its preview, the EPUB and the vault


def test_another_build_gives_the_same_bytes_and_none_holds_a_draft(downloads, tmp_path, monkeypatch):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "cache"))
    rendered = render(Project.open(small_project(tmp_path, ODD_FILES)), later=True)
    names = ["moths-rulebook.epub", "moths-markdown.zip", "moths-booklet-a5.pdf"]
    made = Downloads(rendered.project, rendered.nav, rendered.files).make([f"downloads/{name}" for name in names], str)
    assert list(made.values()) == [(downloads / name).read_bytes() for name in names]
    for name in names[:2]:
        whole = b"".join(unzipped(downloads / name).values())
        assert b"butler" not in whole
        assert b"Moths by The test suite, licensed under CC0" in whole


def test_the_epub_holds_each_chapter_and_picture_and_its_links_lead_somewhere(downloads):
    files = unzipped(downloads / "moths-rulebook.epub")
    pages = {name: etree.fromstring(content) for name, content in files.items() if name.endswith(".xhtml")}
    places = {*files, *(f"{name}#{anchor}" for name, page in pages.items() for anchor in page.xpath("//@id"))}
    addresses = [each for page in pages.values() for each in page.xpath("//@href | //@src") if "//" not in each]
    assert set(addresses) <= places
    assert len([each for each in addresses if each.startswith("picture")]) == 3
    assert "Odds & ends: <1>" in pages["contents.xhtml"].xpath("//text()")
    assert "block in a span" in pages["chapter-1.xhtml"].xpath("//text()")


def test_an_entrys_note_has_its_fields_as_front_matter(downloads):
    _, front, text = unzipped(downloads / "moths-markdown.zip")["Moths/Entries/Lamps/Candle.md"].decode().split("---\n")
    assert yaml.safe_load(front) == {"id": "candle", "name": "Candle", "status": "stated", "glow": 2}
    assert "It adds +2." in text


def test_every_link_in_our_vault_leads_to_a_file_and_a_heading(site):
    files, reader = unzipped(site / "downloads/green-markdown.zip"), MarkdownIt("gfm-like", {"linkify": False})
    notes = {name: to_tree(reader.render(content.decode())) for name, content in files.items() if name.endswith(".md")}
    links = [
        (name, each) for name, note in notes.items() for each in note.xpath(".//@href | .//@src") if "//" not in each
    ]
    assert len(links) > 500
    for name, address in links:
        path, _, heading = unquote(address).partition("#")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) if path else name
        assert path in files
        headings = [each.text_content() for each in notes[path].iter("h2", "h3", "h4")] if heading else [""]
        assert heading in headings or (heading[0] == "^" and any(each.endswith(heading) for each in headings)), address
    assert not [name for name in notes if re.search(rb"<(div|span|p)\b|\{ ?[#.]", files[name])]


def shape(body):
    """A page's words, and how many it has of each thing that a reader would miss."""
    for each in body.xpath(".//*[@class = 'headerlink' or @class = 'footnote-backref' or self::svg]"):
        each.drop_tree()
    tags = ("h1", "h2", "td", "li", "pre", "del", "mark", "input")
    return re.sub(r"[\s:()]", "", body.text_content()), {tag: len(body.findall(f".//{tag}")) for tag in tags}


def test_the_vault_imports_again_with_no_loss(d6srd, downloads, tmp_path):
    for name, content in unzipped(downloads / "moths-markdown.zip").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert d6srd("new", "again", "--markdown", "Moths", cwd=tmp_path).exit_code == 0
    assert not (tmp_path / "again/not-converted.txt").exists()
    before, after = (render(Project.open(folder), pdf=False) for folder in (downloads.parents[1], tmp_path / "again"))
    assert after.warnings == []
    again = {page.title: page for page in after.nav.pages()}
    titles = [before.pages[f"{name}.md"].title for name in ("odd", "play", "tables")]
    assert [title for title in again if title in titles] == titles
    for page in (page for page in before.pages.values() if page.title in titles):
        assert shape(to_tree(again[page.title].html)) == shape(to_tree(page.html))
    odd = to_tree(again[titles[0]].html)
    assert len(odd.findall(".//img")) == 3
    assert odd.xpath("//a[. = 'twice']/@href") == [f"#{odd.findall('h2')[1].get('id')}"]
    assert odd.xpath("ol/@start") == ["3"]
    assert again["Candle"].meta["glow"] == 2


def test_the_contents_name_a_part_once_if_its_first_chapter_has_its_title(tmp_path):
    files = {"content/lore/index.md": "# Moon lore\n\nOld tales.\n", "content/lore/tides.md": "# Tides\n\nHigh.\n"}
    contents = texts_of(rulebook(tmp_path, files))[2]
    assert "".join(contents.lower().split()).count("moonlore") == 1
