"""Input past a stated limit is refused, by a process that has little memory and time to do it in."""

import os
import resource

import pytest

from tests.fixtures import FROZEN, run_process
from tests.small_game import small_project, write_files

pytestmark = pytest.mark.slow

CHARACTER = "game: d6lite\nname: Mara\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(12))


def refusal(*arguments, cwd=FROZEN):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    result = run_process(*arguments, cwd=cwd, preexec_fn=cap, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    assert result.returncode == 2, result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("rest", "limit"),
    [
        pytest.param("notes: " + "x" * 6_000_000, "5,000,000 bytes", id="size"),
        pytest.param("notes: " + "[" * 500 + "]" * 500, "32 levels", id="nesting"),
        pytest.param(ALIASES, "500,000 values", id="aliases"),
        pytest.param(f"notes: &a {'x' * 1_000_000}\ngear: [{'*a, ' * 10_000}]", "500,000 values", id="long aliases"),
        pytest.param(f"gear: [{'-a, ' * 600_000}]", "500,000 values", id="one long line", marks=pytest.mark.slow),
    ],
)
def test_a_file_past_a_limit(tmp_path, rest, limit):
    (file := tmp_path / "mara.yaml").write_text(CHARACTER + rest)
    assert limit in refusal("character", "check", file)


@pytest.mark.parametrize(
    ("sheet", "limit"),
    [
        pytest.param(
            ",".join(["name", *map(str, range(20_000))]) + "\nrope" * 20_000, "500,000 cells", id="short rows"
        ),
        pytest.param("name" + "".join(f"\nrope {n}" for n in range(160_000)), "20,000 rows", id="many rows"),
        pytest.param("name,text\nrope," + "x" * 200_000, "131,072 characters", id="long cell"),
    ],
)
def test_a_spreadsheet_past_a_limit(tmp_path, sheet, limit):
    folder = small_project(tmp_path, {"data/loot.csv": sheet, "data/system/none.yaml": "formulas: {}"})
    assert limit in refusal("odds", "moths", "test", cwd=folder)


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        pytest.param("#" * 6_000_000, "1:1: the file is over the limit of 5,000,000 bytes", id="size"),
        pytest.param("extra: " + "[" * 600 + "]" * 600, "1:40: values are nested deeper", id="nesting"),
        pytest.param("extra: &a {b: *a}", "1:15: values are nested deeper", id="an alias within itself"),
        pytest.param(ALIASES, "500,000 values", id="aliases"),
        pytest.param("extra: {day: 2024-13-01}", "1:14: this value can't be read (month", id="no such date"),
        pytest.param("extra: {on: !!bool maybe}", "1:13: this value can't be read", id="no such truth"),
        pytest.param("extra: {on: !!timestamp soon}", "1:13: this value can't be read", id="no such time"),
    ],
)
def test_mkdocs_settings_past_a_limit(tmp_path, settings, fault):
    assert fault in refusal("build", "--no-pdf", cwd=small_project(tmp_path, {"mkdocs.yml": settings}))


@pytest.mark.parametrize(
    "files",
    [
        pytest.param({"_config.yml": ALIASES}, id="settings"),
        pytest.param({"_data/loot.yml": ALIASES}, id="data"),
    ],
)
def test_an_imported_site_past_a_limit(tmp_path, files):
    old = write_files(tmp_path / "old", {"_config.yml": "title: Old", "index.md": "---\n---\n{{ site.data }}"} | files)
    assert "500,000 values" in refusal("new", "new", "--markdown", old, cwd=tmp_path)


def test_a_translation_past_a_limit(tmp_path):
    messages = "".join(f'msgid "{n}"\nmsgstr "x"\n\n' for n in range(250_001))
    assert "250,000 messages" in refusal("translate", "de", cwd=small_project(tmp_path, {"locales/de.po": messages}))


def test_a_menu_of_thousands_of_missing_pages_names_the_first(tmp_path):
    folder = small_project(tmp_path, {"content/nav.yaml": "".join(f"- gone-{n}.md\n" for n in range(5000))})
    message = refusal("build", "--no-pdf", cwd=folder)
    assert (message.count("has no page or folder"), "more problems than these 100" in message) == (100, True)


def test_thousands_of_slow_or_wrong_formulas_are_soon_answered(tmp_path):
    slow = [f"  slow_{n}: sum(1 for a in range(200) for b in range(300))" for n in range(2000)]
    wrong = [f"  wrong_{n}: nothing_{n}" for n in range(2000)]
    folder = small_project(tmp_path, {"data/system/many.yaml": "\n".join(["formulas:", *slow, *wrong])})
    assert "more problems than these 100" in refusal("odds", "moths", "test", cwd=folder)


@pytest.mark.parametrize("question", ["d6lite 1000000000 --vs 3", "green 1000000000d6 --difficulty low"])
def test_a_pool_past_the_limit(question):
    assert "100" in refusal("odds", *question.split()).replace("1000000000", "")


def test_templates_past_their_limits(tmp_path):
    pages = {
        "content/long.md": "{% for n in range(99999) %}" + "word " * 1000 + "{% endfor %}",
        "content/repeated.md": "{{ 'x' * 10 ** 12 }}",
        "content/power.md": "{{ 9 ** (9 ** 9) }}",
        "content/loops.md": "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    }
    problems = refusal("build", "--no-pdf", cwd=small_project(tmp_path, pages)).splitlines()
    assert {line.partition(":")[0] for line in problems if "the limit of" in line} == set(pages)
