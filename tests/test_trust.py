"""What d6srd runs from a project, and what it never does. Each trap here only writes a file in the test's folder."""

import json
import shutil
import subprocess
import sys
from inspect import signature

import pytest

from d6srd.games import BUILT_IN
from d6srd.templating.context import game_view, project_view
from tests.fixtures import FROZEN, ROOT, edit
from tests.repositories import committed, git
from tests.small_game import small_project, write_files

MARA = "game: d6lite\nname: Mara\nskills: {Cook: 2}\n"
RUN_EACH = """
import json, sys
from d6srd.cli import main
for arguments in json.loads(sys.argv[1]):
    main(arguments, standalone_mode=False)
assert not [name for name in sys.modules if name.startswith("mkdocs")]
"""


@pytest.fixture
def sprung(tmp_path):
    """The folder in which each trap leaves its name."""
    (tmp_path / "sprung").mkdir()
    return tmp_path / "sprung"


def names(folder):
    return {file.name for file in folder.iterdir()}


def code_in_a_project(sprung):
    return {
        "mkdocs.yml": "hooks: [hook.py]\n",
        "hook.py": f"open(r'{sprung}/hook', 'w').close()\n",
        "content/example.md": f"```pycon\n>>> open(r'{sprung}/doctest', 'w').close()\n```\n",
    }


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("d6lite/more.yaml", "odds d6lite 2 --vs 2"),
        ("mara.yaml", "character check mara.yaml"),
        ("ours.yaml", "odds d6lite 2 --vs 2 --house-rules ours.yaml"),
        ("d6srd.yaml", "odds d6lite 2 --vs 2"),
    ],
)
def test_data_character_and_house_rules_files_are_never_code(d6srd, tmp_path, sprung, file, command):
    folder = shutil.copytree(FROZEN, tmp_path / "games")
    write_files(folder, {file: f"name: !!python/object/apply:os.mkdir ['{sprung}/tag']\n"})
    result = d6srd(*command.split(), cwd=folder)
    assert (result.exit_code, names(sprung)) == (2, set())
    assert f"{file}:1:7: tags are not read" in result.stderr


def test_a_placeholder_reaches_data_and_nothing_else(d6srd, tmp_path):
    folder = small_project(tmp_path)
    edit(folder / "data/game.yaml", "{lives}", "{lives.__class__}")
    assert "'dying', names no value" in d6srd("build", "--no-pdf", cwd=folder).stderr


def test_the_calculators_and_diff_run_nothing_from_a_project_and_never_load_mkdocs(tmp_path, sprung):
    files = code_in_a_project(sprung) | {"mara.yaml": MARA, "content/d6lite/broken.md": "{{ 1 // 0 }}"}
    folder = committed(write_files(shutil.copytree(FROZEN, tmp_path / "games"), files))
    edit(folder / "d6lite/rules.yaml", "setback_limit: 3", "setback_limit: 4")
    commands = [
        "odds green 3d6 --difficulty 14",
        "roll d6lite 2 --vs 2",
        "fight mara.yaml mara.yaml",
        "character check mara.yaml",
        "character random green",
        "diff HEAD",
    ]
    arguments = json.dumps([command.split() for command in commands])
    done = subprocess.run(
        [sys.executable, "-P", "-c", RUN_EACH, arguments], cwd=folder, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr, names(sprung)) == (0, b"", set())
    assert b"(setback_limit) | 3 | 4 |" in done.stdout


def test_diff_runs_nothing_that_git_is_set_to_and_touches_nothing(d6srd, tmp_path, sprung):
    folder = committed(small_project(tmp_path, {".gitattributes": "*.yaml filter=trap diff=trap\n"}))
    edit(folder / "data/game.yaml", "lives: 3", "lives: 4")
    traps = {"filter.trap.smudge", "filter.trap.clean", "diff.trap.textconv", "diff.external", "core.fsmonitor"}
    for setting in traps:
        git(folder, "config", setting, f"touch '{sprung}/{setting}'; true")
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        write_files(folder, {f".git/hooks/{hook}": f"#!/bin/sh\ntouch '{sprung}/{hook}'\n"})
        (folder / ".git/hooks" / hook).chmod(0o755)

    def state():
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}

    before = state()
    assert "| 3 | 4 |" in d6srd("diff", "HEAD", cwd=folder).stdout
    assert (names(sprung), state()) == (set(), before)
    git(folder, "diff")
    git(folder, "checkout", "--", ".")
    assert names(sprung) >= {"filter.trap.smudge", "diff.external", "core.fsmonitor", "post-checkout"}  # they were set


def test_checking_trusts_a_project_and_the_guide_says_so(d6srd, tmp_path, sprung):
    assert d6srd("check", cwd=small_project(tmp_path, code_in_a_project(sprung))).exit_code == 0
    assert names(sprung) == {"hook", "doctest"}
    assert "run its examples and hooks" in " ".join((ROOT / "CONTRIBUTING.md").read_text("utf-8").split())


def assert_plain(value, path):
    """Data, or a function whose answer is, where it takes no arguments."""
    if isinstance(value, dict):
        for key, item in value.items():
            assert_plain(item, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        for item in value:
            assert_plain(item, path)
    elif callable(value):
        assert not hasattr(value, "__self__") and not hasattr(value, "args"), path  # these would show their object
        if not signature(value).parameters:
            assert_plain(value(), f"{path}()")
    else:
        assert isinstance(value, str | int | float | None), path


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_templates_get_plain_data_and_listed_functions(frozen, game_id):
    game = frozen.game(game_id)
    assert_plain(project_view(frozen) | game_view(frozen, game), "")
    for name, function in game.functions().items():
        if all(each.default is not each.empty for each in signature(function).parameters.values()):
            assert_plain(function(), f"calc.{name}()")


@pytest.mark.parametrize(
    "template",
    [
        "{{ rules.parse_file('SECRET') }}",
        "{{ rules_of('moths').source.parse_file('SECRET') }}",
        "{{ project.root.joinpath('SECRET').read_text() }}",
        "{{ entry.__globals__.Project }}",
        "{{ games.__wrapped__.__closure__ }}",
        "{% include 'SECRET' %}",
        "{% include '../../secret.txt' %}",
    ],
)
def test_a_template_cannot_read_a_file(d6srd, tmp_path, template):
    secret = write_files(tmp_path, {"secret.txt": "swordfish"}) / "secret.txt"
    folder = small_project(tmp_path, {"content/peek.md": template.replace("SECRET", str(secret))})
    result = d6srd("build", "--no-pdf", cwd=folder)
    assert (result.exit_code, result.stderr.splitlines()[-1].partition(":")[0]) == (2, "content/peek.md")
    assert "swordfish" not in result.output


@pytest.mark.parametrize(
    "link", ["content/page.md", "content/folder", "templates/macros/more.md", "data/more.yaml", "ours.yaml", "font.ttf"]
)
def test_a_link_that_leaves_the_project_is_refused(d6srd, tmp_path, link):
    write_files(tmp_path, {"outside/secret.yaml": "swordfish: 1"})
    settings = "title: Moths\ngames: {moths: data}\n" + {
        "ours.yaml": "house_rules: ours.yaml",
        "font.ttf": "font: font.ttf",
    }.get(link, "")
    folder = small_project(tmp_path, {"d6srd.yaml": settings})
    (folder / link).parent.mkdir(parents=True, exist_ok=True)
    (folder / link).symlink_to(tmp_path / ("outside" if link == "content/folder" else "outside/secret.yaml"))
    for command, status in ((["build", "--no-pdf"], 2), (["check"], 1)):
        result = d6srd(*command, cwd=folder)
        assert (result.exit_code, "swordfish" in result.output) == (status, False)
        assert f"{link}:1:1: this leads outside the project" in result.stderr


def test_diff_follows_no_link_out_of_the_base_or_the_working_tree(d6srd, tmp_path):
    folder = committed(small_project(write_files(tmp_path, {"secret.yaml": "swordfish: 1"})))
    (folder / "data/more.yaml").symlink_to(tmp_path / "secret.yaml")
    in_the_working_tree = d6srd("diff", "HEAD", cwd=folder)
    (committed(folder) / "data/more.yaml").unlink()
    for result in (in_the_working_tree, d6srd("diff", "HEAD", cwd=folder)):
        assert "this leads outside the project" in result.stdout
        assert "swordfish" not in result.output
