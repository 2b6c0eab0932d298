import io
import os
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pikepdf
import pytest
import weasyprint.text.ffi

from d6srd import cache
from d6srd.errors import D6srdError
from d6srd.pdf import internals
from d6srd.pdf.book_parts import joined
from d6srd.pdf.fonts import font_assets
from d6srd.pdf.jobs import InBook, Job, pango_version, run_jobs
from d6srd.pdf.layout import lay_out
from d6srd.pdf.sheet_writer import SheetWriter
from d6srd.project import Project
from d6srd.workers import workers
from tests.books.reading import lines_of
from tests.fixtures import ROOT, run_process
from tests.pdf.moth_forms import FORMS, font_with, moth, moth_project
from tests.pdf.viewing import page_count, run, saved, text
from tests.small_game import FILES

PAGE = (
    '<html lang="en"><title>Test</title><link rel="stylesheet" href="fonts.css"><body style="font-family: var(--text)">'
)
DOT = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>'


@pytest.fixture
def job(writer):
    return lambda body, form=False, **assets: Job("test", PAGE + body, font_assets(writer.project) | assets, form)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def laid_out(*jobs):
    """The results, and how many were not in the cache."""
    steps = []
    return run_jobs(jobs, steps.append), len(steps[1:])


def test_a_batch_comes_back_in_order_and_is_laid_out_once(job, own_cache, tmp_path):
    jobs = [job("moth"), job("a longer bat"), job("moth")]
    results, made = laid_out(*jobs)
    assert [text(saved(tmp_path, each)).strip() for each in results] == ["moth", "a longer bat", "moth"]
    assert made == 2
    assert laid_out(*jobs) == (results, 0)


def test_a_changed_asset_is_laid_out_again(job, own_cache, tmp_path):
    (dot := tmp_path / "dot.svg").write_bytes(DOT)
    pictured = job('<img src="dot.svg" alt="A dot">', **{"dot.svg": dot})
    before = run_jobs([pictured])
    dot.write_bytes(DOT.replace(b'"4"', b'"3.5"'))
    assert run_jobs([pictured]) != before


def test_another_version_of_pango_lays_it_out_again(job, own_cache, monkeypatch):
    assert pango_version().startswith(f"{weasyprint.text.ffi.pango.pango_version()} ")
    run_jobs([job("moth")])
    monkeypatch.setattr("d6srd.pdf.jobs.pango_version", lambda: "19900 99.0.0")
    assert laid_out(job("moth"))[1] == 1


@pytest.mark.parametrize("damage", [lambda stored: b"", lambda stored: stored[:-9], lambda stored: stored[:-1] + b"?"])
def test_a_damaged_entry_is_made_again_to_the_same_bytes(job, own_cache, damage):
    results = run_jobs([job("moth")])
    (entry,) = own_cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert laid_out(job("moth")) == (results, 1)


def test_a_cache_that_cannot_be_written_is_no_error(job, own_cache):
    own_cache.write_text("a file is in the way")
    results, _ = laid_out(job("moth"))
    assert results[0].startswith(b"%PDF")
    assert laid_out(job("moth")) == (results, 0)


def test_the_cache_drops_its_least_recently_used_entries_and_nothing_else(own_cache, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    own_cache.mkdir()
    (own_cache / "notes.txt").write_bytes(bytes(9000))
    for key in "ab":
        cache.store(key, bytes(1000))
    for file in own_cache.iterdir():
        os.utime(file, (1, 1))
    cache.recall("a")
    cache.store("c", bytes(1000))
    assert sorted(file.stem for file in own_cache.iterdir()) == ["a", "c", "notes"]


@pytest.mark.parametrize(
    "tag", ['<link rel="attachment" href="{}">', '<img alt="x" src="{}">', "<style>@import '{}';</style>"]
)
def test_no_file_outside_the_assets_is_read(job, tmp_path, tag):
    (dot := tmp_path / "dot.svg").write_bytes(DOT)
    with pytest.raises(D6srdError, match=r"dot\.svg' is not one of the project's own files"):
        run_jobs([job(tag.format(dot.as_uri()))])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<p style="colour: red">', "colour"),
        ('<input name="a" title="A"><input name="a" title="B">', "two fields are named 'a'"),
        ('<input name="a.b" title="A">', "no dot"),
        ('<input name="a">', "needs a title"),
        ('<input name="a" title="A" type="radio">', "use a checkbox or a select"),
        ('<input name="a" title="A" value="1">', "data-value"),
    ],
)
def test_a_faulty_form_is_refused(job, body, message):
    with pytest.raises(D6srdError, match=f"^test: .*{message}"):
        run_jobs([job(body, form=True)])


@pytest.mark.parametrize(
    ("system", "command"), [("darwin", "brew install pango.*DYLD_FALLBACK_LIBRARY_PATH"), ("win32", "MSYS2")]
)
def test_without_pango_the_message_says_what_to_do(job, own_cache, monkeypatch, system, command):
    wanted = job("moth")
    monkeypatch.setattr("weasyprint.text.ffi.harfbuzz_subset", None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(D6srdError, match=f"{command}.*--no-pdf"):
        run_jobs([wanted])


def test_another_process_gives_the_same_bytes_and_then_needs_no_weasyprint(writer, own_cache, tmp_path):
    here = writer.blank("moths", "sheet")
    settings = {"D6SRD_CACHE": str(tmp_path / "other"), "PYTHONPROFILEIMPORTTIME": "1", "PYTHONPATH": str(ROOT)}
    for cold in (True, False):
        result = run_process(
            "sheet", "moths", "-o", tmp_path / "x.pdf", cwd=writer.project.root, env=os.environ | settings
        )
        assert (tmp_path / "x.pdf").read_bytes() == here
        assert (" weasyprint" in result.stderr) == cold


def test_the_font_packages_code_is_never_run(tmp_path):
    script = (
        "import sys, d6srd.cli; d6srd.cli.main(standalone_mode=False); assert 'fontpkg' not in str(list(sys.modules))"
    )
    subprocess.run([sys.executable, "-c", script, "sheet", "green", "-o", tmp_path / "x.pdf"], cwd=ROOT, check=True)


def test_a_windows_computer_with_many_cores_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr("concurrent.futures.process.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("d6srd.workers.sys", SimpleNamespace(platform="win32"))
    with workers(128, "spawn") as pool:
        assert pool.submit(abs, -1).result() == 1


def test_the_projects_font_and_language_are_used(tmp_path):
    sheet = "templates/moths/sheets/sheet.html"
    files = {
        "d6srd.yaml": FILES["d6srd.yaml"] + "font: own.ttf\nlanguage: zh_TW\n",
        sheet: FORMS[sheet].replace("A moth", "蛾"),
    }
    font_with((folder := moth_project(tmp_path, files)) / "own.ttf", "蛾龍")
    content = SheetWriter(Project.open(folder)).pdf([("moths", [[moth(name="龍 Ash")]])])
    fonts = run("pdffonts", file := saved(tmp_path, content))
    assert b"+Own" in fonts and b"+Blocks" in fonts
    assert {"蛾", "龍"} <= set(text(file))
    assert pikepdf.open(io.BytesIO(content)).Root.Lang == "zh-TW"


def test_a_character_that_our_fonts_lack_is_reported_even_if_the_computer_has_it(job):
    with pytest.raises(D6srdError, match=r"U\+2713.*set `font`"):
        run_jobs([job("Done ✓")])


def test_a_reference_gets_its_page_number_unless_it_is_on_that_page(job, tmp_path):
    style = '<style>a::after { content: " (p. 00)" } h1 { break-before: page }</style>'
    links = '<p id="a"><a href="#a" data-page="p.">Here</a> and <a href="#%C3%A9" data-page="p.">there</a>, both.'
    (content,) = run_jobs([job(style + links + "<h1>Moth</h1>" * 3 + '<p id="é">Lamp')])
    assert text(saved(tmp_path, content)).startswith("Here and there (p. 4), both.")


@pytest.mark.parametrize(("lines", "pages"), [(21, 1), (34, 2)])
def test_a_leaflet_shrinks_to_save_a_page_that_is_nearly_empty(job, tmp_path, lines, pages):
    style = "<style>@page { size: 400px; margin: 0 } * { margin: 0 } p { height: calc(20px * var(--scale)) }</style>"
    (content,) = run_jobs([replace(job(style + "<p>moth" * lines), most_pages=2)])
    assert page_count(saved(tmp_path, content)) == pages


def in_a_book(tmp_path, job):
    """The lines of each page."""
    return lines_of(saved(tmp_path, joined([replace(job, in_book=InBook())], (300, 300))))


@pytest.mark.parametrize(
    ("count", "style", "pages"),
    [
        (21, "", [21]),  # 7% of a line's height may go, so a page of 20 lines takes one more
        (42, "", [21, 21]),
        (23, "", [17, 6]),  # it can't take three, so it leaves a quarter of a page over
        (26, "", [20, 6]),
        (21, "p { height: 20px }", [15, 6]),
        (21, "p:first-child::before { content: ''; float: left; width: 9px; height: 9px }", [15, 6]),
    ],
)
def test_no_chapter_ends_on_a_page_that_is_nearly_empty(job, tmp_path, count, style, pages):
    css = f"@page {{ size: 400px; margin: 0 }} * {{ margin: 0 }} p {{ line-height: 20px }} {style}"
    words = [f"moth{at}" for at in range(count)]
    chapter = f'<div style="break-before: page">{"".join(f"<p>{word}</p>" for word in words)}</div>'
    found = in_a_book(tmp_path, job(f"<style>{css}</style>{chapter * 2}"))
    assert list(map(len, found)) == pages * 2
    assert [line.text for lines in found for line in lines] == words * 2
    for lines in found:
        assert lines[-1].from_foot > -1
        assert all(above.from_foot - below.from_foot > 13.5 for above, below in pairwise(lines))


def test_a_page_is_set_tighter_to_take_a_table_that_nearly_fits(job, tmp_path):
    css = "@page { size: 400px; margin: 0 } * { margin: 0; padding: 0; line-height: 20px; border-spacing: 0 }"
    table = f'<table style="break-inside: avoid">{"<tr><td>moth" * 9}</table>'
    found = in_a_book(tmp_path, job(f"<style>{css}</style>{'<p>lamp</p>' * 12}{table}{'<p>oil</p>' * 9}"))
    assert [{line.text for line in lines} for lines in found] == [{"lamp", "moth"}, {"oil"}]


def test_a_float_that_runs_on_is_whole_though_its_pages_are_made_again(job, tmp_path):
    css = "@page { size: 400px; margin: 0 } * { margin: 0; line-height: 20px }"
    beside = [f"moth{at}" for at in range(22)]
    body = f'<div style="float: right">{"<br>".join(beside)}</div>{"<p>lamp</p>" * 23}'
    words = [line.text for lines in in_a_book(tmp_path, job(f"<style>{css}</style>{body}")) for line in lines]
    assert sorted(words) == sorted([*beside, *["lamp"] * 23])


def test_what_the_layout_remembers_changes_nothing(job, monkeypatch):
    cells = "".join(f'<td style="text-align: {side}">a moth or <b>two</b></td>' for side in ("left", "right"))
    prose = "".join(
        f'<li style="width: {width}px; {style}"><span style="padding: 0 5%">a moth or</span> a moth or <i>two</i>'
        for width in (50, 90, 300)
        for style in ("", "letter-spacing: 2px", "font: 9px var(--display)", "text-align: justify", "white-space: pre")
    )
    wanted = job(f"<style>li::after {{ content: ' it' }}</style><table>{f'<tr>{cells}' * 3}</table><ol>{prose}</ol>")
    remembered = lay_out(wanted)
    monkeypatch.setattr(internals, "remembering", nullcontext)
    assert lay_out(wanted) == remembered


def test_a_font_setting_that_names_no_font_is_refused_with_its_line(tmp_path):
    project = Project.open(moth_project(tmp_path, {"d6srd.yaml": FILES["d6srd.yaml"] + "font: gone.ttf\n"}))
    with pytest.raises(D6srdError, match=r"d6srd\.yaml:3:\d+: 'gone\.ttf' is not a font file"):
        SheetWriter(project)


def test_a_link_is_tagged_once_and_a_drawing_is_described(job):
    (content,) = run_jobs([job('<a href="#b" id="b">A <b>moth</b></a><svg aria-label="A dot" width="9" height="9"/>')])
    with pikepdf.open(io.BytesIO(content)) as pdf:
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        assert [parents[link.StructParent].S for link in pdf.pages[0].Annots] == ["/Link"]
        assert [tag.Alt for tag in parents[0] if tag.S == "/Figure"] == ["A dot"]


@pytest.mark.parametrize(("space", "broken"), [(" ", "one two three\nfour"), ("&nbsp;", "one two\nthree four")])
def test_a_line_that_fits_but_for_its_last_space_is_not_broken_after_its_first_word(job, tmp_path, space, broken):
    lines = "".join(f'<p style="width: {width}px">one two three{space}<b>four</b></p>' for width in range(90, 130))
    (content,) = run_jobs([job(lines)])
    assert broken in text(saved(tmp_path, content)).replace("\xa0", " ")
    assert "one" not in text(saved(tmp_path, content)).splitlines()


def test_a_term_grouped_with_its_definition_is_one_list_item(job):
    (content,) = run_jobs([job("<dl><div><dt>Moth</dt> <dd>A flier</dd></div><div><dt>Bat</dt><dd>A foe</dd></div>")])
    with pikepdf.open(io.BytesIO(content)) as pdf:
        (listed,) = pdf.Root.StructTreeRoot.K[0].K
        assert [(item.S, *(part.S for part in item.K)) for item in listed.K] == [("/LI", "/LBody")] * 2


def test_a_build_that_is_killed_while_laying_out_leaves_no_worker(own_cache, tmp_path):
    command = [sys.executable, "-m", "d6srd", "build", moth_project(tmp_path)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as build:
        assert any("1/" in line for line in build.stderr)
        build.kill()
        build.communicate(timeout=20)  # the pipe closes only when every process that shares it has ended
