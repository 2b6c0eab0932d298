"""What `build`, `export` and `sheet` replace, what takes --force, and what they never touch."""

import errno
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest

from d6srd.site import exporting
from tests.fixtures import edit, need
from tests.small_game import small_project, write_files

pytestmark = pytest.mark.slow

MANIFEST = ".d6srd-build.json"
PAGE = "docs/play.md"


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    return small_project(tmp_path, {"content/old/gone.md": "# Soon gone"})


@pytest.fixture
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("out")


@pytest.fixture
def export(d6srd, project, out):
    """Exports the project again. It has been exported once, and then changed."""

    def run(*options, to=out, cwd=project):
        return d6srd("export", project, "--no-pdf", "--out", to, *options, cwd=cwd)

    assert run().exit_code == 0
    edit(project / "data/game.yaml", "lives: 3", "lives: 7")
    shutil.rmtree(project / "content/old")
    return run


def is_new(out):
    return "7 lives" in (out / PAGE).read_text("utf-8") and not (out / "docs/old").exists()


@pytest.mark.parametrize(
    ("command", "page"), [(["build", "--site-dir"], "play/index.html"), (["export", "--out"], PAGE)]
)
def test_an_edit_is_kept_until_forced_even_if_its_size_and_date_are_the_same(d6srd, project, out, command, page):
    d6srd(*command, out, "--no-pdf", cwd=project)
    fresh, was = contents(out), (out / page).stat()
    edit(out / page, "3 lives", "9 lives")
    os.utime(out / page, ns=(was.st_atime_ns, was.st_mtime_ns))
    edited = contents(out)
    result = d6srd(*command, out, "--no-pdf", cwd=project)
    assert (result.exit_code, contents(out)) == (2, edited)
    assert f"'{page}'" in result.stderr and "--force" in result.stderr
    assert d6srd(*command, out, "--no-pdf", "--force", cwd=project).exit_code == 0
    assert contents(out) == fresh


@pytest.mark.parametrize("name", [PAGE, "docs/old/gone.md", "docs/new.md"])
def test_a_file_that_is_saved_during_the_build_is_kept(export, project, out, monkeypatch, name):
    write_files(project, {"content/new.md": "# New"})
    render = exporting.render
    monkeypatch.setattr(exporting, "render", lambda *a, **k: write_files(out, {name: "Mine"}) and render(*a, **k))
    assert f"holds '{name}'" in export().stderr
    assert (out / name).read_text("utf-8") == "Mine"


@pytest.mark.parametrize("options", [[], ["--force"]])
def test_a_folder_that_is_deleted_during_the_build_is_written_whole(export, out, monkeypatch, options):
    assert export().exit_code == 0
    whole, render = contents(out), exporting.render
    monkeypatch.setattr(exporting, "render", lambda *a, **k: shutil.rmtree(out) or render(*a, **k))
    assert (export(*options).exit_code, contents(out)) == (0, whole)


def test_only_what_differs_is_written_and_the_folder_stays(export, out):
    out.chmod(0o700)
    (out / "mkdocs.yml").unlink()
    (out / PAGE).touch()
    write_files(out, {".DS_Store": "x", "docs/Thumbs.db": "x", ".git/HEAD": "mine"})
    same = next(out.rglob("*.woff2"))
    before = out.stat().st_ino, same.stat().st_ino, same.stat().st_mtime_ns
    assert export(to=".", cwd=out).exit_code == 0
    assert is_new(out) and (out / "mkdocs.yml").is_file() and (out / ".git/HEAD").is_file()
    assert (out.stat().st_ino, same.stat().st_ino, same.stat().st_mtime_ns) == before
    assert stat.S_IMODE(out.stat().st_mode) == 0o700


def test_nothing_is_renamed_into_a_mount_point_from_outside(export, out, monkeypatch):
    def within_one_file_system(source, target, replace=os.replace):
        if Path(source).is_relative_to(out) != Path(target).is_relative_to(out) or out in (Path(source), Path(target)):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        replace(source, target)

    monkeypatch.setattr(os, "replace", within_one_file_system)
    monkeypatch.setattr(os, "rename", within_one_file_system)
    assert export().exit_code == 0 and is_new(out)


@pytest.mark.parametrize("other", ["CNAME", "docs/.mine", "notes/thesis.txt"])
def test_other_files_take_force_once_and_are_never_deleted_or_listed(export, out, other):
    before = contents(write_files(out, {other: "mine"}))
    result = export()
    assert (result.exit_code, contents(out)) == (2, before)
    assert f"'{other}', which no build wrote" in result.stderr
    assert [export("--force").exit_code, export().exit_code, export("--force").exit_code] == [0, 0, 0]
    assert is_new(out) and (out / other).read_text() == "mine"
    assert other not in (out / MANIFEST).read_text()


def test_in_a_shared_folder_a_new_page_still_overwrites_nothing(export, project, out):
    write_files(out, {"docs/notes.md": "mine"})
    export("--force")
    write_files(project, {"content/notes.md": "# Notes"})
    assert (export().exit_code, (out / "docs/notes.md").read_text()) == (2, "mine")


@pytest.mark.parametrize("target", [".", "..", "content", "data/out", ".git/out", "other"])
def test_not_even_force_writes_among_sources(export, project, target):
    before = contents(write_files(project, {"mkdocs.yml": "copyright: Me", "other/d6srd.yaml": "title: Other"}))
    assert (export("--force", to=target).exit_code, contents(project)) == (2, before)


def test_force_follows_no_link(export, out, tmp_path_factory):
    elsewhere = write_files(tmp_path_factory.mktemp("elsewhere"), {"play.md": "mine"})
    shutil.rmtree(out / "docs")
    (out / "docs").symlink_to(elsewhere)
    assert (export("--force").exit_code, contents(elsewhere)) == (2, {"play.md": b"mine"})


@pytest.mark.parametrize(("copied", "edited"), [(False, False), (True, False), (False, True), (True, True)])
def test_output_of_the_first_release_is_replaced_unless_it_was_edited(export, out, copied, edited):
    names = sorted(contents(out).keys() - {MANIFEST})
    (out / MANIFEST).write_text(json.dumps(names))
    for number, name in enumerate([MANIFEST, *names] if copied else [*names, MANIFEST]):
        os.utime(out / name, (1e9 + number / 100,) * 2)
    if edited:
        edit(out / PAGE, "3 lives", "9 lives")
        assert f"holds '{PAGE}', which someone has changed" in export().stderr
    assert export(*["--force"] * edited).exit_code == 0 and is_new(out)


def refuse_to_replace(monkeypatch, locked):
    """As Windows does for a file that a program has open."""

    def replace(source, target, usual=os.replace):
        if Path(target).name == locked:
            raise PermissionError(errno.EACCES, "Access is denied")
        usual(source, target)

    monkeypatch.setattr(os, "replace", replace)


def test_a_file_that_is_open_is_named_and_the_rest_are_updated(export, project, out, monkeypatch):
    write_files(project, {"content/zoo.md": "# Zoo"})
    with monkeypatch.context() as patch:
        refuse_to_replace(patch, "play.md")
        result = export()
    assert result.exit_code == 2 and f"{out / PAGE}: Access is denied" in result.stderr
    assert (out / "docs/zoo.md").is_file() and not (out / "docs/old").exists()
    assert export().exit_code == 0 and is_new(out)


def test_a_full_disk_leaves_the_earlier_output_whole(export, out, monkeypatch):
    def write_bytes(file, content, usual=Path.write_bytes):
        usual(file, content)
        if file.is_relative_to(out):
            raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(out)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    result = export()
    assert (result.exit_code, contents(out)) == (2, before)
    assert "No space left" in result.stderr


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stop_during_the_last_renames_waits_for_them_or_is_mended_by_the_next_run(export, project, out, stop):
    script = f"""
import os, sys, d6srd.cli
is_last = lambda event, given: event == "os.rename" and given[1].endswith("play.md")
sys.addaudithook(lambda *call: is_last(*call) and os.kill(os.getpid(), {stop}))
d6srd.cli.main()
"""
    command = [sys.executable, "-c", script, "export", "--no-pdf", "--out", out]
    assert subprocess.run(command, cwd=project, capture_output=True, check=False).returncode == -stop
    assert is_new(out) == (stop == signal.SIGTERM)
    edit(project / "content/play.md", "\n", "\n\nMore.\n")
    assert export().exit_code == 0 and is_new(out)
    assert [path.name for path in out.glob(".*")] == [MANIFEST]


def save_whole(file):
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:
        pdf.Root.AcroForm.Fields[0].V = "My notes"
        pdf.save()


def save_by_appending(file):
    script = file.with_suffix(".js")
    script.write_text(
        "var pdf = new PDFDocument(scriptArgs[0]);"
        'pdf.getTrailer().Root.AcroForm.Fields[0].V = pdf.newString("My notes");'
        'pdf.save(scriptArgs[0], "incremental");'
    )
    before = file.read_bytes()
    subprocess.run([need("mutool"), "run", script, file], check=True)
    script.unlink()
    assert file.read_bytes().startswith(before)


@pytest.mark.parametrize("save", [save_whole, save_by_appending, lambda file: file.write_text("not ours")])
def test_a_sheet_that_was_saved_is_kept_until_forced_and_nothing_else_is_written(d6srd, out, save):
    assert d6srd("sheet", "green", "-o", out).exit_code == 0
    save(out / "green-sheet.pdf")
    saved = contents(out)
    result = d6srd("sheet", "d6lite", "green", "-o", out)
    assert (result.exit_code, contents(out)) == (2, saved)
    assert "green-sheet.pdf" in result.stderr and "--force" in result.stderr
    assert d6srd("sheet", "green", "-o", out, "--force").exit_code == 0
    assert contents(out) != saved


def test_our_untouched_sheet_is_replaced_wherever_it_was_moved(d6srd, out):
    d6srd("sheet", "green", "-o", out / "first.pdf")
    green = (out / "first.pdf").rename(out / "hero.pdf").read_bytes()
    assert d6srd("sheet", "d6lite", "-o", out / "hero.pdf").exit_code == 0
    assert list(contents(out)) == ["hero.pdf"] and (out / "hero.pdf").read_bytes() != green


def test_a_sheet_that_is_open_is_named_and_the_others_are_written(d6srd, out, monkeypatch):
    refuse_to_replace(monkeypatch, "d6lite-sheet.pdf")
    result = d6srd("sheet", "d6lite", "green", "-o", out)
    assert (result.exit_code, list(contents(out))) == (2, ["green-sheet.pdf"])
    assert "d6lite-sheet.pdf: Access is denied" in result.stderr
