"""The manual's examples run, in a copy of the frozen project, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
import subprocess

import pytest
import yaml
from mergedeep import merge

from d6srd.loading import slug
from tests.fixtures import EXAMPLES, FROZEN, ROOT
from tests.repositories import git
from tests.small_game import write_files

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```$', re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    return [fence for fence in FENCE.findall(page.read_text("utf-8")) if fence[1] or fence[0] in ("console", "pycon")]


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_give_what_they_show(page, d6srd, tmp_path, monkeypatch, request):
    monkeypatch.chdir(folder := shutil.copytree(FROZEN, tmp_path / "project"))
    monkeypatch.setenv("COLUMNS", "80")
    if 'Path("site/' in page.read_text("utf-8"):
        (folder / "site").symlink_to(request.getfixturevalue("site"))
    (folder / "examples").symlink_to(EXAMPLES)
    names = {}
    for language, title, body in examples(page):
        if title.startswith("examples/"):  # an excerpt
            assert " ".join(body.split()) in " ".join((ROOT / title).read_text("utf-8").split())
        elif title:
            write_files(folder, {title: body})
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            folder = run_commands(body, folder, d6srd)


def run_commands(session, folder, d6srd):
    """Gives the folder in which the session ends."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "cd":
            folder /= arguments[0]
        elif program == "git":
            git(folder, *arguments)
        elif program == "rm":
            subprocess.run([program, *arguments], cwd=folder, check=True)
        elif program == "d6srd":
            result = d6srd(*arguments, cwd=folder)
            assert result.exit_code == 0, result.output
            assert doctest.OutputChecker().check_output(shown, result.output, FLAGS), result.output
    return folder


def test_the_pieces_of_a_system_make_one_game(d6srd, tmp_path):
    """With the starter's data, and the fields and the list that those pages say they assume."""
    pages = (ROOT / f"docs/{name}.md" for name in ("characters", "formulas", "rolls", "builder", "sheets"))
    fences = [fence for page in pages for fence in FENCE.findall(page.read_text("utf-8"))]
    system = merge({}, *(yaml.safe_load(body) for language, title, body in fences if (language, title) == ("yaml", "")))
    system["character"]["fields"] |= {
        "xp": {"name": "XP", "type": "number", "default": 0},
        "harm": {"name": "Harm", "type": "number", "most": "vigour", "play": True},
    }
    d6srd("new", game := tmp_path / "lanterns")
    for folder in ("content/rules", "data/system", "data/characters"):
        shutil.rmtree(game / folder)
    wick = "{name: Wick, grit: 9, knacks: {Nerve: 2, Lore: 1}, xp: 6, purchases: [{knack: Nerve}]}"
    files = {"system/all.yaml": yaml.safe_dump(system, sort_keys=False), "names.yaml": "sample_names: [Ann]"}
    write_files(game / "data", files | {"characters/wick.yaml": wick})
    result = d6srd("build", game, "--no-pdf", "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in map(slug, re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))), anchor
