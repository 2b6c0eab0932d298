"""`d6srd build`: what it writes, what stops it, and what it never touches."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from lxml import html

from d6srd.workers import usable_cores
from tests.fixtures import ROOT, edit, run_process
from tests.pdf.viewing import text
from tests.small_game import small_project, write_files


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    folder = small_project(tmp_path_factory.mktemp("zażółć gęślą"))
    result = run_process("build", "--no-pdf", cwd=folder)
    assert result.returncode == 0, result.stderr
    return contents(folder / "site")


@pytest.fixture
def project(tmp_path, first_build):
    """A project that has been built once."""
    folder = small_project(tmp_path)
    write_files(folder / "site", first_build)
    return folder


def hear_ctrl_c():
    """A test run that was started in the background ignores it, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start_build(project):
    command = [sys.executable, "-m", "d6srd", "build", "--no-pdf"]
    return subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c)


def wait_for_workers(build):
    """Where a build forks workers, they too must end when it does."""
    children = Path(f"/proc/{build.pid}/task/{build.pid}/children")
    while usable_cores() > 1 and children.exists() and not children.read_text() and build.poll() is None:
        time.sleep(0.01)


def test_a_page_takes_its_numbers_from_the_data(d6srd, project):
    assert "A moth has 3 lives." in (project / "site/play/index.html").read_text("utf-8")
    edit(project / "data/game.yaml", "lives: 3", "lives: 7")
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert "A moth has 7 lives." in (project / "site/play/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("data/game.yaml", "about: candle", "about: candel", "did you mean 'candle'"),
        ("data/game.yaml", "license: CC0-1.0", "licnse: CC0-1.0", "did you mean 'license'"),
        ("content/play.md", "rules.lamps", "rules.lumps", "did you mean 'lamps'"),
        ("content/play.md", "{{ all_rulings() }}", "{% if %}", "Expected an expression"),
    ],
)
def test_a_fault_stops_the_build_at_its_line_and_leaves_the_site_whole(
    d6srd, project, first_build, file, old, new, message
):
    line = edit(project / file, old, new)
    result = d6srd("build", "--no-pdf", cwd=project)
    assert result.exit_code == 2
    assert f"{file}:{line}:" in result.stderr
    assert message in result.stderr
    assert contents(project / "site") == first_build


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("[candle](rule:kandle)", "did you mean 'candle'"),
        ("[candle](lamps.md)", "the link to 'lamps.md' leads nowhere"),
        ("[candle](#dyeing)", "did you mean 'dying'"),
        ('<a href="../gone/">candle</a>', "the link to '../gone/' leads nowhere"),
        ("![candle](candle.png)", "the link to 'candle.png' leads nowhere"),
    ],
)
def test_a_dead_link_is_text_with_a_warning_and_stops_a_strict_build(d6srd, project, first_build, link, message):
    line = edit(project / "content/play.md", "[candle](rule:candle)", link)
    strict = d6srd("build", "--no-pdf", "--strict", cwd=project)
    assert (strict.exit_code, contents(project / "site")) == (2, first_build)
    for result in (strict, d6srd("build", "--no-pdf", cwd=project), d6srd("build", "--no-pdf", cwd=project)):
        (warning,) = [each for each in result.stderr.splitlines() if each.startswith(f"content/play.md:{line}:")]
        assert ("warning: " in warning, message in warning) == (True, True)
    assert result.exit_code == 0
    assert "Mind the candle.</p>" in (project / "site/play/index.html").read_text("utf-8")


def test_faults_of_every_stage_are_named_together(d6srd, project):
    faults = {
        "content/a.md": "# A\n{{ rules.livs }}",
        "content/b.md": "# B\n\n[Dead](gone.md), [alive](A)",
        "content/c.md": "# C\n\n\n{{ site.baseurl }}",
        "content/nav.yaml": "- a.md\n- [b.md\n",
    }
    result = d6srd("build", "--no-pdf", cwd=write_files(project, faults))
    found = {line.partition(":")[0]: line for line in result.stderr.splitlines() if line.startswith("content/")}
    assert (result.exit_code, found.keys()) == (2, faults.keys())
    assert [name for name in found if "jinja: false" in found[name]] == ["content/c.md"]
    assert "gone.md" in found["content/b.md"]


@pytest.mark.parametrize(
    "fault", ["extra: {a: b: c}", "site_nmae: Moths", "theme: {name: nope}", "plugins: [nope]", "nav: [gone.md]"]
)
def test_a_fault_in_mkdocs_yml_has_its_line(d6srd, project, fault):
    result = d6srd("build", "--no-pdf", cwd=write_files(project, {"mkdocs.yml": f"copyright: Me\n{fault}\n"}))
    assert result.exit_code == 2
    assert f"\n{result.stderr}".count("\nmkdocs.yml:2:") == 1, result.stderr


def test_two_pages_may_not_share_a_url(d6srd, project):
    write_files(project, {"content/play/index.md": "# Again"})
    assert "both have the URL /play/" in d6srd("build", "--no-pdf", cwd=project).stderr


def test_output_that_cannot_be_written_is_a_plain_error(d6srd, project):
    result = d6srd("build", "--no-pdf", "--site-dir", project / "d6srd.yaml" / "site", cwd=project)
    assert result.exit_code == 2
    assert "d6srd.yaml" in result.stderr


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_build_leaves_the_site_whole_and_the_next_one_clears_up(
    d6srd, project, first_build, interruption
):
    write_files(
        project, {f"content/{number}.md": f"# Page\n\n{time.time()}" + " *Word*" * 400 for number in range(300)}
    )
    with start_build(project) as build:
        next(line for line in build.stderr if "Parsing" in line)
        wait_for_workers(build)
        build.send_signal(interruption)
        assert "Traceback" not in build.stderr.read()
    assert contents(project / "site") == first_build

    for page in project.glob("content/[0-9]*.md"):
        page.unlink()
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert sorted(path.name for path in project.iterdir()) == ["content", "d6srd.yaml", "data", "site"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_an_interruption_is_not_lost_while_workers_start():
    script = """
import os, signal
from d6srd.workers import workers
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))
with workers(2, "fork") as pool:
    pool.submit(int).result()
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=60, check=False, preexec_fn=hear_ctrl_c
    )
    assert result.returncode == -signal.SIGINT


def test_workers_that_a_thread_starts_inherit_no_lock(tmp_path):
    """The preview lays out PDFs while other threads answer requests."""
    script = """
import threading
from d6srd.workers import workers
lock = threading.Lock()
def is_locked():
    return lock.locked()
def ask():
    with workers(2) as pool:
        print(pool.submit(is_locked).result())
if __name__ == "__main__":
    with lock:
        (thread := threading.Thread(target=ask)).start()
        thread.join()
"""
    (file := tmp_path / "script.py").write_text(script, "utf-8")
    assert subprocess.check_output([sys.executable, file], timeout=60).strip() == b"False"


def test_two_builds_at_once_both_give_the_whole_site(project, first_build):
    with start_build(project) as one, start_build(project) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert contents(project / "site") == first_build


def test_markup_and_jinja_in_the_data_stay_text(d6srd, project):
    edit(project / "data/game.yaml", "name: Torch", "name: '<script>x</script> {{ 7*7 }} [a](b.md) | *c*'")
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    page = html.parse(project / "site/play/index.html")
    assert page.xpath("string(//*[@id='torch'])") == "<script>x</script> {{ 7*7 }} [a](b.md) | *c*"


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        (
            "templates/macros/mine.md",
            "{% macro motto() %}BEFORE{% endmacro %}",
            "{% macro motto() %}AFTER{% endmacro %}",
        ),
        ("data/more.yaml", "cry: BEFORE", "cry: AFTER"),
        ("ours.yaml", "moths: {cry: BEFORE}", "moths: {cry: AFTER}"),
        ("content/motto.md", "# Motto\n\n{{ 'BEFORE' }}", "# Motto\n\n{{ 'AFTER' }}"),
    ],
)
def test_the_cache_never_hides_an_edit_from_a_page_or_a_book(d6srd, tmp_path, file, before, after):
    files = {
        "templates/macros/mine.md": "{% macro motto() %}{% endmacro %}",
        "data/more.yaml": "cry: Light",
        "ours.yaml": "",
        "content/motto.md": "# Motto\n\n{{ motto() }} {{ rules.cry }}",
    }
    project = small_project(tmp_path, files)
    for content, word in ((before, "BEFORE"), (after, "AFTER")):
        write_files(project, {file: content})
        assert d6srd("build", "--house-rules", "ours.yaml", cwd=project).exit_code == 0
        assert word in (project / "site/motto/index.html").read_text("utf-8")
        assert word in text(project / "site/downloads/moths-rulebook-a4.pdf")


def test_the_cache_never_hides_a_change_to_the_script_that_runs_formulas(tmp_path):
    shutil.copytree(ROOT / "d6srd", tmp_path / "d6srd")
    command = [sys.executable, "-c", "from d6srd.cache import key_for; print(key_for())"]
    before = subprocess.check_output(command, cwd=tmp_path)
    edit(tmp_path / "d6srd/system/runtime.js", "function", "function ")
    assert subprocess.check_output(command, cwd=tmp_path) != before


def test_an_embed_is_a_picture_or_a_sound_even_where_the_system_lists_no_types(tmp_path):
    files = {"content/den.md": "![[map.webp]] ![[hum.ogg]]", "content/map.webp": "", "content/hum.ogg": ""}
    script = "import mimetypes; mimetypes.knownfiles.clear(); from d6srd.cli import main; main()"
    subprocess.run([sys.executable, "-c", script, "build", "--no-pdf", small_project(tmp_path, files)], check=True)
    embeds = html.parse(tmp_path / "moths/site/den/index.html").xpath("//article//*[@src]")
    assert [each.tag for each in embeds] == ["img", "audio"]


def test_a_corrupt_cache_changes_nothing(d6srd, project, first_build, tmp_path, monkeypatch):
    monkeypatch.setenv("D6SRD_CACHE", str(tmp_path / "cache"))
    d6srd("build", "--no-pdf", cwd=project)
    entries = list((tmp_path / "cache").iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9] + b"gibberish")
    assert d6srd("build", "--no-pdf", cwd=project).exit_code == 0
    assert contents(project / "site") == first_build


def test_serve_names_the_line_of_a_bad_setting_too(project):
    result = run_process("serve", cwd=write_files(project, {"mkdocs.yml": "\ntheme: {name: nope}"}), timeout=60)
    assert (result.returncode, "mkdocs.yml:2:" in result.stderr) == (2, True)
