"""What stays in the original is marked wherever it shows, and nothing else is."""

import json

import pytest

from d6srd.languages import speaking
from d6srd.pdf.forms import Forms
from d6srd.project import Project
from d6srd.translating.projects import translations
from tests.translating.po_files import build, page_at, pseudo, translated_game

pytestmark = pytest.mark.slow

RULES = """\
rules:
  dying: {name: Dying, markdown: "It is quick.\\n\\nA moth has {lives:life/lives}."}
lamps:
  candle: {name: Candle, glow: 2}
  torch: {name: Torch, glow: 5}
"""
FILES = {
    "mkdocs.yml": "nav: [{By night: [play.md]}, moths/builder.md, moths/dice.md]\n",
    "data/system/system.yaml": """\
rolls:
  flight: {name: Flight, dice: d6, outcomes: {success: {name: Safe, when: total >= 6}, failure: {name: Singed}}}
character:
  fields:
    kit: {name: Kit, type: choices, of: lamps}
  checks:
    few: {holds: len(kit) < 9, say: "{f'{len(kit):lamp/lamps}' if kit else f'Only {9:wick/wicks}'}"}
    bright: {holds: len(kit) <= 1, say: "{kit} would be too bright"}
""",
    "templates/macros/own.md": "{% macro warn(name) %}\nKeep away from {{ name }}.\n{% endmacro %}\n",
    "content/play.md": """\
# Play

{{ explain("dying") }}

{{ warn("owls") }}

{{ table(rules.lamps, {"Light given": "glow"}) }}
""",
}
LEFT_OUT = {
    "ru": [],
    "uk": ["A moth has {lives:life/lives}.", "Keep away from {name}.", "Light given", "Dying", "Singed"],
    "bg": ["By night", "Kit"],
    "sr": ["{kit} would be too bright"],
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    def all_but(left_out):
        return lambda text: None if text in left_out else pseudo(text)

    translations = {code: all_but(left_out) for code, left_out in LEFT_OUT.items()}
    return build(translated_game(tmp_path_factory, RULES, FILES, translations), "--no-pdf")


def test_a_name_a_table_head_and_one_paragraph_of_an_entry_or_a_macro_are_marked(project):
    marked = page_at(project / "site", "uk/play").xpath("//article//*[@lang='en']")
    assert [each.text.strip() for each in marked] == [
        "Dying",
        "A moth has 3 lives.",
        "Keep away from owls.",
        "Light given",
    ]
    data = json.loads((project / "site/uk/api/v1/moths.json").read_bytes())
    assert data["rules"]["rules"]["dying"]["markdown"] == f"{pseudo('It is quick.')}\n\nA moth has 3 lives."


@pytest.mark.parametrize(
    ("code", "expected"),
    [("ru", []), ("uk", ["play", "dice"]), ("bg", ["builder", "menu", "sheet"]), ("sr", ["builder"])],
)
def test_a_notice_stands_only_where_something_is_in_the_original(project, code, expected):
    notice = "*[contains(@class, 'translation-note')]"
    urls = {"play": "play", "builder": "moths/builder", "dice": "moths/dice"}
    pages = {name: page_at(project / "site" / code, url) for name, url in urls.items()}
    found = [name for name, page in pages.items() if page.xpath(f"//article//{notice}")]
    found += ["menu"] * len(pages["play"].xpath(f"//nav//{notice}"))
    other = next(each for each in translations(Project.open(project)) if each.language.code == code)
    with speaking(other.language):
        found += ["sheet"] * (pseudo("not yet translated") in Forms(other, other.game("moths")).job("sheet", "a4").html)
    assert found == expected


def test_plural_forms_that_a_formula_quotes_are_translated(project):
    script = (project / "site/ru/moths/tables/builder.js").read_text("utf-8")
    assert [json.dumps(pseudo(forms)) in script for forms in ("lamp/lamps", "wick/wicks")] == [True, True]


def test_a_rebuild_marks_the_same_words(project):
    built = {file: file.read_bytes() for file in (project / "site").rglob("*.html")}
    build(project, "--no-pdf")
    assert [file for file, content in built.items() if file.read_bytes() != content] == []
