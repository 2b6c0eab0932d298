"""What an author holds back is in no output. Each secret here has SECRET in its text or its name."""

import io
import json
import zipfile

import pikepdf
import pytest
from PIL import ExifTags, Image

from tests.fixtures import run_process
from tests.pdf.viewing import text
from tests.repositories import committed
from tests.site.test_serving import served
from tests.small_game import FILES, small_project, write_files


def photo(kind, size=(30, 20)):
    """Stored on its side, by a camera that says whose it is."""
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "SECRET"})
    Image.new("RGB", size, "green").save(made := io.BytesIO(), kind, exif=exif)
    return made.getvalue()


SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>{}</desc></svg>'.format
CREDIT = "{title: SECRET lair, author: A, notice: N, alt: A}"
HELD_BACK = {
    "d6srd.yaml": FILES["d6srd.yaml"] + f"images:\n  art/lair.svg: {CREDIT}\n",
    "mkdocs.yml": "exclude_docs: |\n  gm.md\n  vault/\n  lamps/torch.md\n  café.md\n  gm.html\n"
    "draft_docs: '*.wip.md'\nextra_css: [mine.css]\n",
    "content/cafe\u0301.md": "# SECRET",
    "content/gm.html": "<img src=art/den.svg>",
    "content/other.mdown": "---\ndraft: true\n---\n[SECRET](clue.html) [a](inn.html) ![a](a\\_&amp;.svg) mine.css",
    "content/clue.html": "SECRET <img src=art/clue.svg>",
    "content/inn.html": "<img src=inn.svg>",
    "content/inn.svg": SVG("public"),
    "content/mine.css": "",
    "content/titled.md": "---\ntitle: Titled %%SECRET%%\ndescription: <!-- SECRET -->\n---\n[Inn](inn.html)",
    "content/lamps/nav.yml": "- candle.md # SECRET",
    **{f"content/{name}.svg": SVG("SECRET") for name in ("art/den", "art/clue", "a_&")},
    **{f"content/a.md.{ending}": "SECRET" for ending in ("save", "bak2")},
    "content/nav.yaml": "- gm.md\n- draft.md\n- _drafts\n",
    "content/GM.md": "# SECRET\n\n![Lair](art/lair.svg) ![Shared](art/shared.svg) ![Map](gm/map.svg)",
    "content/vault/plan.txt": "SECRET",
    "content/soon.wip.md": "# SECRET",
    "content/draft.md": "---\nDraft: yes\n---\n# SECRET draft\n\n![[Plot Twist.svg]]",
    "content/jekyll.md": "\ufeff---\r\npublished: false\r\n---\r\n# SECRET {{ broken",
    "content/obsidian.md": '\n---\npublish: "false"\n---\n# SECRET',
    "content/_drafts/idea.md": "# SECRET",
    "content/license.md": "---\ndraft: true\n---\n# SECRET",
    "content/lamps/lamp.md": "---\nfor_each: rules.lamps\n---\n# {{ 'SECRET' if item.id == 'torch' else 'Lamp' }}",
    "content/open.md": """\
# Open %%SECRET%%

Before %%SECRET

# SECRET%% after. <!-- SECRET ![a](art/aside.svg) -->

| Row |
|---|
<!-- | SECRET | -->
| kept ` %% SECRET %% |
| kept too ` |

<div>
  <!-- SECRET -->
</div>

A `wrapped
span` %%SECRET%% `and another`.

{{ note() }} `%%shown%%` ![Shared](art/shared.svg) ![Map](art/map.svg)
![A](a.jpg) ![B](b.png) ![C](c.webp)
""",
    "content/unbooked.md": "---\nBook: no\nsearch: false\n---\n# Unbooked",
    "content/art/lair.svg": SVG("SECRET"),
    "content/art/aside.svg": SVG("SECRET"),
    "content/art/Plot Twist.svg": SVG("SECRET"),
    "content/gm/map.svg": SVG("SECRET"),
    "content/art/map.svg": SVG("public"),
    "content/art/shared.svg": SVG("public"),
    "content/art/unlinked.svg": SVG("public"),
    "content/a.jpg": photo("JPEG"),
    "content/b.png": photo("PNG"),
    "content/c.webp": photo("WEBP"),
    **{f"content/{name}": "SECRET" for name in ("a.md~", "a.md.bak", "a.md.orig", "#a.md#", "~$a.docx", "Thumbs.db")},
    "templates/macros/mine.md": "{% macro note() %}Noted<!-- SECRET -->%%SECRET%%{% endmacro %}",
    "templates/macros/mine.md.bak": "{% macro note() %}SECRET{% endmacro %}",
    "templates/theme/main.html.bak": "SECRET",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = small_project(tmp_path_factory.mktemp("held"), HELD_BACK)
    for command in (["build", "--strict"], ["export", "--out", "../export"]):
        result = run_process(*command, cwd=folder)
        assert result.returncode == 0, result.stderr
    return folder


def readable(file):
    """All that someone could get out of a file."""
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            return b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    if file.suffix != ".pdf":
        return file.read_bytes()
    with pikepdf.open(file) as pdf:
        streams = (each.read_raw_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return text(file).encode() + b"".join(streams)


@pytest.mark.parametrize("output", ["site", "../export"])
def test_no_file_holds_a_secret_or_names_one(project, output):
    files = [file for file in (project / output).rglob("*") if file.is_file()]
    assert any(file.name.endswith("rulebook-a4.pdf") for file in files)
    leaks = (b"SECRET", b"lair.svg", b"aside.svg", b"soon.wip", b"_drafts", b"plan.txt")
    assert [(file, leak) for file in files for leak in leaks if leak in readable(file)] == []


def test_all_else_is_published(project):
    site = project / "site"
    page, book = (site / "open/index.html").read_text("utf-8"), text(site / "downloads/moths-rulebook-a4.pdf")
    for words in ("after.", "kept too", "Noted", "%%shown%%"):
        assert (words in page, words in book) == (True, True), words
    assert page.count("<td") == 2
    assert sorted(file.name for file in (site / "art").iterdir()) == ["map.svg", "shared.svg", "unlinked.svg"]
    assert "The test suite" in (site / "license/index.html").read_text("utf-8")  # ours stands in for the draft
    assert [name for name in ("lamps/candle", "inn.html", "inn.svg", "mine.css") if not (site / name).exists()] == []


def test_a_page_can_stay_out_of_the_book_and_of_search(project):
    site = project / "site"
    assert (site / "unbooked/index.html").exists()
    assert "Unbooked" not in text(site / "downloads/moths-rulebook-a4.pdf")
    assert "Unbooked" not in (site / "search/search_index.json").read_text("utf-8")


@pytest.mark.parametrize("name", ["a.jpg", "b.png", "c.webp"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(project, name):
    with Image.open(project / "site" / name) as published:
        assert (published.size, dict(published.getexif())) == ((20, 30), {})


def test_a_photo_that_cannot_be_cleaned_is_left_out_with_a_warning(d6srd, tmp_path):
    folder = small_project(tmp_path, {"content/map.HEIC": "SECRET"})
    assert "map.HEIC:1:1: warning: this photo is left out" in d6srd("build", "--no-pdf", cwd=folder).stderr
    assert not (folder / "site/map.HEIC").exists()


def test_serve_shows_drafts_marked_but_not_what_is_excluded(project):
    with served(project) as fetch:
        for url in ("draft/", "soon.wip/", "_drafts/idea/"):
            assert b"is not published" in fetch(url, lambda body: b"SECRET" in body or b"Draft" in body)
        assert b"is not published" not in fetch("open/", lambda body: b"Noted" in body)
        assert b"SECRET" not in fetch("GM/", bool)


def test_diff_says_nothing_of_a_draft(d6srd, tmp_path):
    folder = committed(
        small_project(tmp_path, {"content/old.md": "# Old", "content/secret.md": "---\ndraft: true\n---"})
    )
    edits = {f"content/{name}.md": "---\ndraft: true\n---\n# Changed" for name in ("old", "secret", "secret-too")}
    report = d6srd("diff", "HEAD", "--json", cwd=write_files(folder, edits)).stdout
    assert ("secret" in report, "old.md" in json.dumps(json.loads(report)["pages"])) == (False, True)


@pytest.mark.parametrize(
    ("page", "code", "message"),
    [
        ("[a](draft.md)", 0, "a.md:1:5: warning: the link to 'draft.md' leads to something that is held back"),
        ("![[draft]]", 0, "a.md:1:4: warning: 'draft' can't be embedded, as it is held back"),
        ("Open\n\n%% SECRET\n\nSECRET", 0, "a.md:3:1: warning: this comment is never closed"),
        ("---\ndraft: maybe\n---\nSECRET", 2, "a.md:2:1: `draft: maybe` leaves it unclear"),
        ("Open.%%SECRET", 0, "a.md:1:1: warning: this comment is never closed"),
        ("---\ndraft:true\n---\nSECRET", 2, "a.md:2:1: `draft:true` is not in front matter"),
        ("---\npublish: no\n\n# SECRET", 2, "a.md:2:1: `publish: no` is not in front matter"),
        ("+++\ndraft = true\n+++\nSECRET", 2, "a.md:2:1: `draft = true` is not in front matter"),
    ],
)
def test_what_is_doubtful_is_reported_and_stays_private(d6srd, tmp_path, page, code, message):
    folder = small_project(tmp_path, {"content/draft.md": "---\ndraft: true\n---\nSECRET", "content/a.md": page})
    result = d6srd("build", "--no-pdf", cwd=folder)
    assert (result.exit_code, message in result.stderr) == (code, True), result.stderr
    assert not any(b"SECRET" in file.read_bytes() for file in folder.glob("site/**/*.*"))


@pytest.mark.parametrize(
    "setting",
    [
        "exclude_docs:\n  absent.md\n  gm/plot.md",
        "exclude_docs: |\n  gm/plot.md  # the ending",
        "exclude_docs: ./content/gm/plot.md",
        "draft_docs: gm\\plot",
    ],
)
def test_a_pattern_that_misses_its_page_stops_every_output(d6srd, tmp_path, setting):
    folder = small_project(tmp_path, {"content/gm/plot.md": "SECRET", "mkdocs.yml": setting})
    result = d6srd("export", "--no-pdf", "--out", "../out", cwd=folder)
    assert (result.exit_code, "holds nothing back; write 'gm/plot.md'" in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "out").exists()


def test_settings_under_another_name_are_not_passed_over(d6srd, tmp_path):
    result = d6srd("build", "--no-pdf", cwd=small_project(tmp_path, {"mkdocs.yaml": "exclude_docs: play.md"}))
    assert (result.exit_code, "mkdocs.yaml:1:1: this file is not read" in result.stderr) == (2, True)
